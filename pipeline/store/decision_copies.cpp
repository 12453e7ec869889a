#include "store/decision_copies.hpp"

#include <chrono>

#include "core/sleep.hpp"
#include "transcreate/error.hpp"

namespace transcreate {

std::vector<DecisionLine> DecisionCopies::all() {
  Statement query(database_, "SELECT number, line, hash FROM decisions ORDER BY number");
  std::vector<DecisionLine> rows;
  while (query.next()) rows.push_back({query.count(0), query.text(1), query.digest(2)});
  return rows;
}

// The number is the folder's stamp. No file has that path, and the store's format stays the same.
std::size_t DecisionCopies::written_out() {
  return static_cast<std::size_t>(
      database_.query_integer("SELECT stamp FROM file_stamps WHERE path = 'decisions/'"));
}

void DecisionCopies::keep(std::span<const DecisionLine> lines) {
  for (const DecisionLine& line : lines) {
    Statement(database_, "INSERT OR IGNORE INTO decisions (hash, line) VALUES (?, ?)", line.hash,
              line.json)
        .run();
  }
  const auto last =
      static_cast<std::size_t>(database_.query_integer("SELECT max(number) FROM decisions"));
  if (last == written_out()) return;
  Statement(database_, "INSERT OR REPLACE INTO file_stamps VALUES ('decisions/', ?, x'')",
            std::to_string(last))
      .run();
}

// REPLACE passes the triggers that forbid changing a row.
void DecisionCopies::mend(std::size_t number, const DecisionLine& whole) {
  Statement(database_, "INSERT OR REPLACE INTO decisions VALUES (?, ?, ?)", number, whole.hash,
            whole.json)
      .run();
}

DecisionCopier::DecisionCopier(const std::string& database_path)
    : connection_(database_path),
      thread_([this](const std::stop_token& stop) { copy_until(stop); }) {
  // The files are on disk, so a copy that a power cut takes is made again.
  connection_.execute("PRAGMA synchronous = NORMAL");
}

void DecisionCopier::add(std::span<const DecisionLine> lines) {
  const std::scoped_lock lock(adding_);
  waiting_.insert(waiting_.end(), lines.begin(), lines.end());
}

void DecisionCopier::finish() {
  constexpr int patience_ms = 30'000;
  copy_waiting(patience_ms);
}

void DecisionCopier::copy_until(const std::stop_token& stop) {
  constexpr int interval_ms = 100;
  for (bool goes_on = true; goes_on;) {
    goes_on = sleep_unless_stopped(std::chrono::milliseconds(interval_ms), stop);
    try {
      copy_waiting(interval_ms);
    } catch (const Error&) {
      continue;  // Most likely a run is writing. The lines wait for the next turn.
    }
  }
}

void DecisionCopier::copy_waiting(int patience_ms) {
  const std::scoped_lock one_at_a_time(copying_);
  std::unique_lock lock(adding_);
  if (waiting_.empty()) return;
  lock.unlock();
  connection_.execute("PRAGMA busy_timeout = " + std::to_string(patience_ms));
  Transaction transaction(connection_);
  lock.lock();
  const std::vector<DecisionLine> lines = waiting_;
  lock.unlock();
  DecisionCopies(connection_).keep(lines);
  transaction.commit();
  lock.lock();
  waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(lines));
}

}  // namespace transcreate
