#include "store/decision_copies.hpp"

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

}  // namespace transcreate
