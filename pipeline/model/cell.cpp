#include "model/cell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "model/field_values.hpp"
#include "model/mold_id.hpp"
#include "text/locale_data.hpp"

namespace transcreate {
namespace {

/// A finished prompt's mold is gone from its cells. The original's gives every language one id.
void note_mold(const Task& task, Record& cell) {
  if (!task.has_molds() || task.shared_texts().empty() || !mold_id_of(cell).empty()) return;
  const Text* adversarial = find_text(task.shared_texts(), field::adversarial);
  const Text& prompt = adversarial ? *adversarial : task.shared_texts().front();
  const std::optional<SourceText> original = task.source_of(prompt.key());
  cell.set(field::mold_id, mold_id_for(original ? original->text : prompt.written()));
}

/// Where a culture's own mold took a shared text's place, the cell has the own mold's readers.
void credit_readers_of_own_mold(const Task& task, std::string_view culture, Record& cell) {
  const std::optional<ReviewNote>& review = task.review();
  if (!review || review->readers.empty()) return;
  Object& readers = map_in(map_in(cell, field::review), "readers");
  for (const Text& shared : task.shared_texts()) {
    const std::string own = shared.key().in_culture(culture).str();
    if (!find_text(task.texts(), own)) continue;
    const Value* people = readers.find(own);
    readers.set(shared.key().str(), people ? *people : Array());
  }
}

}  // namespace

Result<Cell> Cell::read(Record record) {
  Cell cell(std::move(record));
  if (std::optional<Problem> problem = cell.read_task_fields()) return *std::move(problem);
  if (cell.has_molds()) {
    return Problem{"its texts are molds, which still have slots; put a fill stage before this one",
                   Cause::bad_slot};
  }
  return cell;
}

Cell Cell::make(const Task& task, Filling filling) {
  constexpr std::array not_carried{
      field::id,    field::task,         field::language,         field::culture,    field::slots,
      field::molds, field::source_texts, field::source_languages, field::obfuscation};
  constexpr std::size_t most_added = 6;
  const Pair& pair = filling.pair;
  Record record = start_cell(task.task_id(), pair);
  record.reserve(task.record().size() + most_added);
  for (const auto& [name, value] : task.record()) {
    if (std::ranges::count(not_carried, name) == 0) record.append(name, value);
  }
  if (!pair.culture.empty()) record.set(field::source_culture, filling.source_culture);
  for (std::size_t i = 0; i < filling.texts.size(); ++i) {
    locate(record, task.shared_texts()[i].key()) = std::move(filling.texts[i]);
  }
  if (!filling.entities.empty()) record.set(field::entities, to_object(filling.entities));
  if (task.own_mold(pair.culture)) {
    record.set(field::own_mold, true);
    credit_readers_of_own_mold(task, pair.culture, record);
  }
  note_mold(task, record);
  // A cell may stay in the cache while ICU is upgraded, so only the cell can say which wrote it.
  if (!task.slots().empty()) record.set(field::locale_data, locale_data_version());
  // Each field that can be at fault comes from the task, which was read.
  return std::move(*read(std::move(record)));
}

bool Cell::has_own_mold() const {
  return parse_flag(field_of(record(), field::own_mold)).value_or(false);
}

Record start_cell(std::string_view task, const Pair& pair) {
  Record record;
  if (!task.empty()) {
    record.append(field::id, cell_id(task, pair));
    record.append(field::task, task);
  }
  record.append(field::language, pair.language);
  record.append(field::culture, pair.culture.empty() ? Value() : Value(pair.culture));
  return record;
}

std::string cell_id(std::string_view task, const Pair& pair) {
  return fmt::format("{}/{}", task, pair.name());
}

}  // namespace transcreate
