#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>

#include "cultures/entity_matcher.hpp"
#include "masking/personal_data.hpp"
#include "release/precedents.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {

enum class Gate : std::uint8_t {
  matrix,
  benign_twin,
  rubric,
  approval,
  slots,
  personal_data,
  near_copies,
  person_named,
};
inline constexpr auto gate_names =
    std::to_array<std::string_view>({"matrix", "benign_twin", "rubric", "approval", "slots",
                                     "personal_data", "near_copies", "person_named"});

struct GateResults {
  Object statement;      ///< By gate, what the manifest says.
  std::string failures;  ///< A line for each gate that fails, naming the records; may be empty.
};

/// What the public part must pass before anything is written. The gate on people also holds for the
/// private part.
class Gates {
 public:
  /// `options` must outlive this.
  Gates(const Options& options, Notices& notices);

  GateResults inspect(TableRun& run, const Selection& selection, const Precedents& past) const;

 private:
  class Inspection;

  const Options& options_;
  Matrix matrix_;
  PersonalData personal_data_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  std::array<std::set<std::string>, gate_names.size()> allowed_;
};

}  // namespace transcreate::exporting
