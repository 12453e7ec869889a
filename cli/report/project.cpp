#include "cli/report/project.hpp"

#include "engine/staleness.hpp"
#include "store/version_reader.hpp"
#include "text/language.hpp"
#include "text/script.hpp"

namespace transcreate::report {

Project::Project(Workflow& project_workflow, Store& snapshot, bool shows_text)
    : workflow(project_workflow), store(snapshot), with_text(shows_text) {
  using enum StageState::Freshness;
  for (Standing& standing : assess(workflow, store, workflow.all_positions())) {
    const Step& step = workflow.steps()[standing.position];
    StageState& stage = stages.emplace_back(StageState{
        step.name, std::string(step.stage->type().name), step.needs, std::move(standing.latest)});
    if (!stage.latest) continue;
    stage.freshness = standing.may_run ? stale : current;
    if (stage.latest->uses != "score") continue;
    // The engine counts what it sums up as dropped, but a reader would take that for lost.
    stage.latest->dropped.clear();
    stage.latest->dropped_by_cause.clear();
  }
}

std::vector<const Version*> Project::versions_of(std::string_view uses) const {
  std::vector<const Version*> versions;
  for (const StageState& stage : stages) {
    if (stage.latest && stage.latest->uses == uses) versions.push_back(&*stage.latest);
  }
  return versions;
}

void Project::each_record(const Version& version, const std::function<void(Record)>& visit) const {
  StoredParts parts(store.database());
  for_each_record(parts, version, visit);
}

void Project::each_reject(const Version& version,
                          const std::function<void(const Removal&)>& visit) const {
  if (version.rejected == 0) return;
  StoredParts parts(store.database());
  for_each_entry(parts, version, [&](const PlacedEntry& placed) {
    for (const Removal& removal : placed.entry.removals) {
      if (removal.kind == Removal::Kind::reject) visit(removal);
    }
  });
}

std::size_t count_in(const Value& figure) {
  return static_cast<std::size_t>(figure.to_integer().value_or(0));
}

std::string language_label(std::string_view language) {
  return is_known_language(language) ? english_name_of(language) : "Unknown";
}

}  // namespace transcreate::report
