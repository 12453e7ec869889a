#include "audit/people_rule.hpp"

#include <fmt/core.h>

namespace transcreate {

void audit_people(const Cell& cell, PeopleCheck& check, const KnownNames& known,
                  AuditedCell& found) {
  const auto add = [&](std::string key, std::string message) {
    found.findings.push_back(
        {std::string(person_named_kind), Severity::error, std::move(key), std::move(message)});
  };
  if (const std::optional<Problem> problem = check.take(cell.record())) add("", problem->reason);
  for (const Text& text : cell.shared_texts()) {
    const std::vector<std::string> names = check.names_in(text.written(), known);
    if (names.empty()) continue;
    add(text.key().str(),
        fmt::format(
            "its case has a person called {}; reword the text or, if someone or something "
            "else is meant, list the word under a pack's 'ignore' or the task under 'allow'",
            join_some(names)));
  }
}

}  // namespace transcreate
