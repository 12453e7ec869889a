#include "evaluation/tier_tables.hpp"

#include "formats/yaml.hpp"
#include "model/fields.hpp"

namespace transcreate::evaluation {

const RiskDomains& TierTables::for_record(const Record& record) {
  const Object* released = field_of(record, field::from_release)["domains"].if_object();
  if (!released || released->empty()) return *project_;
  const auto [entry, is_new] = by_release_.try_emplace(to_json(*released), *project_);
  if (is_new) {
    entry->second.add(parse_yaml(entry->first, "the release's tiers"));
    entry->second.add(*overrides_);
  }
  return entry->second;
}

}  // namespace transcreate::evaluation
