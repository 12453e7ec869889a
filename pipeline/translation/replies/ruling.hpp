#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "transcreate/options.hpp"

/// How `judge`, `backcheck` and `audit` ask a chat model for a verdict, and how they read it.
namespace transcreate {

enum class ReplyForm : std::uint8_t { words, json };

/// Declares the option `reply`.
void declare_reply_form(OptionSet& options, ReplyForm& form);

/// What a judge chooses from, and what it is asked for besides.
struct Scale {
  /// As schemas/verdict-words.yaml names them. The first agrees, and the others object.
  std::span<const std::string_view> verdicts;
  bool has_reason = false;
  bool has_mend = false;
};

/// The instructions, and after them the JSON Schema of a reply on this scale.
std::string with_schema_of(const Scale& scale, std::string_view instructions);

struct Ruling {
  std::string_view verdict;  ///< One of the scale's.
  std::string reason;
  std::string mend;
};

/// Reads either form, whichever was asked for. Nothing unless the reply clearly says one thing.
/// A verdict counts under a key such as `verdict` in a JSON object, after a label, as the first
/// clause, or as a conclusion in the last line. It does not count within a longer clause, a
/// quotation or a question, nor where the judge declines or takes it back. Replies are stored as
/// they came, so a change to this reader repeats no call.
std::optional<Ruling> read_ruling(const Answer& reply, const Scale& scale);

}  // namespace transcreate
