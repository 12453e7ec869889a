#include "stages/ingest/layouts.hpp"

#include <algorithm>

#include "authoring/rubric_field.hpp"
#include "model/task.hpp"

namespace transcreate::ingest {
namespace {

std::vector<Record> only(Record record) {
  std::vector<Record> records;
  records.push_back(std::move(record));
  return records;
}

}  // namespace

std::optional<Problem> RowShaper::check(const std::vector<std::string>& header) const {
  if (options_->layout != Layout::rok_fortress) return std::nullopt;
  std::vector<std::string> names = header;
  for (const auto& [field, column] : options_->columns) names.push_back(field);
  const Result<rok_fortress::Reader> reader = rok_fortress::Reader::open(names, *matrix_);
  return reader ? std::nullopt : std::optional(reader.problem());
}

Result<std::vector<Record>> RowShaper::shape(Record& row) {
  if (options_->layout == Layout::cases) return only(std::move(row));
  Result<std::vector<Record>> shaped =
      options_->layout == Layout::tasks ? shape_task(row) : shape_cells(row);
  if (!shaped) return shaped;
  // A later stage would find the same fault, but could not name its file and line.
  for (const Record& record : *shaped) {
    if (const Result<Task> task = Task::read(record); !task) return task.problem();
  }
  return shaped;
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
