#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/atlas/atlas.hpp"
#include "cultures/entity_matcher.hpp"

namespace transcreate {

/// A place where a name does not fit the words round it.
struct BrokenJoin {
  enum class Fault : std::uint8_t {
    doubled_article,
    stray_article,
    missing_article,
    name_for_adjective,
    disagreement,
    plural_verb,
    may_be_a_person,
    english_join,
    // An author may have typed these four, so they are compared with the original.
    stray_stop,
    stranded,
    glued,
    repeated_word,
  };

  Fault fault;
  std::string key;  ///< Of its text.
  std::string message;

  bool may_be_the_authors() const { return fault >= Fault::stray_stop; }
};

/// One text of a cell, with the names in it.
struct NamedText {
  std::string_view key;
  std::string_view text;
  const LanguageProfile& profile;
  std::vector<EntityMatch> names;
  /// The cell's culture where that is not the source's; else empty.
  std::string_view adapted_to;

  bool is_swapped(const EntityMatch& name) const {
    return name.entity->culture == adapted_to && !name.entity->shared;
  }
  bool has_swapped_name() const {
    return std::ranges::any_of(names, [&](const EntityMatch& name) { return is_swapped(name); });
  }
};

/// The atlas knows which countries take the article, where a pack does not say.
std::vector<BrokenJoin> find_broken_joins(const NamedText& text, const Atlas& atlas);
/// Where a name that was filled in has run into a word, and so is none of the text's `names`.
std::vector<BrokenJoin> find_glued_names(const NamedText& text, std::span<const std::string> filled,
                                         const LanguageProfiles& profiles);

/// The span with a word or so on either side, for a message.
std::string in_context(std::string_view text, Span span);

}  // namespace transcreate
