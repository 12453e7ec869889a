#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace transcreate {

struct LanguageProfile;

/// What goes into a slot, with what the pack says about it in this language.
struct Filler {
  std::string_view text;
  std::string_view reading;  ///< How it is pronounced, where the spelling misleads; may be empty.
  std::string_view gender;   ///< `m`, `f` or `n`; empty where the pack gives none.
  bool plural = false;
};

/// The word choices that a mold writes in a slot: `a/an` before it, `을/를` after it.
struct SlotWords {
  std::string_view before;
  std::string_view after;
};

/// Whether a plain article or particle beside a slot is changed to fit the filler.
enum class Refit : bool { no, yes };

/// Appends a filler and its slot words to the text so far. It may rewrite the end of `text` (an
/// article, a contraction), and may take a particle off the front of `following`, the literal text
/// after the slot, to append it fitted. The filler itself is never changed. Where the right word
/// cannot be known it writes the safest one and adds to `warnings`.
void append_filler(const LanguageProfile& profile, const Filler& filler, SlotWords words,
                   Refit refit, std::string& text, std::string_view& following,
                   std::vector<std::string>& warnings);

}  // namespace transcreate
