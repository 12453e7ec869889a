#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/pack.hpp"
#include "language/grammar.hpp"
#include "language/grammar/inflections.hpp"
#include "language/profile.hpp"

namespace transcreate {

/// The words that stand for an entity, a value or a literal in one place.
struct Wording {
  std::string text;
  std::string reading;
  /// All but the text and the reading, which `filler` adds.
  Filler grammar;

  Filler filler() const;
};

/// Where a slot stands in a text that is being filled.
struct SlotPlace {
  const LanguageProfile& profile;
  std::string_view language;
  std::string_view before;
  std::string_view following;
  /// The gender and number of a name that was filled in just before.
  std::optional<Traits> adjacent_name;
};

/// The form of an entity that fits the place. A problem names what its pack lacks.
Result<Wording> word_entity(const Entity& entity, std::string_view form, const SlotPlace& place,
                            std::vector<std::string>& guesses);

/// From the pack, or else by the profile's rules; none where neither knows it.
std::optional<std::string> inflect(const Entity& entity, std::string_view language,
                                   InflectedForm wanted, const SlotGrammar& grammar);

/// The forms that the entity needs for such a slot and lacks; an empty one is its name.
std::vector<std::string> missing_forms(const Entity& entity, std::string_view form,
                                       const SlotPlace& place);

/// Whether a counterpart of something that takes the definite article fails to say if it does too.
bool leaves_article_open(const Entity& counterpart, const Naming& original,
                         std::string_view language, const LanguageProfile& profile);

/// Whether it is of a type that a sentence names by its adjective: `the Mexican flag`.
bool is_nation(const Entity& entity);
bool is_place(const Entity& entity);

}  // namespace transcreate
