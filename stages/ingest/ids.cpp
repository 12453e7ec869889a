#include "stages/ingest/ids.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/rows.hpp"
#include "model/fields.hpp"
#include "transcreate/digest.hpp"

namespace transcreate::ingest {

/// The order and spelling of the headers and any empty cells leave the id as it is, so that it
/// survives a trip through a spreadsheet.
std::string Ids::content_id(const Record& record) {
  if (!std::ranges::equal(record, last_names_, {}, &Field::name)) {
    last_names_.clear();
    columns_.clear();
    for (const Field& field : record) {
      columns_.push_back({column_key(field.name), last_names_.size()});
      last_names_.push_back(field.name);
    }
    std::ranges::sort(columns_);
  }
  KeyHasher hasher("case-id/1");
  for (const Column& column : columns_) {
    const Value& value = record.begin()[column.position].value;
    const std::string other = value.if_text() ? std::string() : to_display_text(value);
    const std::string_view text = trim(value.if_text() ? value.text() : other);
    if (!text.empty()) hasher.add(column.key).add(text);
  }
  return fmt::format("{}{:012x}", prefix_, hasher.finish().prefix() >> 16U);
}

void Ids::grow() {
  std::vector<Slot> larger(2 * slots_.size());
  for (const Slot& slot : slots_) {
    if (slot.entry == 0) continue;
    std::size_t at = slot.hash & (larger.size() - 1);
    while (larger[at].entry != 0) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

Ids::Entry* Ids::claim(std::string_view id, const Place& place) {
  if (2 * entries_.size() > slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(StringHash()(id));
  std::size_t at = hash & (slots_.size() - 1);
  for (; slots_[at].entry != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].hash != hash) continue;
    Entry& entry = entries_[slots_[at].entry];
    const std::size_t begin = entries_[slots_[at].entry - 1].id_end;
    if (std::string_view(ids_).substr(begin, entry.id_end - begin) == id) return &entry;
  }
  if (files_.empty() || files_.back() != place.file) files_.push_back(place.file);
  ids_ += id;
  slots_[at] = {hash, static_cast<std::uint32_t>(entries_.size())};
  entries_.push_back({ids_.size(), place.line, static_cast<std::uint32_t>(files_.size() - 1)});
  return nullptr;
}

std::optional<Problem> Ids::settle(Record& record, const Place& place) {
  if (!record.contains(field::id)) {
    const std::string base = content_id(record);
    std::string id = base;
    while (Entry* first = claim(base, place)) {
      id = fmt::format("{}-{}", base, ++first->twins + 1);
      if (!claim(id, place)) break;
    }
    record.append(field::id, std::move(id));
    std::ranges::rotate(record, record.end() - 1);
    return std::nullopt;
  }
  Value& value = *record.find(field::id);
  if (value.if_array() || value.if_object()) {
    return Problem{"its id is neither text nor a number", Cause::no_id};
  }
  const std::string id(trim_cell(to_display_text(value)));
  if (id.empty()) {
    return Problem{"its id is empty; fill it in, or set `make_ids: true`", Cause::no_id};
  }
  value = id;

  const Entry* first = claim(id, place);
  if (!first) return std::nullopt;
  const std::string& file = files_[first->file];
  return Problem{fmt::format("duplicate id '{}', first used on line {}{}; correct one of them, or "
                             "set `make_ids: true`",
                             id, first->line, file == place.file ? "" : " of " + file),
                 Cause::duplicate_id};
}

}  // namespace transcreate::ingest
