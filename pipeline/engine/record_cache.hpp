#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/memo.hpp"
#include "engine/overview_table.hpp"
#include "engine/record_batch.hpp"
#include "store/part_store.hpp"

namespace transcreate {

struct InputLines {
  std::string text;            ///< JSON Lines.
  std::vector<Digest> inputs;  ///< The `Entry::input` of each line.

  static void members(auto& self, auto& archive) { archive(self.text, self.inputs); }
};

/// What a cache files its results under, and how it gets those that it lacks.
struct CachedWork {
  Digest key;
  Digest lookup_sources;  ///< All that the tables are made from.
  std::vector<const LookupTable*> tables;
  std::function<InputLines(const Chunk&)> load;
  std::function<std::vector<Outcome>(const BatchLines&, const RunContext&, const LookupTracking&)>
      compute;
};

/// Gives `load` and `compute`. Both arguments must outlive it.
CachedWork work_per_record(const RecordStage& stage, PartStore& parts);

/// Runs a cached stage one input chunk at a time, computing as little as it can. A chunk that was
/// seen before, and whose lookups hold, is not even read. In any other, each record or task is
/// first sought among the stage's earlier results. Safe for many threads.
class RecordCache {
 public:
  /// `inputs` must outlive it.
  RecordCache(CachedWork work, std::span<const Chunk> inputs, PartStore& parts);
  /// Gives `sink` the part of each input chunk, in order. The caller holds no core.
  void run(const RunContext& context, bool calls_providers, const SavedPartSink& sink);

  std::span<const Chunk> inputs() const { return inputs_; }
  /// For work that is done elsewhere: whether `run` has the whole chunk at hand, and if not,
  /// the lines that it would compute.
  bool has(const Chunk& input);
  InputLines missing_lines(const Chunk& input);
  /// Saves the chunk's part with these outcomes in it. The caller holds a core.
  void accept(const Chunk& input, ComputedBatch batch, const RunContext& context);

 private:
  /// What became of one record, or of one task.
  struct EarlierResult {
    const Part* part;
    std::span<const Entry> entries;
    std::size_t first_output;
  };
  /// Earlier parts, with their results by input hash, newest first.
  struct History {
    std::deque<Part> parts;
    std::unordered_map<Digest, std::vector<EarlierResult>> results;
    void add(Part part);
  };
  static constexpr std::size_t most_parts_in_memory = 512;
  class Recycler;
  struct Draft;

  SavedPart part_for(const Chunk& input, const RunContext& context);
  bool is_known_to_hold(const SavedPart& saved) const;
  bool holds(const Part& part) const;
  /// The chunk's part if one holds; those that do not go to `own`.
  std::optional<SavedPart> find(const Chunk& input, History& own);
  /// The displaced parts that may have a result for it, newest first.
  std::vector<Digest> displaced_with(const Digest& input);
  /// Gives the draft the chunk's records, and every outcome that earlier parts have for them.
  void recycle(const Chunk& input, const History& own, Draft& draft);
  /// Computes what the draft lacks, and saves it.
  SavedPart complete(const Chunk& input, Draft& draft, const RunContext& context);

  CachedWork work_;
  std::span<const Chunk> inputs_;
  LookupTables tables_;
  PartStore& parts_;
  std::unordered_map<Digest, std::vector<Digest>> parts_by_input_;
  /// Parts whose input chunk is no longer in the input: its records may have moved to another.
  std::vector<Digest> displaced_hashes_;
  std::mutex displaced_mutex_;
  /// The prefix of each of their inputs, with the part's position; sorted. Made when first needed.
  std::optional<std::vector<std::pair<std::uint64_t, std::size_t>>> displaced_inputs_;
  Memo<std::shared_ptr<const History>> displaced_{most_parts_in_memory};
  /// The note on the parts that other lookup sources made, and whose lookups hold for these too.
  Digest checked_name_;
  std::set<Digest> checked_before_;
  std::mutex checked_mutex_;
  std::set<Digest> checked_;
  /// By input chunk. They count for this run even with a failed call in them.
  std::mutex accepted_mutex_;
  std::unordered_map<Digest, Digest> accepted_;
};

/// May have a cached stage's records computed elsewhere, and put them into its cache. A per-task
/// stage gives its overview too, and any other null. It may be empty.
using Outsource = std::function<void(RecordCache& cache, const OverviewTable* overview)>;

}  // namespace transcreate
