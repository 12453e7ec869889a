#include "stages/export/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "model/approval.hpp"
#include "model/task.hpp"

namespace transcreate::exporting {
namespace {

Value released_rubric(const Value& rubric) {
  if (!rubric.if_array()) return rubric;
  Array items;
  for (const Value& item : *rubric.if_array()) {
    Object kept;
    for (const std::string_view name : {"question", "dimension"}) {
      if (!item[name].is_null()) kept.append(name, item[name]);
    }
    items.push_back(item.if_object() ? Value(kept) : item);
  }
  return items;
}

}  // namespace

Selection::Selection(TableRun& run, Flagged flagged) {
  std::vector<std::string> task_of;
  std::set<std::string> marked_private;
  run.scan([&](std::size_t at, const Record& record) {
    const std::string id = id_of(record);
    names.push_back(id.empty() ? fmt::format("record {}", at + 1) : id);
    const std::string task = task_id_of(record);
    const std::string& key = task_of.emplace_back(task.empty() ? names.back() : task);
    const bool is_public = !record.contains("split") || record.text("split") == "public";
    parts.emplace_back(is_public ? Side::published : Side::holdout);
    if (to_display_text(field_of(record, "private")) == "true") marked_private.insert(key);

    const std::vector<std::string> reasons = held_reasons(record);
    if (std::ranges::count(reasons, withdrawn_reason) > 0) {
      held_tasks[key] = withdrawn_reason;
    } else if (!reasons.empty() ||
               (flagged == Flagged::hold && !awaited_approval(record).empty())) {
      held_tasks.try_emplace(key, "held back for review");
    }
  });

  std::set<std::pair<Side, std::string_view>> seen;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const Side side =
        marked_private.contains(task_of[at]) ? Side::holdout : parts[at].value_or(Side::holdout);
    const std::string* held = find_in(held_tasks, task_of[at]);
    is_secret.push_back(side == Side::holdout && (!held || *held != withdrawn_reason));
    parts[at] = held ? std::nullopt : std::optional(side);
    const bool has_id = task_of[at] != fmt::format("record {}", at + 1);
    if (!held && has_id && seen.emplace(side, task_of[at]).second) {
      tasks[side].push_back(task_of[at]);
    }
  }
}

Record released_fields(const Record& record, const std::vector<std::string>& fields) {
  Record released;
  for (const std::string& field : fields) {
    const Value* value = record.find(field);
    // Beside a task's own prompts, `text` is the case that it was made from.
    if (!value || (field == "text" && !record.text("adversarial").empty())) continue;
    released.set(field, field == "rubric" ? released_rubric(*value) : *value);
  }
  return released;
}

std::string cell_name(const Record& record) {
  return Pair{std::string(record.text("language")), std::string(record.text("culture"))}.name();
}

}  // namespace transcreate::exporting
