#pragma once

#include <map>
#include <string>

#include "model/harm.hpp"

namespace transcreate::evaluation {

/// The tiers to weigh a record by: the project's, under those of the record's release, under the
/// stage's own. Both arguments must outlive it.
class TierTables {
 public:
  TierTables(const RiskDomains& project, const Setting& overrides)
      : project_(&project), overrides_(&overrides) {}

  const RiskDomains& for_record(const Record& record);

 private:
  const RiskDomains* project_;
  const Setting* overrides_;
  std::map<std::string, RiskDomains> by_release_;
};

}  // namespace transcreate::evaluation
