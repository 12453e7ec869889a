#include "store/version_reader.hpp"

#include "core/damage.hpp"
#include "core/strings.hpp"

namespace transcreate {

void for_each_line(PartStore& parts, const Version& version,
                   const std::function<void(std::string_view)>& visit) {
  for (const Chunk& chunk : version.chunks) {
    const std::string text = parts.load(chunk.hash);
    for (const std::string_view line : split_lines(text)) visit(line);
  }
}

void for_each_record(PartStore& parts, const Version& version,
                     const std::function<void(Record)>& visit) {
  for_each_line(parts, version, [&](std::string_view line) { visit(stored_record(line)); });
}

Record record_at(PartStore& parts, const Version& version, std::size_t position) {
  for (const Chunk& chunk : version.chunks) {
    if (position < chunk.records) {
      const std::string text = parts.load(chunk.hash);
      return stored_record(split_lines(text).at(position));
    }
    position -= chunk.records;
  }
  throw DamagedStore("lineage points past the end of " + to_string(version.ref()));
}

void for_each_entry(PartStore& parts, const Version& version,
                    const std::function<void(const PlacedEntry&)>& visit) {
  std::size_t outputs = 0;
  std::size_t entries = 0;
  for (const Digest& hash : version.parts) {
    const Part part = parts.load_part(hash);
    for (const Entry& entry : part.entries) {
      visit({part, entry, outputs, version.kind == StageKind::per_record ? entries : entry.origin});
      outputs += entry.outputs;
      ++entries;
    }
  }
}

}  // namespace transcreate
