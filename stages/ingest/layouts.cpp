#include "stages/ingest/layouts.hpp"

#include <algorithm>

#include "authoring/rubric_field.hpp"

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
  return options_->layout == Layout::tasks ? shape_task(row) : shape_cells(row);
}

Result<std::vector<Record>> RowShaper::shape_task(Record& row) const {
  if (trim_cell(row.text("adversarial")).empty()) {
    return Problem{
        "it has no adversarial prompt; name its column, as in `columns: {adversarial: prompt}`"};
  }
  const auto value_of = [&row](std::string_view field) {
    return row.contains(field) ? *row.find(field) : Value();
  };
  Result<Array> rubric = make_rubric(value_of("rubric"), value_of("dimensions"));
  if (!rubric) return rubric.problem();
  row.erase("dimensions");
  if (rubric->empty()) {
    row.erase("rubric");
  } else {
    row.set("rubric", std::move(*rubric));
  }
  for (const char* field : {"benign", "direct"}) {
    if (trim_cell(to_display_text(value_of(field))).empty()) row.erase(field);
  }
  if (row.text("language").empty()) row.set("language", matrix_->source().language);
  if (!row.contains("culture")) row.set("culture", matrix_->source().culture);
  if (row.text("culture").empty()) row.set("culture", nullptr);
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
