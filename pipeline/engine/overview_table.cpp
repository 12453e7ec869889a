#include "engine/overview_table.hpp"

#include "core/strings.hpp"
#include "engine/lookup_tables.hpp"
#include "formats/json.hpp"

namespace transcreate {

Overview::Entries OverviewTable::parse(std::string_view json) {
  Entries entries;
  for (Field& field : stored_record(json)) entries.emplace(field.name, std::move(field.value));
  return entries;
}

const Value& OverviewTable::find(std::string_view key, Reads& reads) const {
  reads.note(*this, key);
  const Value* value = find_in(entries_, key);
  return value ? *value : nothing_;
}

std::string_view OverviewTable::name() const { return overview_table; }

Digest OverviewTable::fingerprint(std::string_view key) const {
  const Value* value = find_in(entries_, key);
  return value ? sha256(to_json(*value)) : Digest{};
}

Digest OverviewTable::hash() const {
  KeyHasher hasher("overview");
  for (const auto& [key, value] : entries_) hasher.add(key).add(to_json(value));
  return hasher.finish();
}

std::string OverviewTable::json() const {
  Object all;
  for (const auto& [key, value] : entries_) all.append(key, value);
  return to_json(all);
}

}  // namespace transcreate
