#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/task.hpp"

namespace transcreate::exporting {

using Counts = std::map<std::string, std::size_t>;

/// What one part holds, in numbers and labels. A label is counted only if its field is released.
struct Census {
  /// `task` is the whole of which `released` leaves.
  void add(const Task& task, const Record& released);
  std::size_t tasks() const { return task_ids.size() + nameless; }

  std::size_t records = 0;
  std::set<std::string> task_ids;
  std::size_t nameless = 0;
  std::vector<std::string> columns;  ///< The fields that occur, as first met.
  std::set<std::string> languages;
  Counts cells, domains, categories, verdicts;

  std::size_t texts = 0;
  Counts texts_by_translator;
  std::size_t reviewed_texts = 0;
  std::size_t most_reviewers = 0;
};

Object to_object(const Counts& counts);

}  // namespace transcreate::exporting
