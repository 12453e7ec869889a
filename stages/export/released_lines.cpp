#include "stages/export/released_lines.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "model/fields.hpp"
#include "stages/export/released_fields.hpp"

namespace transcreate::exporting {
namespace {

struct ChunkLines {
  struct Line {
    std::size_t fields = 0;  ///< A position in `field_lists`.
    std::string id;
    std::string json;

    static void members(auto& self, auto& archive) { archive(self.fields, self.id, self.json); }
  };

  std::vector<ReleasedLine::Fields> field_lists;
  std::vector<Line> lines;

  static void members(auto& self, auto& archive) { archive(self.field_lists, self.lines); }
};

ChunkLines release_chunk(const InputBlock& chunk, const std::vector<std::string>& fields) {
  ChunkLines made;
  ReleasedLine::Fields own;
  const std::function<bool(std::string_view)> is_needed = [&](std::string_view name) {
    own.of_record.emplace_back(name);
    return name == field::id || bears_on_released_fields(name, fields);
  };
  const std::string text = chunk.load();
  for (const std::string_view line : split_lines(text)) {
    own.of_record.clear();
    own.released.clear();
    const Record record = pick_fields(line, is_needed);
    const Record released = released_fields(record, fields);
    for (const Field& field : released) own.released.push_back(field.name);
    auto list = std::ranges::find(made.field_lists, own);
    if (list == made.field_lists.end()) list = made.field_lists.insert(list, own);
    made.lines.push_back({static_cast<std::size_t>(list - made.field_lists.begin()),
                          to_json(field_of(record, field::id)), to_json(released)});
  }
  return made;
}

}  // namespace

std::string ReleasedLine::with_canary(const std::string& canary) const {
  if (fields.released.empty() || std::ranges::count(fields.released, field::canary) > 0) {
    Record record = stored_record(json);
    record.set(field::canary, canary);
    return to_json(record);
  }
  // Two objects become one where the first one's brace and the second one's meet.
  const std::string last_field = to_json(Object{{std::string(field::canary), canary}});
  std::string whole;
  whole.reserve(json.size() + last_field.size());
  whole.append(json).back() = ',';
  whole.append(last_field, 1);
  return whole;
}

Record ReleasedLine::stub() const { return {{std::string(field::id), *parse_json(id)}}; }

void for_each_released_line(ProjectRun& run, const std::vector<std::string>& fields,
                            const std::function<void(const ReleasedLine&)>& visit) {
  const auto make = [&](const InputBlock& chunk) { return release_chunk(chunk, fields); };
  const auto take = [&](const ChunkLines& chunk, std::span<const std::size_t> positions) {
    for (std::size_t at = 0; at < positions.size(); ++at) {
      const ChunkLines::Line& line = chunk.lines.at(at);
      visit({positions[at], line.id, line.json, chunk.field_lists.at(line.fields)});
    }
  };
  run.for_each_chunk(run.noting(note_name("released lines/1").add(pack(fields)), make, take));
}

}  // namespace transcreate::exporting
