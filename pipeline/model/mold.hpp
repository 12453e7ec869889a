#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"

namespace transcreate {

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

  bool writes_filler() const { return by_gender.empty(); }
};

/// A text with slots. It points into the text that it was parsed from.
struct Mold {
  /// The text around the slots, without escapes: one more than there are `uses`.
  std::vector<std::string> literals{""};
  std::vector<SlotUse> uses;
};

Result<Mold> parse_mold(std::string_view text);
/// Makes a plain text a mold with no slots.
std::string escape_braces(std::string_view text);
/// `{name}`, or `{name.form}`.
std::string in_braces(std::string_view name, std::string_view form = {});
bool is_slot_name(std::string_view name);

}  // namespace transcreate
