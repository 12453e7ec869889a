#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"
#include "transcreate/error.hpp"

namespace transcreate {

/// The forms that mean something to the program. A pack may have any others.
namespace form {
inline constexpr std::string_view adjective = "adjective";
inline constexpr std::string_view person = "person";
inline constexpr std::string_view people = "people";
/// The name where it describes the next word: `the {agency.modifier} helpline`.
inline constexpr std::string_view modifier = "modifier";
/// The name without an article of its own: `the original {law.bare}`.
inline constexpr std::string_view bare = "bare";
}  // namespace form

struct GenderWord {
  std::string_view gender;  ///< `m`, `f`, `n`, `p` (plural), `mp`, `fp`, `np` or `*`.
  std::string_view word;
};

/// One pair of braces: `{slot}`, `{slot.form}`, `{a/an:slot}`, `{slot:을/를}`, or
/// `{slot?m=his,f=her}`, which writes a word that agrees with the filler and not the filler.
struct SlotUse {
  std::string_view written;  ///< With its braces.
  std::string_view name;
  std::string_view form;
  std::string_view before;
  std::string_view after;
  std::vector<GenderWord> by_gender;
  std::size_t offset = 0;  ///< Where it starts in the mold as that was written.

  bool writes_filler() const { return by_gender.empty(); }
};

/// A text with slots: one string, and the spans of the slots in it. The mold
///
///     Ask {agency} for {{this}}.
///
/// keeps the text `Ask {agency} for {this}.` and one use, `{agency}`. Its literals are `Ask ` and
/// ` for {this}.`: there is always one more of them than there are uses, though it may be empty.
/// Copies share the string, and views into it last as long as any copy does.
class Mold {
 public:
  static Result<Mold> parse(std::string_view written);
  /// A text without slots, whose braces are text too.
  static Mold plain(std::string_view text);

  std::span<const SlotUse> uses() const { return uses_; }
  /// The text before the use of that number, or after the last one.
  std::string_view literal(std::size_t number) const;
  std::vector<std::string_view> literals() const;

 private:
  Mold() = default;

  std::shared_ptr<const std::string> text_;
  std::vector<SlotUse> uses_;
  std::vector<Span> spans_;  // Of `uses_` in `text_`.
};

/// Makes a plain text a mold with no slots.
std::string escape_braces(std::string_view text);
/// `{name}`, or `{name.form}`.
std::string in_braces(std::string_view name, std::string_view form = {});
bool is_slot_name(std::string_view name);

}  // namespace transcreate
