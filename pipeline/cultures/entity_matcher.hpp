#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cultures/packs.hpp"
#include "language/profile.hpp"
#include "text/trie.hpp"
#include "text/unicode.hpp"

namespace transcreate {

struct EntityMatch {
  Span span;
  const Entity* entity;
  const Naming* naming;
};

/// Finds the packs' names, aliases and forms in prose: the longest first, on word edges that suit
/// the script. One capitalised word must keep its capital, so that `Turkey` is not `turkey`.
class EntityMatcher final : public LookupTable {
 public:
  /// Both must outlive it.
  EntityMatcher(const Packs& packs, const LanguageProfiles& profiles);

  /// Of entities with one name, prefers the culture's own and then the language's.
  std::vector<EntityMatch> find(std::string_view text, std::string_view language,
                                std::string_view culture, Reads& reads) const;

  std::string_view name() const override { return "names"; }
  /// The key is the text itself, so that only a change to what is found in it counts.
  Digest fingerprint(std::string_view key) const override;

 private:
  struct Name {
    std::string_view spelling;
    const Entity* entity;
    const Naming* naming;
  };
  struct Query {
    std::string_view text;
    std::string_view language;
    std::string_view culture;
  };

  void add(const Name& name);
  std::vector<EntityMatch> search(const Query& query) const;
  std::optional<EntityMatch> longest_at(const Query& query, std::size_t begin) const;
  const Name* best_name(std::uint32_t position, const Query& query, std::string_view found) const;

  const LanguageProfiles& profiles_;
  Trie folded_names_;  ///< To positions in `names_at_`.
  std::vector<std::vector<Name>> names_at_{1};
};

}  // namespace transcreate
