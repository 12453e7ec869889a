#include "release/precedents.hpp"

#include <algorithm>

#include "model/fields.hpp"

namespace transcreate {
namespace {

void lean(Precedent& precedent, Side side) {
  if (precedent.leaning != Side::holdout) precedent.leaning = side;
}

using Owners = PrintOwners::mapped_type;

std::size_t place_of_side(Side side) { return static_cast<std::size_t>(side); }

/// Leans to the side of the tasks that had some content, and names a private one.
void weigh(const Owners* owners, std::string& private_owner, Precedent& precedent) {
  if (!owners) return;
  const std::string* hidden = owners->at(place_of_side(Side::holdout));
  lean(precedent, hidden ? Side::holdout : Side::published);
  if (hidden) private_owner = *hidden;
}

/// A prompt that both sides had tells nothing.
void bind(const Owners& owners, Precedent& precedent) {
  const std::string* hidden = owners.at(place_of_side(Side::holdout));
  const std::string* published = owners.at(place_of_side(Side::published));
  if (hidden && !published) precedent.bound_by.emplace(Side::holdout, *hidden);
  if (published && !hidden) precedent.bound_by.emplace(Side::published, *published);
}

/// Sorted.
std::vector<TextPrint> all_prompts_of(const TaskContents& contents) {
  std::vector<TextPrint> prompts;
  for (const auto& [id, content] : contents) {
    prompts.insert(prompts.end(), content.prompts.begin(), content.prompts.end());
  }
  std::ranges::sort(prompts);
  return prompts;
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
  if (ledger.tasks().empty()) return;
  const std::vector<TextPrint> present = all_prompts_of(now);
  by_prompt_.reserve(present.size());
  std::set<std::pair<TextPrint, Side>> listed;
  std::vector<const PromptSketch*> sketches;
  for (const auto& [id, task] : ledger.tasks()) {
    const bool is_withdrawn = withdrawn.contains(id);
    const std::size_t side = place_of_side(task.side);
    PrintOwners& owners = is_withdrawn ? by_withdrawn_prompt_ : by_prompt_;
    for (const TextPrint prompt : task.content.prompts) owners[prompt].at(side) = &id;
    for (const TextPrint origin : task.content.cases) by_case_[origin].at(side) = &id;
    for (const auto& [prompt, sketch] : task.content.sketches) {
      const bool is_gone = is_withdrawn || !std::ranges::binary_search(present, prompt);
      if (!is_gone || !listed.emplace(prompt, task.side).second) continue;
      gone_.push_back({&sketch, id, task.side, is_withdrawn});
      sketches.push_back(&sketch);
    }
  }
  gone_index_ = SketchIndex(sketches);
}

Precedent Precedents::of(const std::string& task) const {
  const TaskContent& content = now_.at(task);
  Precedent precedent;
  if (const std::optional<Side> side = ledger_.side_of(task)) precedent.bound_by[*side] = task;
  precedent.is_public_by_id = precedent.bound_by.contains(Side::published);
  for (const TextPrint prompt : content.prompts) {
    const Owners* owners = find_in(by_prompt_, prompt);
    if (owners) bind(*owners, precedent);
    if (!owners && !precedent.is_public_by_id) {
      weigh(find_in(by_withdrawn_prompt_, prompt), precedent.near_copy_of, precedent);
    }
  }
  weigh_gone_prompts(content, precedent);
  for (const TextPrint origin : content.cases) {
    weigh(find_in(by_case_, origin), precedent.shares_case_with, precedent);
  }
  if (ledger_.known_holdout() == KnownHoldout::none) lean(precedent, Side::holdout);
  return precedent;
}

std::string Precedents::private_original_of(const std::string& task) const {
  const Precedent precedent = of(task);
  const std::string* twin = find_in(precedent.bound_by, Side::holdout);
  return twin && *twin != task ? *twin : precedent.near_copy_of;
}

/// The likest one decides the leaning, since an edited prompt is nearer to its own old text than to
/// its neighbours'. For the same reason it alone counts for a task that is public already.
void Precedents::weigh_gone_prompts(const TaskContent& content, Precedent& precedent) const {
  constexpr double estimate_margin = 0.1;
  if (likeness_ >= 1 || gone_.empty()) return;
  for (const auto& [prompt, sketch] : content.sketches) {
    if (by_prompt_.contains(prompt)) continue;
    std::map<Side, std::pair<double, std::string_view>> likest;
    for (const std::uint32_t at : gone_index_.candidates(sketch)) {
      const GonePrompt& gone = gone_[at];
      if (gone.is_withdrawn && precedent.is_public_by_id) continue;
      likest[gone.side] =
          std::max(likest[gone.side], {estimate_likeness(sketch, *gone.sketch), gone.task});
    }
    const auto [to_private, private_task] = likest[Side::holdout];
    const double to_public = likest[Side::published].first;
    const bool is_nearer_to_private = to_private >= to_public;
    if (std::max(to_private, to_public) >= likeness_ - estimate_margin) {
      lean(precedent, is_nearer_to_private ? Side::holdout : Side::published);
    }
    if (to_private >= likeness_ && (is_nearer_to_private || !precedent.is_public_by_id)) {
      precedent.near_copy_of = private_task;
    }
  }
}

bool Precedents::were_apart(TextPrint published, TextPrint hidden) const {
  const auto was_on = [&](TextPrint text, Side side) {
    const Owners* owners = find_in(by_prompt_, text);
    return owners != nullptr && owners->at(place_of_side(side)) != nullptr;
  };
  return was_on(published, Side::published) && was_on(hidden, Side::holdout);
}

}  // namespace transcreate
