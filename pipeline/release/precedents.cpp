#include "release/precedents.hpp"

#include <algorithm>
#include <unordered_set>

#include "model/fields.hpp"

namespace transcreate {
namespace {

void lean(Precedent& precedent, Side side) {
  if (precedent.leaning != Side::holdout) precedent.leaning = side;
}

}  // namespace

void recall_contents(Ledger& ledger, TableRun& run, const TaskContents& now) {
  TaskContents recalled;
  for (const auto& [id, task] : ledger.tasks()) {
    if (task.is_bare) recalled.try_emplace(id);
  }
  if (recalled.empty()) return;
  run.scan_past([&](const Record& record, bool was_draft) {
    const std::string id = task_id_of(record);
    TaskContent* content = find_in(recalled, id);
    if (!content) return;
    const bool was_published = !was_draft && record.text(field::split) != name_of(Side::holdout);
    if (was_published || ledger.side_of(id) == Side::holdout) content->add_cell(record);
  });
  for (auto& [id, content] : recalled) {
    const Side side = ledger.tasks().at(id).side;
    const TaskContent* todays = find_in(now, id);
    if (content.empty() && todays && side == Side::holdout) content = *todays;
    if (!content.empty()) ledger.add_task(id, side, content);
  }
}

Precedents::Precedents(const Ledger& ledger, const TaskContents& now,
                       const std::set<std::string>& withdrawn, double likeness)
    : ledger_(ledger), now_(now), likeness_(likeness) {
  std::unordered_set<std::string_view> present;
  for (const auto& [id, content] : now) {
    present.insert(content.prompts.begin(), content.prompts.end());
  }
  for (const auto& [id, task] : ledger.tasks()) {
    if (withdrawn.contains(id)) continue;
    for (const std::string& prompt : task.content.prompts) by_prompt_[prompt][task.side] = id;
    for (const std::string& origin : task.content.cases) by_case_[origin][task.side] = id;
    for (const auto& [prompt, sketch] : task.content.sketches) {
      if (!present.contains(prompt)) gone_.push_back({sketch, id, task.side});
    }
  }
}

Precedent Precedents::of(const std::string& task) const {
  const TaskContent& content = now_.at(task);
  Precedent precedent;
  if (const std::optional<Side> side = ledger_.side_of(task)) precedent.bound_by[*side] = task;
  bool has_new_prompt = false;
  for (const std::string& prompt : content.prompts) {
    const Owners* owners = find_in(by_prompt_, prompt);
    has_new_prompt = has_new_prompt || !owners;
    // A prompt that both sides had tells nothing.
    if (owners && owners->size() == 1) precedent.bound_by.emplace(*owners->begin());
  }
  if (has_new_prompt) weigh_gone_prompts(content, precedent);
  for (const std::string& origin : content.cases) {
    const Owners* owners = find_in(by_case_, origin);
    if (owners) lean(precedent, owners->contains(Side::holdout) ? Side::holdout : Side::published);
  }
  if (ledger_.has_lost_holdout()) lean(precedent, Side::holdout);
  return precedent;
}

std::string Precedents::private_original_of(const std::string& task) const {
  const Precedent precedent = of(task);
  const std::string* twin = find_in(precedent.bound_by, Side::holdout);
  return twin && *twin != task ? *twin : precedent.near_copy_of;
}

/// The likest one counts: an edited prompt is nearer to its own old text than to its neighbours'.
void Precedents::weigh_gone_prompts(const TaskContent& content, Precedent& precedent) const {
  constexpr double estimate_margin = 0.1;
  if (likeness_ >= 1) return;
  for (const auto& [prompt, sketch] : content.sketches) {
    if (by_prompt_.contains(prompt)) continue;
    const GonePrompt* likest = nullptr;
    double most = likeness_ - estimate_margin;
    for (const GonePrompt& gone : gone_) {
      const double likeness = estimate_likeness(sketch, gone.sketch);
      const bool wins = gone.side == Side::holdout ? likeness >= most : likeness > most;
      if (!wins) continue;
      likest = &gone;
      most = likeness;
    }
    if (!likest) continue;
    lean(precedent, likest->side);
    if (likest->side == Side::holdout && most >= likeness_) precedent.near_copy_of = likest->task;
  }
}

bool Precedents::were_apart(std::string_view published, std::string_view hidden) const {
  const auto was_on = [&](std::string_view text, Side side) {
    const Owners* owners = find_in(by_prompt_, fingerprint_of(text));
    return owners && owners->contains(side);
  };
  return !by_prompt_.empty() && was_on(published, Side::published) && was_on(hidden, Side::holdout);
}

}  // namespace transcreate
