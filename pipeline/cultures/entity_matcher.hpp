#pragma once

#include <string_view>
#include <vector>

#include "cultures/packs.hpp"
#include "language/phrases.hpp"
#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

struct EntityMatch {
  Span span;
  const Entity* entity;
  const Naming* naming;
};

/// All that the packs know in a text. Each list is in order, and no two spans overlap.
struct PackMatches {
  struct Uncapitalized {
    PhraseSpan span;
    std::string_view name;
  };

  std::vector<EntityMatch> entities;
  std::vector<Span> ignored;
  /// Ignored names with fewer capitals. That is enough for a name, but `Miles` is not `miles`.
  std::vector<Span> loosely_ignored;
  /// Words that are an entity's name but for its capitals, and so may be ordinary words.
  std::vector<Uncapitalized> uncapitalized;
};

/// Finds the packs' names, aliases and forms in prose: the longest first, on word edges that suit
/// the script. One capitalised word must keep its capital, so that `Turkey` is not `turkey`. An
/// ignored name protects its parts.
class EntityMatcher final : public LookupTable {
 public:
  struct Query {
    std::string_view text;
    std::string_view language;
    std::string_view culture;
  };

  /// Both must outlive it.
  EntityMatcher(const Packs& packs, const LanguageProfiles& profiles);

  /// Of entities with one name, prefers the culture's own and then the language's.
  std::vector<EntityMatch> find(std::string_view text, std::string_view language,
                                std::string_view culture, Reads& reads) const;
  /// For a text in NFC, and a caller that is a lookup table itself.
  PackMatches match(const Query& query) const;

  std::string_view name() const override { return "names"; }
  /// The key is the text itself, so that only a change to what is found in it counts.
  Digest fingerprint(std::string_view key) const override;

 private:
  struct Name {
    std::string_view spelling;
    const Entity* entity = nullptr;  ///< Null for an ignored name.
    const Naming* naming = nullptr;
    std::string_view only_after;  ///< For a spelling that a prefix has changed.
  };
  enum class Fit : std::uint8_t { none, uncapitalized, loosely_ignored, ignored, entity };

  Phrases<Name> names_in(const Packs& packs) const;
  void add(const Name& name, Phrases<Name>& names) const;
  std::vector<EntityMatch> search(const Query& query) const;
  static Fit fit_of(const Name& name, const PhraseSpan& found, std::string_view text);
  static const Name* best_name(std::span<const Name> names, const PhraseSpan& found,
                               const Query& query);

  const LanguageProfiles& profiles_;
  std::shared_ptr<const Phrases<Name>> names_;  // One for all matchers of the same files.
};

/// Adds to a hash all that makes a difference to a mask.
void hash_match(KeyHasher& hasher, const EntityMatch& match);

}  // namespace transcreate
