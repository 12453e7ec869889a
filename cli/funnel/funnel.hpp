#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cli/funnel/remedy.hpp"
#include "cli/funnel/route.hpp"

/// Where a project's tasks stand on their way to a release, and what to do next.
namespace transcreate::funnel {

/// Each task that was read counts once: as held, left out, unfinished or ready.
struct PairFunnel {
  std::string name;  ///< Under `matrix: whole`, of all pairs together.
  /// By the first thing that they need.
  std::map<Obstacle, std::size_t> held;
  std::size_t left_out = 0;
  std::size_t unfinished = 0;  ///< The run ended before the stages that finish them.
  std::size_t ready = 0;
  std::size_t ready_in_holdout = 0;
  std::size_t ready_unreleased = 0;  ///< Public ones that the last release lacks.
  std::size_t released = 0;
  std::vector<std::string>
      undecided;  ///< The held tasks that wait for a decision on names, sorted.

  static void members(auto& self, auto& archive) {
    archive(self.name, self.held, self.left_out, self.unfinished, self.ready, self.ready_in_holdout,
            self.ready_unreleased, self.released, self.undecided);
  }
};

/// Each counts a task once, however many of its pairs it concerns.
struct Demand {
  std::size_t first = 0;  ///< Tasks that need this action before any other.
  std::size_t only = 0;   ///< Tasks that need no other.

  static void members(auto& self, auto& archive) { archive(self.first, self.only); }
};

struct Funnel {
  /// As the last run left it. A writable store keeps it, so that the next call is quick.
  static Funnel count(const Route& route, Store& store, std::size_t jobs);

  /// The tasks that wait for names in each of these pairs; with none of its own named, in all.
  std::set<std::string> undecided_in_all(const std::vector<std::string>& names) const;

  std::size_t cases = 0;
  std::map<Obstacle, std::size_t> cases_without_task;
  std::size_t tasks = 0;
  std::vector<PairFunnel> pairs;
  std::map<Action, Demand> demands;
  std::vector<std::string> releases;  ///< The names of all, oldest first.

  static void members(auto& self, auto& archive) {
    archive(self.cases, self.cases_without_task, self.tasks, self.pairs, self.demands,
            self.releases);
  }
};

}  // namespace transcreate::funnel
