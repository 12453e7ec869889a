#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/export_step.hpp"
#include "engine/workflow.hpp"
#include "model/matrix.hpp"
#include "store/store.hpp"

namespace transcreate::funnel {

/// The stages that lead to a workflow's finished cells, with the results that are up to date with
/// their inputs. Each list is in the order of the workflow.
struct Route {
  /// None where the workflow makes no cells and releases none.
  static std::optional<Route> find(Workflow& workflow, Store& store);

  Matrix matrix;                    ///< As its last stage has it.
  std::vector<Version> of_cases;    ///< Up to and with the stages that make tasks of cases.
  std::vector<Version> of_reading;  ///< They read and pick tasks.
  std::vector<Version> of_cells;    ///< From masking on.
  std::vector<Version> tasks;       ///< What goes into the first of those.
  std::vector<Version> ends;        ///< What goes into the export, or else came nearest to it.
  bool starts_from_cells = false;
  bool is_run_to_its_end = true;  ///< But for the export.

  std::vector<std::string_view> types;  ///< Of all its stages, run or not.
  std::string waiting_stage;            ///< The first that stopped the run to wait for people.
  std::optional<ExportStep> export_step;
  std::optional<Version> exported;

  bool has(std::string_view type) const;
  /// Empty where nothing remembers what was released.
  std::string ledger() const { return export_step ? export_step->ledger : ""; }
  /// Whether its export is neither a draft nor a named release.
  bool releases_on_each_run() const;
};

}  // namespace transcreate::funnel
