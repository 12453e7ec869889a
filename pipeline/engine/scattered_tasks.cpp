#include "engine/scattered_tasks.hpp"

#include <utility>

namespace transcreate {

RecordGatherer::RecordGatherer(PartStore& parts, std::span<const Chunk> chunks, bool keeps_chunks)
    : parts_(parts),
      chunks_(chunks),
      starts_(chunks),
      keeps_chunks_(keeps_chunks),
      kept_(chunks.size()) {}

std::string RecordGatherer::gather(std::span<const std::size_t> positions) {
  std::map<std::size_t, std::size_t> wanted;
  for (const std::size_t position : positions) ++wanted[starts_.locate(position).chunk];
  std::map<std::size_t, std::shared_ptr<const LoadedChunk>> loaded;
  for (const auto& [chunk, records] : wanted) loaded[chunk] = open(chunk, records);
  std::vector<std::string_view> lines;
  for (const std::size_t position : positions) {
    const auto [chunk, line] = starts_.locate(position);
    lines.push_back(loaded[chunk]->line(line));
  }
  lines.emplace_back();
  return join(lines, "\n");
}

std::shared_ptr<const LoadedChunk> RecordGatherer::open(std::size_t chunk,
                                                        std::size_t records_to_read) {
  const auto load = [&] { return std::make_shared<LoadedChunk>(parts_.load(chunks_[chunk].hash)); };
  if (!keeps_chunks_) return latest_.get(chunks_[chunk].hash.view(), load);
  const std::scoped_lock lock(mutex_);
  KeptChunk& kept = kept_[chunk];
  if (!kept.loaded) kept.loaded = load();
  kept.records_read += records_to_read;
  return kept.records_read == chunks_[chunk].records ? std::move(kept.loaded) : kept.loaded;
}

InputOrder::InputOrder(PartStore& parts, std::span<const Chunk> chunks, SavedPartSink sink)
    : parts_(parts), chunks_(chunks), starts_(chunks), sink_(std::move(sink)) {}

void InputOrder::add(const Part& part, std::span<const std::size_t> positions) {
  OutcomeReader reader(parts_);
  std::size_t first_output = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const auto [chunk, line] = starts_.locate(positions[i]);
    OpenPart& open = open_[chunk];
    open.outcomes.resize(chunks_[chunk].records);
    open.outcomes[line] = reader.read(part, part.entries[i], first_output, open.lookups);
    ++open.filled;
    first_output += part.entries[i].outputs;
  }
  pass_on_full_parts();
}

void InputOrder::pass_on_full_parts() {
  while (open_.contains(next_) && open_[next_].filled == chunks_[next_].records) {
    OpenPart full = std::move(open_.extract(next_++).mapped());
    FreshPart fresh = make_part(std::move(full.outcomes));
    fresh.part.lookups = full.lookups.all();
    sink_({parts_.save(fresh, std::nullopt), summarize_part(fresh.part)});
  }
}

}  // namespace transcreate
