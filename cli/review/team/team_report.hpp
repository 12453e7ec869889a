#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/review/desk.hpp"
#include "cli/review/team/rota.hpp"
#include "review/contributions.hpp"

namespace transcreate::review {

/// Who has done what, and what is left for whom. It holds no text.
struct TeamReport {
  struct Person {
    Contribution done;
    std::optional<Viewer> invitation;
    std::size_t assigned_tasks = 0;
    std::size_t assigned_open = 0;  ///< The texts of those that still await them.
  };

  std::vector<Person> people;  ///< All who are invited or have decided, by name.
  /// By language, the open items that need more people than the invited ones who can still decide
  /// on them. Empty where no one is invited.
  std::map<std::string, std::size_t> unreached;
};

/// The rota must be of the desk's current queue.
TeamReport report_on_team(Desk& desk, const Queue& queue, const Rota& rota);
/// `{people, unreached}`.
Object to_object(const TeamReport& report);

}  // namespace transcreate::review
