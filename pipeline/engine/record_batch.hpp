#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "engine/lookup_tables.hpp"
#include "engine/run_context.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

/// What a cached stage made of one input.
struct Outcome {
  Entry entry;
  std::string lines;  ///< Its records as JSON Lines.

  static void members(auto& self, auto& archive) {
    archive(self.entry, self.lines);
    Entry::causes(self.entry, archive);
  }
};

/// Outcomes that another process computed, each with the hash of its input.
struct ComputedBatch {
  std::vector<Outcome> outcomes;
  std::vector<Lookup> lookups;

  static void members(auto& self, auto& archive) { archive(self.outcomes, self.lookups); }
};

/// The distinct lookups of one part.
class LookupList {
 public:
  /// The lookup's position; `fingerprint` is called only for a new one.
  std::size_t add(std::string_view table, std::string_view key,
                  const std::function<Digest()>& fingerprint);
  /// Points an entry's lookups from another part's list into this one.
  void carry_over(Entry& entry, const std::vector<Lookup>& from);
  const std::vector<Lookup>& all() const { return lookups_; }

 private:
  std::vector<Lookup> lookups_;
  StringMap<std::size_t> positions_;
  std::string scratch_;
};

/// Where lookups are to be noted; nothing is under `apply`.
struct LookupTracking {
  const LookupTables& tables;
  LookupList& list;
};

/// Runs the stage on each line of JSON, again and again for those that wait on providers. The
/// caller holds a core, which is given up during the waits.
std::vector<Outcome> process_batch(const RecordStage& stage,
                                   std::span<const std::string_view> lines,
                                   const RunContext& context, const LookupTracking* tracking);

/// Lines of JSON, each with its `Entry::input`.
struct BatchLines {
  std::vector<std::string_view> lines;
  std::vector<Digest> inputs;
};

/// Whether a record with this `Entry::input` belongs to the task of the one before.
inline bool continues_task(const Digest& input) { return input == Digest{}; }

/// As `process_batch`, on whole tasks. There is an outcome for each line.
std::vector<Outcome> process_tasks(const TaskStage& stage, const Overview& overview,
                                   const BatchLines& batch, const RunContext& context,
                                   const LookupTracking& tracking);

/// A reject for a line that is not a record; the line is kept as text.
Removal unreadable_line(std::string_view line, std::string_view reason);

FreshPart make_part(std::vector<Outcome> outcomes);

/// Threads for a cached stage. One that calls providers gets more than there are cores, so that
/// its providers stay busy while single batches wait.
std::size_t batch_threads(const Cores& cores, bool calls_providers);

}  // namespace transcreate
