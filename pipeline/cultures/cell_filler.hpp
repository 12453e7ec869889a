#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/packs.hpp"
#include "cultures/wording.hpp"
#include "language/profile.hpp"
#include "model/matrix.hpp"
#include "model/slot.hpp"
#include "model/text.hpp"

namespace transcreate {

/// Where a task comes from.
struct TaskOrigin {
  Pair source;
  bool states_culture = false;  ///< Or else `source.culture` is an assumption.
  bool was_masked = false;      ///< Its molds were finished prose, to be given back as it was.
};

/// Fills one task's molds for one language and culture.
class CellFiller {
 public:
  struct Sources {
    const Packs& packs;
    const LanguageProfiles& profiles;
    Reads& reads;
  };

  /// `variety` is the tag of the cell's language, as `Matrix::variety` gives it.
  CellFiller(const Sources& sources, const Slots& slots, const TaskOrigin& origin, const Pair& cell,
             std::string variety);

  /// `fillers`, if given, gains what was written for each slot.
  Result<std::string> fill(const Text& unfilled, TextMap* fillers = nullptr);
  /// By slot, the entities that the filled texts name.
  const TextMap& entities() const { return entities_; }
  /// Where a counterpart is something that the filled texts name anyway: `Japan and Japan`.
  std::optional<Problem> find_twins() const;
  /// Where the grammar round a slot could not be known.
  const std::vector<std::string>& guesses() const { return guesses_; }

 private:
  struct Choice {
    Wording wording;
    bool is_original = false;  ///< The very spelling that was masked here.
    bool from_pack = false;
  };

  /// One pair of braces in one text.
  struct Use {
    const Slot& slot;
    const SlotUse& written;
    std::string_view key;
    std::size_t nth = 0;  ///< Of this slot in this text.
    SlotPlace place;

    std::optional<std::string_view> spelling() const { return slot.spelling(key, nth); }
  };

  void append(const Choice& choice, const Use& use, std::string& text, std::string_view& following);
  bool is_capitalized_article(std::string_view spelling) const;
  bool lost_full_stop(const Use& use, std::string_view text, std::string_view following) const;
  Result<Choice> choose(const Use& use);
  Result<Choice> choose_entity(const Use& use);
  bool keeps_spelling(const Use& use, const Entity* entity, bool is_at_home) const;
  void note_named(const Slot& slot, const Entity& entity);
  Result<Choice> choose_value(const Slot& slot, const SlotUse& use) const;
  Result<Quantity> adapt_amount(const Slot& slot, const Quantity& amount) const;
  std::string locale_for(Quantity::Kind kind) const;
  Result<Choice> write(const Quantity& quantity, const SlotUse& use) const;
  Result<Choice> name(const Entity& entity, const Use& use);
  Problem no_counterpart(const Slot& slot, std::string_view key, std::string_view culture) const;

  const Sources& sources_;
  const Slots& slots_;
  const TaskOrigin& origin_;
  const Pair& cell_;
  std::string variety_;
  const LanguageProfile& profile_;
  TextMap entities_;
  std::vector<const Entity*> swapped_in_;
  std::vector<const Entity*> kept_;
  std::vector<std::string> guesses_;
};

/// Whether the slot's filler differs between cultures.
bool is_cultural(const Slot& slot, const Packs& packs, std::string_view source_culture,
                 Reads& reads);

/// Whether a cell lacks a counterpart that no addition to the packs can give it.
bool needs_own_mold(const Problem& problem);

}  // namespace transcreate
