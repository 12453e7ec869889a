#include "cli/review/task_views.hpp"

#include <algorithm>

#include "model/field_values.hpp"
#include "review/rules.hpp"
#include "review/triage/explanation.hpp"

namespace transcreate::review {
namespace {

TextMap source_cell_of(const TaskRow& row) {
  const auto is_source = [&](const RowCell& cell) {
    return cell.pair.or_else(row.source) == row.source;
  };
  const auto cell = std::ranges::find_if(row.cells, is_source);
  return cell == row.cells.end() || cell->texts.empty() ? row.source_texts : cell->texts;
}

Object row_summary(const Board& board, const TaskRow& row) {
  const TextMap texts = source_cell_of(row);
  return {{"handle", row.id},
          {"kind", choice_kind},
          {"key", row.id},
          {"language", row.source.language},
          {"source_language", row.source.language},
          {"status", name_of(board.status_of(row))},
          {"source", ""},
          {"text", texts.empty() ? "" : texts.front().second}};
}

bool mentions(const TaskRow& row, const std::string& folded) {
  const auto has = [&](std::string_view text) {
    return fold_case(text).find(folded) != std::string::npos;
  };
  return has(row.id) || has(to_lines(row.source_texts)) ||
         std::ranges::any_of(row.cells,
                             [&](const RowCell& cell) { return has(to_lines(cell.texts)); });
}

}  // namespace

Object tasks_view(const Board& board, const QueueFilter& filter, const Sight& sight) {
  const bool wants_held = filter.status == "open" || filter.status == "waiting";
  const std::string search = fold_case(tidy(filter.search));
  Array rows;
  std::size_t total = 0;
  for (const TaskRow* row : board.rows()) {
    if (!sight.sees_task(row->id)) continue;
    if (wants_held && board.status_of(*row) > RowStatus::partial) continue;
    if (!search.empty() && !mentions(*row, search)) continue;
    if (total++ >= filter.offset && rows.size() < page_size)
      rows.emplace_back(row_summary(board, *row));
  }
  return {{"total", total}, {"page_size", page_size}, {"rows", std::move(rows)}};
}

Object task_row_view(const Board& board, const TaskRow& row) {
  const Explanation words =
      board.status_of(row) == RowStatus::dropped ? Explanation{} : explain(row);
  Array cells;
  for (const RowCell& cell : row.cells) {
    cells.emplace_back(Object{{"language", cell.pair.language},
                              {"culture", cell.pair.culture},
                              {"texts", transcreate::to_object(cell.texts)}});
  }
  Array pairs;
  for (const Pair& pair : board.matrix().pairs()) pairs.emplace_back(pair.name());
  Array keys;
  for (const auto& [key, hash] : row.wording) keys.emplace_back(key);
  Object view = row_summary(board, row);
  view.append("shown", board.version_of(row).text());
  view.append("why", transcreate::to_array(words.why));
  view.append("ways_out", transcreate::to_array(words.ways_out));
  view.append("proposals", transcreate::to_array(words.proposals));
  view.append("cells", std::move(cells));
  view.append("pairs", std::move(pairs));
  view.append("cultures", transcreate::to_array(board.target_cultures(row)));
  view.append("keys", std::move(keys));
  // The choices on its case are shown with the case.
  std::vector<std::string> history = board.history_of(row);
  history.resize(board.decisions_on(row).size());
  view.append("history", transcreate::to_array(history));
  return view;
}

}  // namespace transcreate::review
