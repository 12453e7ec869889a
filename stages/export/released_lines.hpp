#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/project_run.hpp"

namespace transcreate::exporting {

/// An input record as it would be released.
struct ReleasedLine {
  struct Fields {
    std::vector<std::string> of_record;
    std::vector<std::string> released;

    bool operator==(const Fields&) const = default;
    static void members(auto& self, auto& archive) { archive(self.of_record, self.released); }
  };

  std::size_t position = 0;
  std::string_view id;    ///< As JSON.
  std::string_view json;  ///< Without the canary.
  const Fields& fields;

  std::string with_canary(const std::string& canary) const;
  /// With nothing but the id.
  Record stub() const;
};

/// Visits each input record in order. Only the chunks that an edit has changed are parsed for it.
void for_each_released_line(ProjectRun& run, const std::vector<std::string>& fields,
                            const std::function<void(const ReleasedLine&)>& visit);

}  // namespace transcreate::exporting
