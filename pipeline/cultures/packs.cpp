#include "cultures/packs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/memo.hpp"
#include "crypto/sha256.hpp"
#include "formats/yaml.hpp"

namespace transcreate {
namespace {

constexpr std::string_view cultures_key = "cultures";
constexpr std::string_view entity_query = "entity";

std::string key_of(std::string_view query, std::string_view culture, std::string_view rest) {
  std::string key;
  key.reserve(query.size() + culture.size() + rest.size() + 2);
  key.append(query).append(1, ' ').append(culture).append(1, ' ').append(rest);
  return key;
}

}  // namespace

Option& declare_packs(OptionSet& options, Files& cultures) {
  return options.add("cultures", cultures, "Culture packs").in_project(project_packs).unkeyed();
}

void declare_profiles(OptionSet& options, Files& profiles) {
  options.add("profiles", profiles, "Language profiles that add to or override the built-in ones")
      .in_project(project_profiles);
}

Packs::Contents::Contents(const std::vector<std::string>& files, Notices& notices) {
  for (const std::string& path : files) packs.push_back(read_pack(load_yaml(path, notices)));
  for (const Pack& pack : packs) {
    if (std::ranges::count(cultures, pack.culture) == 0) cultures.push_back(pack.culture);
    for (const Entity& entity : pack.entities) add_to_index(entity);
    for (const std::string& name : pack.ignored) index["ignore " + name];
    for (const auto& [kind, rule] : pack.rules) {
      const std::string_view key = AmountRule::key_for(kind);
      if (rules.try_emplace(key_of("rule", pack.culture, key), &rule).second) continue;
      throw ConfigError(Place{pack.path},
                        fmt::format("another {} pack has '{}' too; keep one", pack.culture, key));
    }
  }
  for (auto& [key, entities] : index) std::ranges::sort(entities, {}, &Entity::key);
}

void Packs::Contents::add_to_index(const Entity& entity) {
  std::vector<const Entity*>& same = index[key_of(entity_query, entity.culture, entity.key)];
  if (!same.empty()) {
    throw ConfigError(entity.place, fmt::format("the entity '{}' is also at {}; keep one",
                                                entity.key, to_string(same.front()->place)));
  }
  same.push_back(&entity);
  if (entity.shared) shared.try_emplace(entity.key, &entity);
  if (entity.no_counterpart) return;
  index[key_of("type", entity.culture, entity.type)].push_back(&entity);
  for (const Naming& naming : entity.namings) {
    if (!naming.form.empty()) continue;
    for (const std::string& name : naming.names) {
      index[key_of("name", entity.culture, name)].push_back(&entity);
    }
  }
}

Packs::Packs(const std::vector<std::string>& files, Notices& notices)
    : files_hash_(hash_of_files(files)) {
  static SharedValues<Contents> loaded;
  contents_ = loaded.get(files_hash_, [&] { return std::make_shared<Contents>(files, notices); });
}

bool Packs::has_culture(std::string_view culture) const {
  return std::ranges::find(contents_->cultures, culture) != contents_->cultures.end();
}

const std::vector<std::string>& Packs::cultures(Reads& reads) const {
  reads.note(*this, cultures_key);
  return contents_->cultures;
}

const Entity* Packs::entity_at(std::string_view key) const {
  if (const auto* own = find_in(contents_->index, key)) return own->front();
  const std::size_t culture_end = key.find(' ', entity_query.size() + 1);
  const auto* shared = find_in(contents_->shared, key.substr(culture_end + 1));
  return shared ? *shared : nullptr;
}

const Entity* Packs::find(std::string_view culture, std::string_view key, Reads& reads) const {
  const std::string lookup = key_of(entity_query, culture, key);
  reads.note(*this, lookup);
  return entity_at(lookup);
}

std::span<const Entity* const> Packs::of_type(std::string_view culture, std::string_view type,
                                              Reads& reads) const {
  const std::string lookup = key_of("type", culture, type);
  reads.note(*this, lookup);
  const auto* found = find_in(contents_->index, lookup);
  return found ? std::span(*found) : std::span<const Entity* const>();
}

const Entity* Packs::named(std::string_view culture, std::string_view name, Reads& reads) const {
  const std::span<const Entity* const> all = all_named(culture, name, reads);
  return all.empty() ? nullptr : all.front();
}

std::span<const Entity* const> Packs::all_named(std::string_view culture, std::string_view name,
                                                Reads& reads) const {
  const std::string lookup = key_of("name", culture, name);
  reads.note(*this, lookup);
  const auto* found = find_in(contents_->index, lookup);
  return found ? std::span(*found) : std::span<const Entity* const>();
}

bool Packs::is_ignored(std::string_view name, Reads& reads) const {
  const std::string lookup = fmt::format("ignore {}", name);
  reads.note(*this, lookup);
  return contents_->index.contains(lookup);
}

const AmountRule* Packs::rule(std::string_view culture, Quantity::Kind kind, Reads& reads) const {
  const std::string lookup = key_of("rule", culture, AmountRule::key_for(kind));
  reads.note(*this, lookup);
  const auto* found = find_in(contents_->rules, lookup);
  return found ? *found : nullptr;
}

bool Packs::adapts_amounts_of(std::string_view culture, Quantity::Kind kind, Reads& reads) const {
  return std::ranges::any_of(cultures(reads), [&](const std::string& other) {
    return other != culture && rule(other, kind, reads) != nullptr;
  });
}

Digest Packs::fingerprint(std::string_view key) const {
  if (const auto* rule = find_in(contents_->rules, key)) return sha256((*rule)->str());
  if (key == cultures_key) return sha256(join(contents_->cultures, " "));
  if (key.starts_with(entity_query)) {
    const Entity* entity = entity_at(key);
    return entity ? entity->digest : Digest{};
  }
  const auto* found = find_in(contents_->index, key);
  if (!found) return {};
  // Callers of these lookups take keys and types only, so a new name does not concern them.
  KeyHasher hasher("entities");
  for (const Entity* entity : *found) hasher.add(entity->key).add(entity->type);
  return hasher.finish();
}

std::string Packs::describe(std::string_view key) const {
  const Entity* entity = key.starts_with(entity_query) ? entity_at(key) : nullptr;
  return entity ? fmt::format("entity {} ({})", entity->key, to_string(entity->place)) : "";
}

}  // namespace transcreate
