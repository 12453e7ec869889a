#include "review/triage/task_sheet.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "review/rules.hpp"
#include "review/sheet_file.hpp"
#include "review/triage/choosing.hpp"
#include "review/triage/explanation.hpp"
#include "text/regex.hpp"

namespace transcreate::review {
namespace {

constexpr double text_width = 50;

struct RewriteColumn {
  Pair cell;
  std::string key;

  std::string name() const { return fmt::format("rewrite {} {}", cell.name(), key); }
  bool operator==(const RewriteColumn&) const = default;
};

template <class T>
void add_column(std::vector<T>& columns, T column) {
  if (std::ranges::count(columns, column) == 0) columns.push_back(std::move(column));
}

std::vector<RewriteColumn> rewrite_columns(const Board& board) {
  std::vector<RewriteColumn> columns;
  for (const TaskRow* row : board.rows()) {
    for (const std::string& culture : board.target_cultures(*row)) {
      for (const auto& [key, hash] : row->wording)
        add_column(columns, {{row->source.language, culture}, key});
    }
  }
  std::ranges::stable_sort(columns, {}, &RewriteColumn::cell);
  return columns;
}

/// A culture-agnostic cell stands under the source culture.
std::vector<Pair> cell_columns(const Board& board) {
  std::vector<Pair> columns = board.matrix().cells(board.matrix().source());
  for (const TaskRow* row : board.rows()) {
    for (const RowCell& cell : row->cells) add_column(columns, cell.pair.or_else(row->source));
  }
  return columns;
}

std::string cell_text(const TaskRow& row, const Pair& column) {
  for (const RowCell& cell : row.cells) {
    if (cell.pair.or_else(row.source) == column) return to_lines(cell.texts);
  }
  return column == row.source ? to_lines(row.source_texts) : "";
}

std::string type_of(const TaskRow& row) {
  if (row.cell_hashes.empty()) return "";
  return row.cells.front().pair.culture.empty() ? "agnostic" : "specific";
}

/// `slot: words`, a line each.
std::string facts_text(const ShownCase& shown) {
  TextMap lines;
  for (const Quotation& fact : shown.quotations) {
    std::string words = fact.is_stated() ? fact.text : "(not stated)";
    if (!fact.corrected_by.empty()) words += fmt::format(" (corrected by {})", fact.corrected_by);
    lines.emplace_back(fact.slot.empty() ? fact.name : fact.slot, std::move(words));
  }
  return to_lines(lines);
}

std::vector<std::string> choices_offered(const Matrix& matrix, bool offers_unusable) {
  std::vector<std::string> choices{"keep", "agnostic", "drop", "rewrite", "undo"};
  if (offers_unusable) choices.emplace_back("unusable");
  if (matrix.pairs().size() < 2) return choices;
  for (const Pair& pair : matrix.pairs()) {
    choices.push_back("drop " + pair.name());
    if (matrix.is_per_pair()) choices.push_back("keep " + pair.name());
  }
  return choices;
}

TextSheet lay_out_tasks(const Board& board) {
  const std::vector<Pair> cells = cell_columns(board);
  const std::vector<RewriteColumn> rewrites = rewrite_columns(board);
  TextSheet sheet{"Tasks",
                  {{"task", 16}, {"status", 9}, {"type", 9}, {"why", text_width}, {"way out", 36}}};
  const bool is_per_pair = board.matrix().is_per_pair();
  if (is_per_pair) sheet.columns.insert(sheet.columns.begin() + 2, {"held for", 12});
  const bool has_cases = std::ranges::any_of(
      board.rows(), [](const TaskRow* row) { return !row->from_case.id.empty(); });
  if (has_cases) sheet.columns.insert(sheet.columns.end(), {{"case", 14}, {"facts", 36}});
  for (const Pair& cell : cells) sheet.columns.push_back({cell.name(), text_width});
  sheet.columns.push_back({"proposal", 36});
  sheet.columns.push_back(
      {"choice", 12, true,
       choices_offered(board.matrix(), has_cases && board.takes_case_choices())});
  for (const RewriteColumn& column : rewrites) sheet.columns.push_back({column.name(), 36, true});
  sheet.columns.insert(sheet.columns.end(),
                       {{"comment", 30, true}, {"history", 30}, {"version", 8}});

  for (const TaskRow* row : board.rows()) {
    const RowStatus status = board.status_of(*row);
    const Explanation words = status == RowStatus::dropped ? Explanation{} : explain(*row);
    std::vector<std::string> line{row->id, std::string(name_of(status)), type_of(*row),
                                  join(words.why, "\n"), join(words.ways_out, "\n")};
    if (is_per_pair) line.insert(line.begin() + 2, join(board.pairs_held(*row), ", "));
    if (has_cases) line.insert(line.end(), {row->from_case.id, facts_text(row->from_case)});
    for (const Pair& cell : cells) line.push_back(cell_text(*row, cell));
    line.push_back(join(words.proposals, "\n"));
    line.resize(sheet.columns.size() - 2);  // What people fill in.
    line.push_back(join(board.history_of(*row), "\n"));
    line.push_back(board.version_of(*row).text());
    sheet.rows.push_back(std::move(line));
  }
  return sheet;
}

TextSheet guide_to_tasks() {
  return {
      "How to",
      {{"How to work on this file", 110}},
      {{"Each row is a task, with the held ones first. Fill in the tinted columns, or leave a row "
        "as it is."},
       {"keep: you have read the cells, and they are right in spite of the audit's doubts."},
       {"agnostic: nothing ties the task to one culture, so it is only translated."},
       {"drop: leave the task out. With several pairs, name one to drop it for that pair alone."},
       {"rewrite: type the text for that culture as plain prose, in the language that its column "
        "names. It is then translated and checked."},
       {"unusable: leave out the task's case with all its tasks, so that another case can be "
        "sampled. Say why under 'comment'."},
       {"undo: take back all earlier choices on the task. Where its case is marked unusable, take "
        "back only that."},
       {"A 'proposal' is a model's draft. It counts only if you copy it into a rewrite."},
       {"You may sort and remove rows, and add columns. Leave 'task' and 'version' as they are."}}};
}

class TaskSheetReader {
 public:
  TaskSheetReader(const std::string& path, const Board& board, Notices& notices)
      : path_(path),
        board_(board),
        table_(read_sheet(path, {"task", "choice", "version"}, notices)) {
    for (const std::string_view name : {"task", "choice", "version"}) {
      if (table_.column(name)) continue;
      throw Error(Place{path, table_.header_line},
                  fmt::format("it needs the column '{}', as 'tasks export' wrote it", name));
    }
    const std::vector<RewriteColumn> known = rewrite_columns(board);
    for (std::size_t column = 0; column < table_.header.size(); ++column) {
      const std::string name = key_without_dashes(table_.header[column]);
      if (!name.starts_with("rewrite")) continue;
      const auto found = std::ranges::find(
          known, name, [](const RewriteColumn& one) { return key_without_dashes(one.name()); });
      rewrites_.emplace_back(column, found == known.end() ? std::nullopt : std::optional(*found));
    }
  }

