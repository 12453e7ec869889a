#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "crypto/sha256.hpp"
#include "engine/serial_runs.hpp"
#include "model/prompt_run.hpp"
#include "store/version.hpp"

namespace transcreate {

/// Sums a stage's parts, taken in order, into a version's hash, counts and report. None of these
/// depends on where the parts were cut.
class VersionBuilder {
 public:
  void add(const SavedPart& saved);
  Version finish(const CachedStage& stage);
  Version finish(SerialResult result);

 private:
  struct Counter {
    Tally tally;
    std::unordered_map<std::uint64_t, std::string> first_ids;
  };

  void add(const DropTotal& drops);
  void add(const MarkTotal& marks);
  Version seal();

  Version version_;
  Sha256 records_;
  Sha256 rejects_;
  std::map<std::string, Counter> counters_;
  std::map<std::string, std::size_t> warnings_;
  std::map<std::string, BlockCounts> blocks_;  // By provider.
};

}  // namespace transcreate
