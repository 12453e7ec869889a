#include "cli/review/team/team_report.hpp"

#include <algorithm>

namespace transcreate::review {
namespace {

void count_assigned(const Listing& listing, const Rota& rota, const Rota::Person& person,
                    TeamReport::Person& report) {
  for (const Listing::Group& group : listing.groups()) {
    if (!rota.is_assigned(listing.rows()[group.rows.front()], person)) continue;
    ++report.assigned_tasks;
    report.assigned_open += rota.count_awaiting(group, person);
  }
}

bool lacks_people(const Listing::Row& row, const Rota& rota) {
  std::size_t able = 0;
  return std::ranges::none_of(rota.people(), [&](const Rota::Person& person) {
    return rota.awaits(row, person) && ++able == row.people_needed;
  });
}

Object person_view(const TeamReport::Person& person) {
  const Contribution& done = person.done;
  const Viewer invitation = person.invitation.value_or(Viewer{});
  const std::optional<double> edit_rate = done.edit_rate();
  return {{"name", done.name},
          {"role", person.invitation ? invitation.role() : ""},
          {"languages", transcreate::to_array(invitation.languages)},
          {"holdout", invitation.sees_holdout},
          {"answers", invitation.sees_answers},
          {"approved", done.approved},
          {"edited", done.edited},
          {"rejected", done.rejected},
          {"verdicts", done.verdicts},
          {"comments", done.comments},
          {"edit_rate", edit_rate ? Value(*edit_rate) : Value()},
          {"assigned", person.assigned_tasks},
          {"assigned_open", person.assigned_open},
          {"last_decision", done.last_time}};
}

}  // namespace

TeamReport report_on_team(Desk& desk, const Queue& queue, const Rota& rota) {
  if (rota.has_someone_without_holdout()) desk.holdout();
  const Listing& listing = desk.listing();
  std::map<std::string, TeamReport::Person> people;
  for (auto& [key, done] : contributions_to(queue)) people[key].done = std::move(done);
  for (const Rota::Person& invited : rota.people()) {
    TeamReport::Person& person = people[invited.key];
    person.done.name = invited.viewer.name;
    person.invitation = invited.viewer;
    count_assigned(listing, rota, invited, person);
  }
  TeamReport report;
  for (auto& [key, person] : people) report.people.push_back(std::move(person));
  if (rota.people().empty()) return report;
  for (const Listing::Row& row : listing.rows()) {
    if (row.is_open() && lacks_people(row, rota))
      ++report.unreached[listing.languages()[row.language]];
  }
  return report;
}

Object to_object(const TeamReport& report) {
  Array people;
  for (const TeamReport::Person& person : report.people) people.emplace_back(person_view(person));
  Object unreached;
  for (const auto& [language, count] : report.unreached) unreached.append(language, count);
  return {{"people", std::move(people)}, {"unreached", std::move(unreached)}};
}

}  // namespace transcreate::review
