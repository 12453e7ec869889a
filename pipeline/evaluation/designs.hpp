#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "authoring/origins.hpp"
#include "evaluation/summary.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::evaluation {

/// Settles what is compared with what. Swapping source and target turns every effect's sign and
/// leaves no other trace, so what the records state of their source wins over the workflow.
class DesignFinder {
 public:
  /// `targets` are those that were named for this stage, if any.
  DesignFinder(Matrix declared, std::vector<Pair> targets)
      : declared_(std::move(declared)), targets_(std::move(targets)) {}

  void add(const Record& record);
  /// One for each target. Throws `Error` where there is none, or the source is in doubt.
  std::vector<Design> settle(Report& report) const;

 private:
  Pair settle_source(Report& report) const;
  void doubt_source(Report& report) const;
  bool tasks_start_in(const Pair& pair) const;
  std::vector<Pair> all_targets(const Pair& source) const;

  Matrix declared_;
  std::vector<Pair> targets_;
  Origins origins_;
  std::set<Pair> release_sources_;
  std::vector<Pair> release_pairs_;
  /// By task, for released records that state no source.
  std::map<std::string, Pair> first_cells_;
};

}  // namespace transcreate::evaluation
