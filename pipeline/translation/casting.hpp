#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/mold.hpp"
#include "model/slot.hpp"
#include "translation/stand_ins.hpp"

namespace transcreate {

/// Which stand-in plays each entity slot of one mold on its way through an engine. The choice goes
/// by the slot's type alone, but passes over a name that the task has itself.
///
///     the {country.adjective} flag  ->  the Bolivian flag
///     la bandera {country.adjective-f}  <-  la bandera boliviana
class Casting {
 public:
  struct Text {
    const Mold& mold;
    const Slots& slots;
    std::string_view from;
    std::string_view to;
  };

  /// All that they refer to must outlive it.
  Casting(const StandIns& stand_ins, const Text& text);

  /// The mold with its stand-ins written in. Other slots stay, to go as tokens.
  Mold cast() const;
  /// Puts the slots back into a translation of that. Where a stand-in is not there as often as it
  /// was sent, it gives nothing, and the next `cast` has another for that slot, or else a token.
  std::optional<std::string> restore(const Mold& translation);
  /// The slots whose grammar in the last restored mold is unsure.
  std::vector<std::string> faults() const;
  /// By slot, this casting with a stand-in of another gender there, where the language has them.
  std::vector<std::pair<std::string, Casting>> in_other_genders() const;

  const Entity* stand_in_of(std::string_view slot) const;

 private:
  struct Part {
    const Slot* slot = nullptr;
    std::vector<const SlotUse*> uses;
    /// Whether the mold writes an article before it, which is then not the stand-in's to take away.
    bool has_written_article = false;
    const Entity* stand_in = nullptr;  ///< Null where it goes as a token.
    std::vector<const Entity*> tried;
    bool is_unsure = false;
  };
  struct Sense;
  class Restoring;

  /// The stand-ins that can play the part, and that nothing else in the text has a claim on.
  std::vector<const Entity*> free_for(const Part& part) const;
  void recast(Part& part);

  const StandIns* stand_ins_;
  Text text_;
  std::vector<Part> parts_;
};

}  // namespace transcreate
