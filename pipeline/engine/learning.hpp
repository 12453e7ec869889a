#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/configured_stage.hpp"
#include "engine/serial_runs.hpp"

/// The first pass of a per-record stage that learns from its whole input.
namespace transcreate {

/// Gathers the distinct facts of many records.
class Lessons {
 public:
  /// Safe for many threads, since it changes nothing. Lines that are no records teach nothing.
  static std::vector<std::string> taught_by(const RecordStage& stage,
                                            std::span<const std::string_view> lines);
  void add(std::vector<std::string> facts);
  std::vector<std::string> sorted() const { return {facts_.begin(), facts_.end()}; }

 private:
  std::set<std::string> facts_;
};

/// Gives the stage the facts of a stored input, reading only chunks that it has not seen before.
void learn_from(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                const RunContext& context);

}  // namespace transcreate
