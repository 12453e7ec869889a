#include "review/triage/row_gatherer.hpp"

#include <algorithm>

#include "cultures/cells.hpp"
#include "model/release_state.hpp"
#include "review/triage/choices.hpp"

namespace transcreate::review {
namespace {

TextMap texts_by_key(const TextRecord& record) {
  TextMap texts;
  texts.reserve(record.shared_texts().size());
  for (const Text& text : record.shared_texts())
    texts.emplace_back(text.key().str(), text.written());
  return texts;
}

void add_holds(std::vector<Hold> holds, TaskRow& row) {
  for (Hold& hold : holds) {
    if (std::ranges::count(row.holds, hold) == 0) row.holds.push_back(std::move(hold));
  }
}

}  // namespace

TaskRow& RowGatherer::row_of(const Record& record) {
  const auto [position, is_new] = positions_.try_emplace(task_id_of(record), rows_.size());
  if (is_new) {
    rows_.push_back({.id = position->first,
                     .source = source_pair_of(record).or_else(matrix_.source()),
                     .from_case = ShownCase::of_task(record, offence_columns_)});
  }
  return rows_[position->second];
}

void RowGatherer::add_source(Record record) {
  if (task_id_of(record).empty()) return;  // Nothing could tie a choice to it.
  TaskRow& row = row_of(record);
  const Result<Task> task = Task::read(std::move(record));
  if (!task || is_made_cell(*task) || !row.wording.empty()) return;
  row.source = task->pair().or_else(matrix_.source());
  const TextRecord plain = unmasked(static_cast<const TextRecord&>(*task));
  row.wording = wording_of(plain);
  row.source_texts = texts_by_key(plain);
  for (const Text& text : task->texts()) {
    const bool is_foreign = !text.language().empty() && text.language() != task->pair().language;
    if (is_foreign && !text.is_literal()) row.foreign_molds.push_back(text.key().str());
  }
}

void RowGatherer::add_cell(Record record) {
  const Result<Task> cell = Task::read(std::move(record));
  if (!cell || cell->task_id().empty()) return;
  TaskRow& row = row_of(cell->record());
  audited_.try_emplace(row.id, matrix_).first->second.add(*cell);
  row.cells.push_back({cell->pair(), texts_by_key(*cell)});
  row.cell_hashes.emplace_back(cell->pair().name(), cell_hash(*cell));
  for (Finding& finding : cell->audit().value_or(Inspection{}).findings) {
    row.findings.push_back({cell->pair(), std::move(finding)});
  }
  ReleaseState state = release_state(*cell);
  add_holds(std::move(state.holds), row);
  if (row.awaited.empty()) row.awaited = std::move(state.awaited);
}

void RowGatherer::add_reviewed_cell(Record record) {
  const Result<Task> cell = Task::read(std::move(record));
  if (!cell || cell->task_id().empty()) return;
  TaskRow& row = row_of(cell->record());
  audited_.erase(row.id);
  reviewed_.try_emplace(row.id, matrix_).first->second.add(*cell);
  const auto shown = std::ranges::find(row.cells, cell->pair(), &RowCell::pair);
  if (shown != row.cells.end()) shown->texts = texts_by_key(*cell);
  ReleaseState state = release_state(*cell);
  if (shown == row.cells.begin() || row.awaited.empty()) row.awaited = std::move(state.awaited);
  // A review queues each cell in which the audit found something, which would say that twice.
  std::erase_if(state.holds, [&](const Hold& hold) {
    return !row.findings.empty() && hold.message.ends_with("waits for review (flagged)");
  });
  add_holds(std::move(state.holds), row);
}

void RowGatherer::add_mold(Record record) {
  const Result<Task> mold = Task::read(std::move(record));
  if (!mold || mold->task_id().empty()) return;
  TaskRow& row = row_of(mold->record());
  add_holds(mold->holds(), row);
  for (Finding& finding : mold->check().value_or(Inspection{}).findings) {
    const bool is_approved =
        mold->review() && mold->review()->status_of(finding.key) == ReviewStatus::approved;
    if (!is_approved) row.flags.push_back({{mold->pair().language}, std::move(finding)});
  }
  const std::string language = mold->pair().or_else(row.source).language;
  const auto is_in_language = [&](const RowCell& cell) { return cell.pair.language == language; };
  const bool may_lack_some = matrix_.is_per_pair() && mold->awaits_fill();
  if (may_lack_some || std::ranges::none_of(row.cells, is_in_language)) add_previews(*mold, row);
}

void RowGatherer::add_previews(const Task& mold, TaskRow& row) const {
  const CellMaker maker(mold, matrix_, sources_);
  for (const Pair& pair : maker.pairs()) {
    if (std::ranges::count(row.cells, pair, &RowCell::pair) > 0) continue;
    RowCell& cell = row.cells.emplace_back(RowCell{.pair = pair, .is_preview = true});
    for (const Text& text : mold.shared_texts()) {
      TextMap fillers;
      Result<std::string> filled = maker.fill_one(text, pair, fillers);
      if (filled && !filled->empty()) cell.texts.emplace_back(text.key().str(), std::move(*filled));
    }
  }
}

std::vector<TaskRow> RowGatherer::take() {
  for (TaskRow& row : rows_) {
    auto state = reviewed_.extract(row.id);
    if (!state) state = audited_.extract(row.id);
    row.pairs = state ? state.mapped().pairs() : TaskState(matrix_).pairs();
  }
  return std::move(rows_);
}

void RowGatherer::add_reject(const Record& record, Problem problem) {
  if (task_id_of(record).empty()) return;
  std::vector<Problem>& rejects = row_of(record).rejects;
  if (std::ranges::count(rejects, problem.reason, &Problem::reason) == 0) {
    rejects.push_back(std::move(problem));
  }
}

}  // namespace transcreate::review
