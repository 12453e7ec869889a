#include "cli/review/team/team_calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/review/queue_calls.hpp"
#include "cli/review/team/team_report.hpp"

namespace transcreate::review {
namespace {

Reply not_invited(const Visit& visit) {
  return failure(422, fmt::format("'{}' has no link; 'transcreate review invite' makes one",
                                  visit.text("to")));
}

/// The most urgent first.
std::vector<Listing::Index> groups_that_lack(const Rota::Person& person, const Visit& visit) {
  const Listing& listing = visit.desk().listing();
  const Rota& rota = visit.rota();
  std::vector<Listing::Index> groups;
  const QueueFilter filter(visit);
  for (const Listing::Index number : rows_matching(visit, filter)) {
    const Listing::Row& row = listing.rows()[number];
    if (!filter.counts_as_work(row)) continue;
    const bool could_take = rota.awaits(row, person) && !rota.is_assigned(row, person);
    if (could_take && rota.has_seat_for(row, person)) groups.push_back(row.group);
  }
  std::ranges::sort(groups, {}, [&](Listing::Index group) {
    return std::pair(listing.groups()[group].urgency, group);
  });
  groups.erase(std::ranges::unique(groups).begin(), groups.end());
  return groups;
}

}  // namespace

Reply show_viewer(Visit& visit) {
  const Viewer& viewer = visit.viewer();
  Array kinds{"translation", "original", "cell", "counterpart", "agnostic", "comment"};
  if (viewer.triages()) kinds.emplace_back(choice_kind);
  if (viewer.sees_holdout) kinds.emplace_back(name_of(Kind::case_text));
  if (viewer.is_curator) kinds.emplace_back(case_choice_kind);
  if (viewer.sees_answers) kinds.emplace_back(name_of(Kind::answer));
  return {200,
          {{"invited", viewer.is_invited},
           {"name", viewer.is_invited ? viewer.name : ""},
           {"is_curator", viewer.is_curator},
           {"languages", transcreate::to_array(viewer.languages)},
           {"holdout", viewer.sees_holdout},
           {"answers", viewer.sees_answers},
           {"kinds", std::move(kinds)}}};
}

Reply show_team(Visit& visit) {
  return {200, to_object(report_on_team(visit.desk(), visit.sight().queue(), visit.rota()))};
}

Reply assign_tasks(Visit& visit) {
  const Rota::Person* person = visit.rota().find(visit.text("to"));
  if (!person) return not_invited(visit);
  std::vector<Listing::Index> groups = groups_that_lack(*person, visit);
  if (visit.request().contains("tasks")) {
    if (visit.count("tasks") == 0)
      return failure(422, "the number of tasks must be a whole number above 0");
    groups.resize(std::min(groups.size(), visit.count("tasks")));
  }
  visit.rota().assign(*person, groups);
  const Listing& listing = visit.desk().listing();
  std::size_t texts = 0;
  for (const Listing::Index group : groups) {
    texts += visit.rota().count_awaiting(listing.groups()[group], *person);
  }
  return {200, {{"tasks", groups.size()}, {"texts", texts}}};
}

Reply unassign_tasks(Visit& visit) {
  const Rota::Person* person = visit.rota().find(visit.text("to"));
  if (!person) return not_invited(visit);
  return {200, {{"tasks", visit.rota().unassign(*person, visit.viewer())}}};
}

}  // namespace transcreate::review
