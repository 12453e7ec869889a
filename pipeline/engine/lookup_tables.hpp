#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/part.hpp"
#include "transcreate/lookup.hpp"

namespace transcreate {

/// The name of a per-task stage's `Overview`, which exists only during a run.
inline constexpr std::string_view overview_table = "overview of tasks";

/// One stage's lookup tables, under the names that its cached results use.
class LookupTables {
 public:
  explicit LookupTables(const std::vector<const LookupTable*>& tables);

  /// Throws for a table that the stage did not list.
  const std::string& name_of(const LookupTable& table) const;
  /// The lookup's table, if the key still gives what it gave; else null.
  const LookupTable* if_holds(const Lookup& lookup) const;

 private:
  struct Named {
    std::string name;
    const LookupTable* table;
  };
  std::vector<Named> tables_;
};

}  // namespace transcreate
