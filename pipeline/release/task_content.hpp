#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "transcreate/value.hpp"

namespace transcreate {

/// Of a comparable text (see sampling/grams.hpp).
std::string fingerprint_of(std::string_view text);

/// What a task's record keeps under a new id: its case, or without one its first prompt. May be
/// empty.
std::string origin_of(const Record& record);

/// What tells a task under any id. It holds no text.
struct TaskContent {
  /// The fingerprints of the prompts of all its cells.
  std::set<std::string> prompts;
  /// Those of the cases that it was made from. New ids draw other names into a template's prompts.
  std::set<std::string> cases;
  /// By fingerprint, a MinHash of each prompt in its first cell's language. It outlasts a small
  /// edit.
  std::map<std::string, std::string> sketches;
  std::string first_language;  ///< Not in the ledger.

  void add_cell(const Record& record);
  /// What it has and the other lacks.
  TaskContent without(const TaskContent& other) const;
  bool empty() const { return prompts.empty() && cases.empty() && sketches.empty(); }

  /// Adds what a ledger's entry lists.
  void read(const Record& entry);
  void write(Record& entry) const;
};

/// By task.
using TaskContents = std::map<std::string, TaskContent, std::less<>>;

/// The Jaccard index of two sketches' prompts, to within about 0.04.
double estimate_likeness(std::string_view sketch, std::string_view other);

}  // namespace transcreate
