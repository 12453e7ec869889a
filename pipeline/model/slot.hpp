#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "transcreate/error.hpp"
#include "transcreate/options.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// One entry of a task's `slots`: a pack's entity, a literal, both, or a value.
struct Slot {
  struct Spellings {
    std::string text_key;
    std::vector<std::string> in_order;
  };

  std::string name;
  std::string type;
  std::string entity;
  std::string culture;   ///< Pins the entity to this culture's pack, in every cell.
  TextMap counterparts;  ///< By culture: this task's own choice of entity.
  std::optional<std::string> text;
  std::string language;  ///< Of `text`. A literal without one is the same in every language.
  /// For a text where what was masked was not always just `text`: each use's spelling, with any
  /// article and possessive that went into the slot.
  std::vector<Spellings> spellings;
  std::string value;    ///< A `Quantity` of kind `type`.
  TextMap values;       ///< By culture.
  bool shared = false;  ///< The value is the same in every culture.

  /// Such a literal is a text of its task, and is translated with it.
  bool is_literal_in_a_language() const { return text && entity.empty() && !language.empty(); }
  /// Whether masking listed the spelling of each use in this text.
  bool lists_spellings(std::string_view text_key) const;
  /// How the slot's `nth` use in a text was spelled before masking.
  std::optional<std::string_view> spelling(std::string_view text_key, std::size_t nth) const;
};

using Slots = std::vector<Slot>;

/// Names new slots after their types, numbered from 2 where that is taken.
class SlotNamer {
 public:
  explicit SlotNamer(const Slots& existing);
  std::string name_for(std::string_view type);

 private:
  StringMap<int> next_numbers_;  // For each name that is taken.
};

Result<Slots> read_slots(const Object& by_name);
Object to_object(const Slot& slot);
const Slot* find_slot(const Slots& slots, std::string_view name);
const std::string* find_text(const TextMap& map, std::string_view name);
/// Replaces the text of that name, or adds it at the end.
void put_text(TextMap& map, std::string_view name, std::string_view text);

}  // namespace transcreate
