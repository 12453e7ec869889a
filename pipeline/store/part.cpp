#include "store/part.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/packing.hpp"
#include "text/unicode.hpp"

namespace transcreate {

bool is_place_to_cut(std::size_t records, const Digest& hash, std::size_t step) {
  constexpr std::size_t fewest_records = 64;
  constexpr std::size_t one_cut_in = 128;
  return records >= fewest_records && hash.prefix() % one_cut_in < step;
}

ChunkStarts::ChunkStarts(std::span<const Chunk> chunks) {
  for (const Chunk& chunk : chunks) starts_.push_back(starts_.back() + chunk.records);
}

ChunkStarts::Location ChunkStarts::locate(std::size_t position) const {
  const auto start = std::ranges::upper_bound(starts_, position) - 1;
  return {static_cast<std::size_t>(start - starts_.begin()), position - *start};
}

Removal Removal::reject(Cause cause, std::string_view reason, std::string_view record) {
  return {Kind::reject, std::string(code_of(cause)), repair_utf8(reason), repair_utf8(record)};
}

Removal Removal::drop(Cause cause, std::string_view reason, const Value& id,
                      std::string_view detail) {
  return {Kind::drop, std::string(code_of(cause)), repair_utf8(reason),
          repair_utf8(to_json(Object{{"id", id}})), repair_utf8(detail)};
}

std::string pack_part(const Part& part) { return pack(part); }

Part unpack_part(std::string_view bytes) { return unpack<Part>(bytes); }

bool PartBuilder::add_output(std::string_view json, const Digest& hash) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;

  fresh_.part.outputs.push_back(hash);
  if (open_records_ == 0) open_text_.reserve(std::min(bytes_expected_, most_bytes));
  bytes_expected_ -= std::min(bytes_expected_, json.size() + 1);
  open_text_.append(json).push_back('\n');
  ++open_records_;
  const bool cut = is_place_to_cut(open_records_, hash) || open_text_.size() >= most_bytes;
  if (cut) end_chunk();
  return cut;
}

FreshPart PartBuilder::finish() {
  if (open_records_ > 0) end_chunk();
  return std::exchange(fresh_, {});
}

void PartBuilder::end_chunk() {
  KeyHasher hasher("chunk");
  for (const Digest& hash : std::span(fresh_.part.outputs).last(open_records_)) hasher.add(hash);
  fresh_.part.chunks.push_back({hasher.finish(), std::exchange(open_records_, 0)});
  fresh_.chunk_texts.push_back(std::exchange(open_text_, {}));
}

}  // namespace transcreate
