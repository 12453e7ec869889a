#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "cultures/pack.hpp"
#include "transcreate/lookup.hpp"
#include "transcreate/notices.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

inline constexpr std::string_view project_packs = "cultures/*.{yaml,yml}";
inline constexpr std::string_view project_profiles = "languages/*.{yaml,yml}";

/// The `cultures` option, for a stage that reads the packs only through lookups.
Option& declare_packs(OptionSet& options, Files& cultures);
/// The `profiles` option.
void declare_profiles(OptionSet& options, Files& profiles);

/// All packs of a project, read through lookups. Several files may hold one culture. All that are
/// made of the same files share one copy of them.
class Packs final : public LookupTable {
 public:
  /// Throws `ConfigError`.
  Packs(const std::vector<std::string>& files, Notices& notices);

  const std::vector<Pack>& all() const { return contents_->packs; }
  const Digest& files_hash() const { return files_hash_; }
  bool has_culture(std::string_view culture) const;

  /// In file order.
  const std::vector<std::string>& cultures(Reads& reads) const;
  /// The culture's own entity, or else any pack's shared one; null for a miss.
  const Entity* find(std::string_view culture, std::string_view key, Reads& reads) const;
  /// Those that a slot can draw, by key.
  std::span<const Entity* const> of_type(std::string_view culture, std::string_view type,
                                         Reads& reads) const;
  /// The culture's entity with exactly this name or alias, in any language; or null.
  const Entity* named(std::string_view culture, std::string_view name, Reads& reads) const;
  std::span<const Entity* const> all_named(std::string_view culture, std::string_view name,
                                           Reads& reads) const;
  bool is_ignored(std::string_view name, Reads& reads) const;
  /// What becomes of another culture's money or measures in this one; null where it is undecided.
  const AmountRule* rule(std::string_view culture, Quantity::Kind kind, Reads& reads) const;
  /// Whether any other culture has a rule, which makes such amounts in its texts slots.
  bool adapts_amounts_of(std::string_view culture, Quantity::Kind kind, Reads& reads) const;

  std::string_view name() const override { return "packs"; }
  Digest fingerprint(std::string_view key) const override;
  std::string describe(std::string_view key) const override;

 private:
  struct Contents {
    Contents(const std::vector<std::string>& files, Notices& notices);
    void add_to_index(const Entity& entity);

    std::vector<Pack> packs;
    std::vector<std::string> cultures;
    /// By lookup key: `entity KR tax-agency`, `type KR agency`, `name KR 국세청`, `ignore PDF`.
    StringMap<std::vector<const Entity*>> index;
    StringMap<const Entity*> shared;
    StringMap<const AmountRule*> rules;  ///< By lookup key: `rule MX money`.
  };

  const Entity* entity_at(std::string_view key) const;

  Digest files_hash_;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace transcreate
