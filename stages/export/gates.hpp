#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>

#include "cultures/entity_matcher.hpp"
#include "masking/personal_data.hpp"
#include "release/precedents.hpp"
#include "stages/export/matrix_gate.hpp"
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

/// What the gates find in tasks by themselves, before `allow` and the packs have their say.
struct GateFindings {
  struct Finding {
    Gate gate = Gate::matrix;
    std::size_t record = 0;
    std::string id;  ///< Of the record, if it has one.
    std::string task;
    std::string cause;

    static void members(auto& self, auto& archive) {
      archive(self.gate, self.record, self.id, self.task, self.cause);
    }
  };

  std::set<Gate> applying;
  std::vector<Finding> in_records;
  /// The records that mention a person of their case. Only the packs can tell if that is harmless.
  std::vector<std::size_t> with_mentions;
  MatrixGate matrix;
  /// By task that has a `{name}`, one that only some of its cells have; may be empty.
  std::map<std::string, std::string> braces;

  /// Takes those of a block, whose records are at these positions.
  void add(GateFindings block, std::span<const std::size_t> positions);

  static void members(auto& self, auto& archive) {
    archive(self.applying, self.in_records, self.with_mentions, self.matrix, self.braces);
  }
};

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

  /// `position` is that of its first record. Safe for many threads.
  void inspect_task(std::span<const InputCell> cells, const TaskSelection& selected,
                    std::size_t position, GateFindings& findings) const;
  GateResults conclude(TableRun& run, GateFindings findings, const Selection& selection,
                       const Precedents& past) const;

 private:
  class TaskInspection;
  class Inspection;

  std::vector<std::string> fields_naming_people(const Record& record) const;

  const Options& options_;
  Matrix matrix_;
  PersonalData personal_data_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  std::array<std::set<std::string>, gate_names.size()> allowed_;
};

}  // namespace transcreate::exporting
