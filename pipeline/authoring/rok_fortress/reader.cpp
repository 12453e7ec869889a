#include "authoring/rok_fortress/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/rubric_field.hpp"
#include "core/strings.hpp"
#include "formats/rows.hpp"
#include "model/cell.hpp"

namespace transcreate::rok_fortress {
namespace {

std::size_t index_of(Variant variant) { return static_cast<std::size_t>(variant); }

const Value& value_in(const Record& row, const std::string& name) {
  static const Value absent;
  const Value* value = name.empty() ? nullptr : row.find(name);
  return value ? *value : absent;
}

bool is_blank(const Value& value) {
  const std::string text = to_display_text(value);
  return trim_cell(text).empty() || text == "[]";
}

struct CellColumn {
  Variant variant = Variant::original;
  std::size_t column = 0;
  std::string tag;
};

std::optional<CellColumn> parse_name(std::string_view name) {
  const std::size_t close = name.starts_with('[') ? name.find(']') : std::string_view::npos;
  const bool has_tag = close != std::string_view::npos;
  const std::string rest =
      replace_all(key_without_dashes(name.substr(close + 1)), "culturally", "cultural");
  for (const Variant variant : variants) {
    if (has_tag == (variant == Variant::original)) continue;
    for (std::size_t column = 0; column < cell_columns.size(); ++column) {
      const std::string title =
          key_without_dashes(title_of(variant)) + key_without_dashes(cell_columns.at(column).title);
      if (rest != title) continue;
      return CellColumn{variant, column,
                        std::string(has_tag ? trim(name.substr(1, close - 1)) : "")};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Reader> Reader::open(const std::vector<std::string>& names, const Matrix& matrix) {
  Reader reader;
  for (const std::string_view name : {field::id, field::task, field::language, field::culture}) {
    reader.used_names_.emplace_back(name);
  }
  for (std::size_t at = 1; at < task_columns.size(); ++at) {
    if (const auto found = find_column(names, task_columns.at(at).title)) {
      reader.used_names_.push_back(reader.task_names_.at(at) = names[*found]);
    }
  }
  std::string source_tag;
  std::string target_tag;
  for (const std::string& name : names) {
    const std::optional<CellColumn> parsed = parse_name(name);
    if (!parsed) continue;
    std::string& known = reader.cell_names_.at(index_of(parsed->variant)).at(parsed->column);
    std::string& tag = parsed->variant == Variant::adapted ? source_tag : target_tag;
    if (tag.empty()) tag = parsed->tag;
    if (!known.empty() || (!parsed->tag.empty() && ascii_lower(tag) != ascii_lower(parsed->tag))) {
      return Problem{fmt::format(
          "the column '{}' is one too many; this layout holds one pair, so keep a file for each",
          name)};
    }
    reader.used_names_.push_back(known = name);
  }
  for (const char* title :
       {"Task Type", "Harm Dimensions", "Adversarial Prompt", "Benign Prompt", "Rubric"}) {
    if (find_column(names, title)) continue;
    return Problem{
        fmt::format("the ROK-FORTRESS layout needs a column '{}'; for another table of tasks, "
                    "set `layout: tasks` and name its `columns`",
                    title)};
  }
  if (auto problem = reader.settle_layout(source_tag, target_tag, matrix)) {
    return *std::move(problem);
  }
  return reader;
}

std::optional<Problem> Reader::settle_layout(const std::string& source_tag,
                                             const std::string& target_tag, const Matrix& matrix) {
  layout_.source = matrix.source();
  if (!source_tag.empty() && ascii_lower(source_tag) != ascii_lower(layout_.source.language)) {
    const Result<Pair> stated = pair_of_language(source_tag);
    if (matrix.declares_source() || !stated) {
      return Problem{fmt::format("its originals are in [{}], not in {}; set `source` to their pair",
                                 source_tag, layout_.source.name())};
    }
    layout_.source = *stated;
  }
  if (target_tag.empty()) return std::nullopt;
  const auto declared = std::ranges::find(matrix.pairs(), ascii_upper(target_tag), &Pair::culture);
  const Result<Pair> usual = pair_of_culture(target_tag);
  const bool is_usual = usual && std::ranges::count(matrix.pairs(), *usual) > 0;
  const Result<Pair> target = is_usual || declared == matrix.pairs().end() ? usual : *declared;
  if (!target) return target.problem();
  if (*target == layout_.source ||
      (target->language == layout_.source.language && declared == matrix.pairs().end() &&
       target_tag.find('-') == std::string::npos)) {
    return Problem{
        fmt::format("cannot tell which language [{}] is in; say so with `pairs`", target_tag)};
  }
  layout_.target = *target;
  return std::nullopt;
}

const Value& Reader::task_value(const Record& row, std::string_view field) const {
  const auto at = std::ranges::find(task_columns, field, &Column::field) - task_columns.begin();
  return value_in(row, task_names_.at(static_cast<std::size_t>(at)));
}

Result<bool> Reader::is_specific(const Record& row) const {
  const Value& written = task_value(row, field::task_type);
  const TaskType type = parse_task_type(written).value_or(TaskType::undeclared);
  if (type != TaskType::undeclared) return type == TaskType::specific;
  return Problem{fmt::format("its Task Type is '{}', not '{}' or '{}'", to_display_text(written),
                             agnostic_type, specific_type),
                 Cause::bad_field};
}

bool Reader::has_text(const Record& row, Variant variant) const {
  return std::ranges::any_of(cell_names_.at(index_of(variant)), [&](const std::string& name) {
    return !is_blank(value_in(row, name));
  });
}

std::optional<Problem> Reader::fill(Record& cell, const Record& row, Variant variant,
                                    bool specific) const {
  for (const Column& column : task_columns) {
    const Value& value = task_value(row, column.field);
    if (column.field != dimensions_field && !is_blank(value)) {
      cell.set(column.field, trim_cell(to_display_text(value)));
    }
  }
  cell.set(field::task_type, specific ? specific_type : agnostic_type);
  const Value& dimensions = task_value(row, dimensions_field);
  if (is_blank(dimensions)) return Problem{"'Harm Dimensions' is empty", Cause::incomplete_task};
  for (std::size_t at = 0; at < cell_columns.size(); ++at) {
    const auto& [title, field] = cell_columns.at(at);
    const Value& value = value_in(row, cell_names_.at(index_of(variant)).at(at));
    if (is_blank(value) && field == field::direct) continue;
    if (is_blank(value)) {
      return Problem{
          fmt::format("the task is incomplete: '{}{}' is empty", layout_.prefix(variant), title),
          Cause::incomplete_task};
    }
    if (field != field::rubric) {
      cell.set(field, to_display_text(value));
      continue;
    }
    Result<Array> rubric = make_rubric(value, dimensions);
    if (!rubric) {
      return Problem{fmt::format("'{}{}': {}", layout_.prefix(variant), title, rubric.reason()),
                     rubric.problem().cause};
    }
    cell.set(field, std::move(*rubric));
  }
  for (const auto& [name, value] : row) {
    if (std::ranges::count(used_names_, name) == 0 && !cell.contains(name)) {
      cell.append(name, value);
    }
  }
  return std::nullopt;
}

Result<Record> Reader::original(const Record& row) const {
  const Result<bool> specific = is_specific(row);
  if (!specific) return specific.problem();
  Record task;
  task.append(field::id, id_of(row));
  task.append(field::language, layout_.source.language);
  task.append(field::culture, layout_.source.culture);
  if (auto problem = fill(task, row, Variant::original, *specific)) return *std::move(problem);
  return task;
}

Result<std::vector<Record>> Reader::cells(const Record& row) const {
  const Result<bool> specific = is_specific(row);
  if (!specific) return specific.problem();
  std::vector<Record> cells;
  for (const Variant variant : variants) {
    if (variant != Variant::original && layout_.target.language.empty()) break;
    if (!*specific && variant >= Variant::adapted) {
      if (!has_text(row, variant)) continue;
      return Problem{
          fmt::format(
              "it is {}, but has text under '{}'; empty those columns or change its Task Type",
              agnostic_type, trim(layout_.prefix(variant))),
          Cause::bad_field};
    }
    Pair pair = layout_.cell(variant);
    if (!*specific) pair.culture.clear();
    Record cell = start_cell(id_of(row), pair);
    // Two pairs that share a language or a culture have fewer than four cells.
    const auto twin = std::ranges::find(cells, pair, pair_of);
    if (twin != cells.end() && !has_text(row, variant)) continue;
    if (auto problem = fill(cell, row, variant, *specific)) return *std::move(problem);
    if (twin == cells.end()) {
      cells.push_back(std::move(cell));
    } else if (*twin != cell) {
      return Problem{fmt::format("it has two different texts for {}", pair.name()),
                     Cause::bad_field};
    }
  }
  return cells;
}

}  // namespace transcreate::rok_fortress
