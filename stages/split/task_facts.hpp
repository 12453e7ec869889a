#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/project_run.hpp"
#include "model/task_state.hpp"
#include "release/precedents.hpp"
#include "stages/split/rules.hpp"

namespace transcreate::splitting {

/// What the split needs to know of a task.
struct TaskEntry {
  std::string id;                    ///< Its content's hash where the record has none.
  std::vector<std::string> stratum;  ///< Its value of each field of `by`.
  std::string mold;
  std::string forced_by;  ///< A rule that makes it private; may be empty.
  ReleaseState state;
  bool withdrawn = false;             ///< By this stage.
  std::optional<Problem> unreadable;  ///< Of one of its records.
  /// Hashes of the main prompts of its source's cells, or of all where it has none of those.
  std::set<std::uint64_t> source_prompts;

  // These rest on the ledger and on other tasks, so no note has them.
  Precedent precedent;
  /// A private or withdrawn task that it descends from under another id; may be empty.
  std::string private_forebear;
  std::string repeats;  ///< Another task that has those prompts, and stays; may be empty.

  static void members(auto& self, auto& archive) {
    archive(self.id, self.stratum, self.mold, self.forced_by, self.state, self.withdrawn,
            self.unreadable, self.source_prompts);
  }
};

enum class Repeats : std::uint8_t { hold, allow };

struct Grouping {
  std::vector<std::string> by;
  std::vector<std::string> together;
  std::vector<std::string> withdraw;
  double likeness = 0;
  Repeats repeats = Repeats::hold;
  MatrixOptions matrix;
};

/// All that a task's own records tell the split.
struct TaskFacts {
  struct Cell {
    std::vector<TextPrint> prompts;
    bool is_unfinished = false;  ///< It is of no pair that its task is finished in.

    static void members(auto& self, auto& archive) { archive(self.prompts, self.is_unfinished); }
  };

  TaskEntry entry;
  TaskContent content;
  std::set<std::uint64_t> ties;  ///< Tasks that share one of these share a side.
  std::vector<Cell> cells;

  static void members(auto& self, auto& archive) {
    archive(self.entry, self.content, self.ties, self.cells);
  }
};

struct BlockFacts {
  std::vector<TaskFacts> tasks;
  std::set<std::string> rules_used;
  std::set<std::string> fields_seen;  ///< Of `by` and `together`.

  static void members(auto& self, auto& archive) {
    archive(self.tasks, self.rules_used, self.fields_seen);
  }
};

/// Safe for many threads.
BlockFacts read_block(const InputBlock& block, const Grouping& grouping, const PrivacyRules& rules);

}  // namespace transcreate::splitting
