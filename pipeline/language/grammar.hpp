#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/grammar/sounds.hpp"

namespace transcreate {

struct LanguageProfile;

/// What goes into a slot, with what the pack says about it in this language.
struct Filler {
  enum class Kind : std::uint8_t {
    thing,
    person,
    place,
    agreeing,  ///< Such as `Mexican`, which takes its gender and number from the sentence.
  };

  /// All but its sounds.
  Traits traits() const;

  std::string_view text;
  std::string_view reading;  ///< How it is pronounced, where the spelling misleads; may be empty.
  std::string_view gender;   ///< `m`, `f` or `n`; empty where the pack gives none.
  bool plural = false;
  /// Whether it takes the definite article. With none, the article stays as the mold has it.
  std::optional<bool> article;
  std::string_view in_case;  ///< Where the mold states it.
  Kind kind = Kind::thing;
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
/// after the slot, to append it fitted. The filler changes only where its start fuses with the word
/// before, as in `du Havre`. Where the right word cannot be known it writes the safest one and adds
/// to `warnings`.
void append_filler(const LanguageProfile& profile, const Filler& filler, SlotWords words,
                   Refit refit, std::string& text, std::string_view& following,
                   std::vector<std::string>& warnings);

/// Takes the definite article off the end of `text`, if it belongs to the name that comes next and
/// not to a noun in `following`. A preposition that was fused to it stays. False where there is
/// none.
bool remove_definite_article(const LanguageProfile& profile, std::string& text,
                             std::string_view following);

}  // namespace transcreate