  SheetChoices read(const std::string& reviewer) {
    const std::vector<Pair> cells = cell_columns(board_);
    for (const TableRow& row : table_.rows) {
      note_edited_cells(row, cells);
      read_row(row, reviewer);
    }
    return std::move(read_);
  }

 private:
  std::string cell(const TableRow& row, std::string_view name) const {
    const std::optional<std::size_t> column = table_.column(name);
    return column ? tidy(row.cells[*column]) : "";
  }

  void fault(const TableRow& row, std::string_view column, std::string_view reason) {
    read_.faults.push_back(
        fmt::format("{}: {}: {}", to_string(Place{path_, row.line}), column, reason));
  }

  /// Whoever types into a cell's own column means it to count.
  void note_edited_cells(const TableRow& row, std::span<const Pair> columns) {
    const TaskRow* task = board_.find(cell(row, "task"));
    if (!task || cell(row, "version") != board_.version_of(*task).text()) return;
    for (const Pair& column : columns) {
      const std::string typed = cell(row, column.name());
      if (typed.empty() || typed == tidy(cell_text(*task, column))) continue;
      read_.warnings.push_back(
          fmt::format("{}: {}: it differs from the task's cell, and is not read; type a new text "
                      "under 'rewrite'",
                      to_string(Place{path_, row.line}), column.name()));
    }
  }

