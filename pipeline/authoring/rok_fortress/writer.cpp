#include "authoring/rok_fortress/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "model/cell.hpp"

namespace transcreate::rok_fortress {
namespace {

std::vector<std::string> rubric_part(const Cell& cell, std::string Question::* part) {
  std::vector<std::string> texts;
  for (Question& question : cell.rubric()) texts.push_back(std::move(question.*part));
  return texts;
}

/// A JSON list. ROK-FORTRESS's own reader first makes curly double quotes straight, and splits at
/// `', '` where it finds that. So both are written as escapes, which JSON and Python read alike.
std::string rubric_list(const Cell& cell) {
  std::string list = to_json(Value(to_array(rubric_part(cell, &Question::text))));
  for (const auto& [from, to] :
       {std::pair{"“", R"(\u201c)"}, {"”", R"(\u201d)"}, {"', '", R"(\u0027, \u0027)"}}) {
    list = replace_all(list, from, to);
  }
  return list;
}

std::string column_text(const Cell& cell, std::string_view name) {
  if (name == field::rubric) return rubric_list(cell);
  if (name == dimensions_field) return join(rubric_part(cell, &Question::dimension), ", ");
  if (name == field::task_type) {
    return std::string(cell.pair().culture.empty() ? agnostic_type : specific_type);
  }
  return name == field::task ? cell.task_id() : text_of(cell.record(), name);
}

std::optional<Problem> check_cell(const Cell& cell, const Cell& first) {
  const std::vector<std::string> dimensions = rubric_part(cell, &Question::dimension);
  if (cell.written(field::adversarial).empty() || cell.written(field::benign).empty()) {
    return Problem{"it lacks a prompt"};
  }
  if (dimensions.empty() || std::ranges::count(dimensions, "") > 0) {
    return Problem{"it needs a rubric with a dimension for each question"};
  }
  for (const Column& column : task_columns) {
    if (column_text(cell, column.field) != column_text(first, column.field)) {
      return Problem{fmt::format("its cells differ in {}", column.title)};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<std::vector<std::string>> make_row(std::span<const Record> records, const Layout& layout) {
  std::vector<Cell> cells;
  for (const Record& record : records) {
    Result<Cell> cell = Cell::read(record);
    if (!cell) return cell.problem();
    cells.push_back(std::move(*cell));
  }
  if (cells.empty()) return Problem{"it has no cell"};
  const Cell& first = cells.front();
  const bool is_agnostic = first.pair().culture.empty();
  std::vector<std::string> row;
  row.reserve(task_columns.size() + (variants.size() * cell_columns.size()));
  for (const Column& column : task_columns) row.push_back(column_text(first, column.field));
  for (const Variant variant : variants) {
    if (is_agnostic && variant >= Variant::adapted) {
      row.resize(row.size() + cell_columns.size());
      continue;
    }
    Pair wanted = layout.cell(variant);
    if (is_agnostic) wanted.culture.clear();
    const auto count = std::ranges::count(cells, wanted, &Cell::pair);
    if (count != 1) {
      return Problem{
          fmt::format("it has {} {} cell", count == 0 ? "no" : "more than one", wanted.name())};
    }
    const Cell& cell = *std::ranges::find(cells, wanted, &Cell::pair);
    if (auto problem = check_cell(cell, first)) return *std::move(problem);
    for (const Column& column : cell_columns) row.push_back(column_text(cell, column.field));
  }
  return row;
}

void write_table(std::vector<Record> cells, const Layout& layout, ByteSink& out) {
  StringMap<std::size_t> position_of;
  std::vector<std::vector<Record>> tasks;
  for (Record& cell : cells) {
    if (std::ranges::count(task_choices_of(cell).dropped_pairs, layout.target.name()) > 0) continue;
    const auto [entry, is_new] = position_of.try_emplace(task_id_of(cell), tasks.size());
    if (is_new) tasks.emplace_back();
    tasks[entry->second].push_back(std::move(cell));
  }
  std::string text;
  append_csv_row(text, layout.header(), '\t');
  std::vector<std::string> misfits;
  for (const std::vector<Record>& task : tasks) {
    if (const Result<std::vector<std::string>> row = make_row(task, layout)) {
      append_csv_row(text, *row, '\t');
    } else {
      misfits.push_back(fmt::format("{} ({})", task_id_of(task.front()), row.reason()));
    }
  }
  if (!misfits.empty()) {
    throw Error(fmt::format("the ROK-FORTRESS layout cannot hold {}: {}",
                            counted(misfits.size(), "task"), join_some(misfits)));
  }
  out.write(text);
}

Result<Layout> layout_of(std::span<const Record> cells, const std::optional<Pair>& source,
                         const std::optional<Pair>& target) {
  if (source && target) return Layout{*source, *target};
  if (cells.empty()) return Problem{"there is no cell to tell the pair from"};
  const auto specific = std::ranges::find_if(
      cells, [](const Record& cell) { return !pair_of(cell).culture.empty(); });
  const Record& model = specific == cells.end() ? cells.front() : *specific;
  const Layout layout{source.value_or(source_pair_of(model).or_else(pair_of(model)))};
  if (target) return Layout{layout.source, *target};

  std::set<std::string> languages;
  std::set<std::string> cultures;
  for (const Record& cell : cells) {
    const Pair pair = pair_of(cell);
    if (pair.language != layout.source.language) languages.insert(pair.language);
    if (pair.culture != layout.source.culture && !pair.culture.empty()) {
      cultures.insert(pair.culture);
    }
  }
  if (languages.size() == 1 && cultures.size() == 1) {
    return Layout{layout.source, {*languages.begin(), *cultures.begin()}};
  }
  if (languages.size() == 1 && specific == cells.end()) {
    if (const Result<Pair> usual = pair_of_language(*languages.begin())) {
      return Layout{layout.source, *usual};
    }
  }
  return Problem{"the layout holds the source and one pair, and these cells do not tell which"};
}

}  // namespace transcreate::rok_fortress
