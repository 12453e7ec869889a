#pragma once

#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "store/database.hpp"
#include "store/decision_files.hpp"

namespace transcreate {

/// The store's copy of every decision that it has seen, on any branch. Stores from before
/// `decisions/` have the only one.
class DecisionCopies {
 public:
  explicit DecisionCopies(Database& database) : database_(database) {}

  /// Unchecked, each with the number of its row as its order.
  std::vector<DecisionLine> all();
  /// The rows up to this number have been in the folder.
  std::size_t written_out();
  /// Adds the lines that it lacks, and notes that every row has now been in the folder.
  void keep(std::span<const DecisionLine> lines);
  void mend(std::size_t number, const DecisionLine& whole);

 private:
  Database& database_;
};

/// Makes the copies on a thread and connection of its own, so that no one who decides waits for a
/// run's transaction or for the store's disk. What it has not copied when it goes, the next
/// command copies from the files.
class DecisionCopier {
 public:
  explicit DecisionCopier(const std::string& database_path);

  /// The lines must be in the folder already.
  void add(std::span<const DecisionLine> lines);
  /// Waits until all are copied. Throws `Error` where they cannot be.
  void finish();

 private:
  void copy_until(const std::stop_token& stop);
  void copy_waiting(int patience_ms);

  Database connection_;
  std::mutex copying_;
  std::mutex adding_;  // Guards `waiting_`, and is never held while the store is written.
  std::vector<DecisionLine> waiting_;
  std::jthread thread_;
};

}  // namespace transcreate
