#include "cli/review/holdout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/review/team/team_store.hpp"
#include "cli/review/workflow_facts.hpp"
#include "model/fields.hpp"
#include "store/file_hashes.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate::review {
namespace {

bool can_load_workflow(const StageTable& stages) {
  try {
    return Workflow::load(stages, Notices()) != nullptr;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Holdout::Holdout(const StageTable& stages, Store& store, const Queue& queue)
    : workflow_stamp_(file_stamp(std::string(workflow_file))) {
  // The queue's workflow will not do: a `split` may be new while nothing before it has changed.
  const std::unique_ptr<Workflow> workflow = Workflow::load(stages, Notices());
  for (const Step& step : workflow->steps()) {
    if (step.stage->type().name != "split") continue;
    split_stages_.push_back(step.name);
    const std::string& file = text_option(step, kept_sides_option);
    if (!file.empty()) sides_files_.push_back(file);
  }
  // A `split` may be added after people have read the tasks.
  if (split_stages_.empty()) sides_files_.emplace_back(kept_sides_file);
  splits_ = latest_splits(store);
  StoredParts parts(store.database());
  for (const Version& split : splits_) {
    for_each_line(parts, split, [&](std::string_view json) {
      const Record record = pick_fields(json, [](std::string_view name) {
        return name == field::id || name == field::task || name == field::split;
      });
      Side& side = drawn_.try_emplace(task_id_of(record), Side::published).first->second;
      if (record.text(field::split) != name_of(Side::published)) side = Side::holdout;
    });
  }
  take_marks(queue);
}

std::vector<Version> Holdout::latest_splits(Store& store) const {
  std::vector<Version> splits;
  for (const std::string& stage : split_stages_) {
    if (auto version = VersionLog(store.database()).latest(stage))
      splits.push_back(std::move(*version));
  }
  return splits;
}

bool Holdout::is_current(const StageTable& stages, Store& store) const {
  // A workflow that is half edited cannot run, so it must not stop the reviewers.
  if (file_stamp(std::string(workflow_file)) != workflow_stamp_ && can_load_workflow(stages))
    return false;
  return std::ranges::equal(latest_splits(store), splits_, {}, &Version::ref, &Version::ref);
}

bool Holdout::has(std::string_view task) const {
  const bool* is_public = find_in(is_public_, task);
  return !is_public || !*is_public;
}

void Holdout::take_marks(const Queue& queue) {
  const bool has_split = !split_stages_.empty();
  are_sides_kept_ = false;
  is_public_.clear();
  for (const Member& member : queue.members()) {
    const auto [task, is_first] = is_public_.try_emplace(member.task);
    bool& is_public = task->second;
    if (is_first) {
      const Side* side = find_in(drawn_, member.task);
      const bool is_drawn_public = side && *side == Side::published;
      is_public = (is_drawn_public || !has_split) && !queue.is_private(member.task);
    }
    // A `split` stage replaces what the field of that name said.
    if (member.secrecy.is_marked || (member.secrecy.is_withheld && !has_split)) is_public = false;
  }
}

void Holdout::keep_sides(Notices& notices) {
  if (are_sides_kept_) return;
  for (const std::string& path : sides_files_) {
    const Descriptor lock = lock_folder(team_folder());
    const Sides before = read_kept_sides(path);
    Sides sides = before;
    sides.insert(drawn_.begin(), drawn_.end());
    for (const auto& [task, is_public] : is_public_) {
      if (is_public) sides[task] = Side::published;
    }
    if (sides == before) continue;
    write_kept_sides(path, sides);
    notices.add(
        fmt::format("wrote each task's side to {}, so that what reviewers see stays out of the "
                    "holdout; commit that file",
                    path));
  }
  are_sides_kept_ = true;
}

}  // namespace transcreate::review
