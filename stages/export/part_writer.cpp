#include "stages/export/part_writer.hpp"

#include <fmt/core.h>

#include "release/manifest.hpp"
#include "transcreate/program.hpp"

namespace transcreate::exporting {
namespace {

Object list_changes(const NamedRelease& release) {
  using enum TaskChange::Kind;
  Object lists{{"since", release.previous}};
  for (const TaskChange::Kind kind : {added, revised, withdrawn}) {
    Array tasks;
    for (const TaskChange& change : release.changes) {
      if (change.kind != kind) continue;
      tasks.emplace_back(Object{{"task", change.task}, {"reason", change.reason}});
    }
    lists.append(name_of(kind), std::move(tasks));
  }
  return lists;
}

Object list_stages(const TableRun& run) {
  Object stages;
  for (const auto& [stage, uses, number, hash] : run.upstream()) {
    stages.append(stage, Object{{"uses", uses}, {"version", number}, {"hash", hash.hex()}});
  }
  return stages;
}

}  // namespace

PartWriter::PartWriter(const Plan& plan, const Selection& selection, const Keys& keys, Side side,
                       const PartFacts& facts)
    : plan_(plan),
      selection_(selection),
      keys_(keys),
      side_(side),
      facts_(facts),
      bundle_(plan.options.folder_of(side),
              side == Side::published ? keys.published : keys.holdout) {
  const PayloadTarget target{bundle_, std::string(name_of(side)), facts.census.columns, plan.matrix,
                             selection.dropped};
  if (bundle_.can_encrypt()) {
    for (const PayloadMaker make : plan.makers) payloads_.push_back(make(target));
  }
  if (plan.options.canary_xor && side == Side::published) payloads_.push_back(xor_payload(target));
}

void PartWriter::add(std::string_view json) {
  for (const auto& payload : payloads_) payload->add_json(json);
}

void PartWriter::finish(const TableRun& run, const std::optional<NamedRelease>& release,
                        const Object& gates) {
  for (const auto& payload : payloads_) payload->finish();
  const Options& options = plan_.options;
  const Object files = bundle_.close_files();
  const Description about{plan_.card,    plan_.design, facts_.census, std::string(name_of(side_)),
                          facts_.canary, release,      files,         keys_.signing.has_value(),
                          options.draft};
  Object manifest{{"format", manifest_format},
                  {"tool", fmt::format("transcreate {}", version())},
                  {"part", about.stem},
                  {"version", options.version.empty() ? Value() : Value(options.version)},
                  {"draft", options.draft},
                  {"canary", facts_.canary},
                  {"content", facts_.content},
                  {"seed", options.seed},
                  {"held_tasks", selection_.held_tasks.size()}};
  for (const auto& [name, value] : contents_of(about)) manifest.append(name, value);
  manifest.append("stages", list_stages(run));
  if (side_ == Side::published) {
    manifest.append("gates", gates);
    if (release && !release->previous.empty()) manifest.append("changes", list_changes(*release));
    bundle_.open("croissant.json").write(to_pretty_json(croissant(about)));
    bundle_.open("README.md").write(dataset_card(about));
  }
  bundle_.seal(std::move(manifest), keys_.signing);
}

}  // namespace transcreate::exporting
