#include "support/hosted_project.hpp"

#include "formats/yaml.hpp"

namespace transcreate::testing {

HostedProject::HostedProject(const StageType& own) { stages_.push_back(own); }

StageSummary HostedProject::run_here(const RunOptions& options) const {
  Notices notices;
  Workflow workflow(load_yaml(path("workflow.yaml"), notices), stages_, notices);
  Store store(options.dry_run ? Store::Mode::read : Store::Mode::write, "test", path(store_folder));
  SilentObserver observer;
  return run_workflow(workflow, store, options, observer).stages.back();
}

}  // namespace transcreate::testing