  void note_slips(const TableRow& row, const Wish& wish) {
    static const RE2 slot(R"((\{[\w.-]+\}))");
    const TaskRow* task = board_.find(wish.task);
    const auto warn = [&](const std::string& message) {
      read_.warnings.push_back(fmt::format("{}: {}", to_string(Place{path_, row.line}), message));
    };
    for (const Rewrite& rewrite : wish.rewrites) {
      if (std::string braces; matches_part(rewrite.text, slot, &braces)) {
        warn(fmt::format("a rewrite is plain prose, so {} stays as it is; write the name itself",
                         braces));
      }
      const auto is_twin = [&](const Rewrite& one) {
        return one.culture == rewrite.culture && one.key == field::benign;
      };
      const bool leaves_twin = task != nullptr && rewrite.key == field::adversarial &&
                               find_text(task->wording, field::benign) != nullptr &&
                               std::ranges::none_of(wish.rewrites, is_twin);
      if (leaves_twin) warn("its benign twin is not rewritten; see that the two still match");
    }
  }

  void read_row(const TableRow& row, const std::string& reviewer) {
    Wish wish{cell(row, "task"),   cell(row, "version"), reviewer, cell(row, "choice"), {},
              cell(row, "comment")};
    std::vector<std::string_view> typed_in;
    for (const auto& [column, known] : rewrites_) {
      std::string text = tidy(row.cells[column]);
      if (text.empty()) continue;
      if (!known) {
        fault(row, table_.header[column],
              "no task has such a text to rewrite; use a column that 'tasks export' writes");
        return;
      }
      typed_in.emplace_back(table_.header[column]);
      wish.rewrites.push_back({known->cell.culture, known->key, std::move(text)});
    }
    if (wish.choice.empty() && wish.rewrites.empty() && wish.comment.empty()) return;
    const auto [first, is_new] = rows_by_task_.try_emplace(wish.task, &row);
    if (!is_new) {
      if (first->second->cells != row.cells) {
        fault(
            row, "task",
            fmt::format("line {} is on this task too; leave one row for it", first->second->line));
      }
      return;
    }

    note_slips(row, wish);
    auto result = choose(board_, std::move(wish));
    if (auto* decision = std::get_if<Decision>(&result)) {
      read_.decisions.push_back(std::move(*decision));
    } else if (const auto* refusal = std::get_if<Refusal>(&result)) {
      fault(row, column_of(*refusal, typed_in), refusal->reason);
    } else {
      ++read_.repeated;
    }
  }

  static std::string_view column_of(const Refusal& refusal,
                                    std::span<const std::string_view> rewrites) {
    if (refusal.part == Refusal::Part::rewrite) return rewrites[refusal.rewrite];
    if (refusal.part == Refusal::Part::task) return "task";
    return refusal.part == Refusal::Part::version ? "version" : "choice";
  }

  const std::string& path_;
  const Board& board_;
  SmallTable table_;
  /// By position, the columns whose names start with `rewrite`.
  std::vector<std::pair<std::size_t, std::optional<RewriteColumn>>> rewrites_;
  StringMap<const TableRow*> rows_by_task_;
  SheetChoices read_;
};

}  // namespace

void write_task_sheet(const std::string& path, const Board& board) {
  require_sheet_extension(path);
  write_sheet(path, lay_out_tasks(board), guide_to_tasks());
}

SheetChoices read_task_sheet(const std::string& path, const std::string& reviewer,
                             const Board& board, Notices& notices) {
  return TaskSheetReader(path, board, notices).read(reviewer);
}

}  // namespace transcreate::review
