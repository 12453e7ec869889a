#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/configured_stage.hpp"
#include "engine/record_cache.hpp"

namespace transcreate {

/// What the shards of one folder have in common.
struct ShardTask {
  Digest identity;  ///< See `shard_identity`.
  std::string stage;
  std::vector<std::string> overrides;
  std::vector<std::string> facts;  ///< What the stage has learnt from its whole input.
  std::vector<std::string> decisions;
  std::string overview;  ///< Of a per-task stage, as JSON.
  std::size_t shards = 0;
  std::map<std::string, std::size_t> calls_made;  ///< By provider, in the run's earlier stages.
  std::size_t run = 0;  ///< Rises when a later run picks the shards up, with a new call budget.

  bool gives_same_results_as(const ShardTask& other) const {
    return identity == other.identity && facts == other.facts && decisions == other.decisions &&
           overview == other.overview;
  }
  static void members(auto& self, auto& archive) {
    archive(self.identity, self.stage, self.overrides, self.shards, self.facts, self.decisions,
            self.overview, self.calls_made, self.run);
  }
};

/// Equal where two processes would compute the same, and can read each other's files.
Digest shard_identity(const StageHashes& hashes);

/// A block of a shard's input: the records of one chunk that have no cached result.
struct ShardBatch {
  Chunk chunk;
  InputLines lines;

  static void members(auto& self, auto& archive) { archive(self.chunk, self.lines); }
};

/// A block of a shard's output.
struct ShardResult {
  struct Use {
    std::string provider;
    ProviderUse use;

    static void members(auto& self, auto& archive) {
      archive(self.provider, self.use.calls, self.use.input_tokens, self.use.output_tokens);
    }
  };

  Digest identity;
  Chunk chunk;
  ComputedBatch batch;
  std::vector<Use> calls;  ///< Since the block before.

  static void members(auto& self, auto& archive) {
    archive(self.identity, self.chunk, self.batch, self.calls);
  }
};

/// The files through which a submitter and the workers of one stage talk. Each appears whole.
class ShardFolder {
 public:
  /// A shard's files are `N.in` until it is merged, `N.out` once it is done, and `N.log`.
  /// `N.error` holds a cause that another try would not cure.
  static constexpr std::string_view input = ".in";
  static constexpr std::string_view output = ".out";
  static constexpr std::string_view error = ".error";
  static constexpr std::string_view log = ".log";

  explicit ShardFolder(std::string path) : path_(std::move(path)) {}

  const std::string& path() const { return path_; }
  std::string file(std::size_t shard, std::string_view ending) const;
  /// The shards that have such a file. Listing, unlike `stat`, gets past NFS's cache of misses.
  std::set<std::size_t> shards_with(std::string_view ending) const;
  void remove(std::size_t shard, std::string_view ending) const;

  /// Nothing where there is none, or none that this program can read.
  std::optional<ShardTask> task() const;
  void set_task(const ShardTask& task) const;

  /// Makes it, for its owner alone.
  void create() const;
  /// As far as it can: a network disk keeps a file that a job still has open.
  void erase() const;

 private:
  std::string path_;
};

/// The names in a folder; none where it is absent.
std::vector<std::string> names_in(const std::string& folder);

}  // namespace transcreate
