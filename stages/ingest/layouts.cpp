#include "stages/ingest/layouts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/rubric_field.hpp"
#include "model/task.hpp"
#include "stages/ingest/mold_columns.hpp"
#include "stages/ingest/own_molds.hpp"

namespace transcreate::ingest {
namespace {

std::vector<Record> only(Record record) {
  std::vector<Record> records;
  records.push_back(std::move(record));
  return records;
}

}  // namespace

std::optional<Problem> RowShaper::check(const std::vector<std::string>& header) const {
  if (std::optional<Problem> problem = check_mold_columns(header)) return problem;
  if (options_->layout != Layout::rok_fortress) return std::nullopt;
  std::vector<std::string> names = header;
  for (const auto& [field, column] : options_->columns) names.push_back(field);
  const Result<rok_fortress::Reader> reader = rok_fortress::Reader::open(names, *matrix_);
  return reader ? std::nullopt : std::optional(reader.problem());
}

Result<std::vector<Record>> RowShaper::shape(Record& row) {
  const bool is_as_given = options_->layout == Layout::cases;
  if (is_as_given && !has_mold_columns(row)) return only(std::move(row));
  const auto by_layout = [&]() -> Result<std::vector<Record>> {
    if (is_as_given) return only(row);
    return options_->layout == Layout::tasks ? shape_task(row) : shape_cells(row);
  };
  Result<std::vector<Record>> shaped = by_layout();
  if (!shaped) return shaped;
  for (Record& record : *shaped) {
    if (std::optional<Problem> problem = finish(record)) return *std::move(problem);
  }
  return shaped;
}

std::optional<Problem> RowShaper::finish(Record& record) {
  const bool is_cell = options_->layout == Layout::rok_fortress && !options_->originals;
  if (auto problem = is_cell ? std::nullopt : gather_mold_columns(record)) return problem;
  // A later stage would find the same fault, but could not name its file and line.
  const Result<Task> task = Task::read(record);
  if (!task) return task.problem();
  if (std::optional<Problem> problem = check_own_molds(*task)) return problem;
  for (const OwnMold& own : task->own_molds()) cultures_with_molds_.insert(own.culture);
  return std::nullopt;
}

void RowShaper::report_to(Report& report) const {
  if (matrix_->pairs().empty()) return;
  const std::vector<std::string> cultures = matrix_->cultures(matrix_->source().culture);
  for (const std::string& culture : cultures_with_molds_) {
    if (std::ranges::count(cultures, culture) > 0) continue;
    report.warnings.push_back(
        fmt::format("no pair has the culture {}, so its own molds are not used", culture));
  }
}

Result<std::vector<Record>> RowShaper::shape_task(Record row) const {
  if (trim_cell(row.text(field::adversarial)).empty()) {
    return Problem{
        "it has no adversarial prompt; name its column, as in `columns: {adversarial: prompt}`",
        Cause::incomplete_task};
  }
  Result<Array> rubric = make_rubric(field_of(row, field::rubric), field_of(row, "dimensions"));
  if (!rubric) return rubric.problem();
  row.erase("dimensions");
  if (rubric->empty()) {
    row.erase(field::rubric);
  } else {
    row.set(field::rubric, std::move(*rubric));
  }
  for (const std::string_view name : {field::benign, field::direct}) {
    if (trim_cell(text_of(row, name)).empty()) row.erase(name);
  }
  const Pair stated = pair_of(row);
  if (stated.language.empty()) row.set(field::language, matrix_->source().language);
  if (!row.contains(field::culture)) {
    row.set(field::culture, matrix_->source().culture);
  } else if (stated.culture.empty()) {
    row.set(field::culture, nullptr);
  }
  return only(std::move(row));
}

Result<std::vector<Record>> RowShaper::shape_cells(const Record& row) {
  if (!reader_ || !std::ranges::equal(row, names_, {}, &Field::name)) {
    std::vector<std::string> names;
    for (const Field& field : row) names.push_back(field.name);
    Result<rok_fortress::Reader> reader = rok_fortress::Reader::open(names, *matrix_);
    if (!reader) return reader.problem();
    reader_ = std::move(*reader);
    names_ = std::move(names);
  }
  if (!options_->originals) return reader_->cells(row);
  Result<Record> task = reader_->original(row);
  if (!task) return task.problem();
  return only(std::move(*task));
}

}  // namespace transcreate::ingest
