#include "store/decisions.hpp"

namespace transcreate {

std::size_t DecisionLog::size() {
  return static_cast<std::size_t>(database_.query_integer("SELECT max(number) FROM decisions"));
}

std::vector<std::string> DecisionLog::lines(std::size_t after, std::size_t last) {
  Statement query(database_,
                  "SELECT line FROM decisions WHERE number > ? AND number <= ? ORDER BY number",
                  after, last);
  std::vector<std::string> lines;
  while (query.next()) lines.push_back(query.text(0));
  return lines;
}

std::vector<std::string> DecisionLog::choices(std::size_t last) {
  // Quotes within a text are escaped, so this matches a field only; it spares parsing each line.
  Statement query(database_,
                  R"(SELECT line FROM decisions WHERE number <= ? AND instr(line, '"kind":"task"'))"
                  " ORDER BY number",
                  last);
  std::vector<std::string> lines;
  while (query.next()) lines.push_back(query.text(0));
  return lines;
}

bool DecisionLog::append(std::string_view line) {
  return Statement(database_, "INSERT OR IGNORE INTO decisions (hash, line) VALUES (?, ?)",
                   sha256(line), line)
             .run() > 0;
}

}  // namespace transcreate
