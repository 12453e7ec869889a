#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/strings.hpp"
#include "engine/record_batch.hpp"
#include "store/part_store.hpp"

namespace transcreate {

/// A chunk's JSON Lines. Its lines point into it, so it never moves.
class LoadedChunk : public Interface {
 public:
  explicit LoadedChunk(std::string text) : text_(std::move(text)), lines_(split_lines(text_)) {}
  std::string_view line(std::size_t number) const { return lines_.at(number); }

 private:
  std::string text_;
  std::vector<std::string_view> lines_;
};

/// Turns the entries of saved parts back into outcomes, loading each chunk once.
class OutcomeReader {
 public:
  explicit OutcomeReader(PartStore& parts) : parts_(parts) {}
  /// `first_output` counts within the part. The outcome's lookups are added to `lookups`.
  Outcome read(const Part& part, const Entry& entry, std::size_t first_output, LookupList& lookups);

 private:
  std::string_view line_of(const Part& part, std::size_t position);

  PartStore& parts_;
  std::unordered_map<Digest, LoadedChunk> chunks_;
};

}  // namespace transcreate
