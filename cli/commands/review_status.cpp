#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/team/team_report.hpp"
#include "cli/waiting_pairs.hpp"
#include "review/figures.hpp"

namespace transcreate {
namespace {

std::string progress_table(const review::Progress& progress) {
  std::vector<std::vector<std::string>> rows{
      {"LANGUAGE", "NOT NEEDED", "APPROVED", "WAITING", "STALE", "REJECTED"}};
  for (const auto& [language, items] : progress.by_language) {
    rows.push_back({language});
    for (const std::size_t count : items.counts) rows.back().push_back(std::to_string(count));
  }
  return format_table(rows);
}

std::string agreement_table(const Array& groups) {
  std::vector<std::vector<std::string>> rows{
      {"LANGUAGE", "PROVIDER", "REVIEWED", "EDIT RATE", "RATED TWICE", "KAPPA", "ALPHA"}};
  for (const Value& group : groups) {
    const auto text = [&](std::string_view name) { return to_display_text(group[name]); };
    const auto figure = [&](std::string_view name) {
      const std::optional<double> number = group[name].to_double();
      return number ? fmt::format("{:.2f}", *number) : "-";
    };
    rows.push_back({text("language"), text("provider"), text("reviewed"), figure("edit_rate"),
                    text("rated_twice"), figure("kappa"), figure("alpha")});
  }
  return format_table(rows);
}

std::string describe_invitation(const review::Viewer& viewer) {
  return fmt::format(
      "{} of {}{}{}", viewer.role(), viewer.languages.empty() ? "all" : join(viewer.languages, " "),
      viewer.sees_holdout ? " +holdout" : "", viewer.sees_answers ? " +answers" : "");
}

std::string people_table(const std::vector<review::TeamReport::Person>& people) {
  std::vector<std::vector<std::string>> rows{{"PERSON", "INVITED AS", "APPROVED", "EDITED",
                                              "REJECTED", "VERDICTS", "EDIT RATE",
                                              "ASSIGNED, TO DO"}};
  for (const review::TeamReport::Person& person : people) {
    const review::Contribution& done = person.done;
    const std::optional<double> rate = done.edit_rate();
    rows.push_back(
        {printable(done.name), person.invitation ? describe_invitation(*person.invitation) : "-",
         std::to_string(done.approved), std::to_string(done.edited), std::to_string(done.rejected),
         std::to_string(done.verdicts), rate ? fmt::format("{:.2f}", *rate) : "-",
         std::to_string(person.assigned_open)});
  }
  return format_table(rows);
}

class ReviewProgress final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.flag("--json", json_, "Print it as JSON");
  }

  ExitStatus run(const StageTable& stages) override {
    std::set<std::string> assigned;
    review::Desk desk(stages, [&](const review::Entry& entry) {
      const auto is_assigned = [&](const auto* member) { return assigned.contains(member->task); };
      return std::ranges::any_of(entry.members, is_assigned);
    });
    review::TeamStore store;
    for (const review::Assignment& one : store.assignments()) assigned.insert(one.job.task);
    const std::vector<review::PairCount> pairs = count_by_pair(stages);
    const review::Queue& queue = desk.queue();
    const review::Progress progress = review::progress_of(queue);
    const Array agreement = review::agreement_figures(queue);
    review::Rota rota(store);
    rota.refresh(queue, desk.listing(), desk.generation());
    const review::TeamReport team = review::report_on_team(desk, queue, rota);
    if (json_) {
      Object figures = to_object(progress);
      figures.append("agreement", agreement);
      if (!pairs.empty()) figures.append("pairs", review::to_object(pairs));
      for (const auto& [name, value] : to_object(team)) figures.append(name, value);
      print(to_json(figures) + '\n');
    } else {
      print(progress_table(progress));
      if (!pairs.empty()) print('\n' + review::describe(pairs) + '\n');
      if (!agreement.empty()) print('\n' + agreement_table(agreement));
      if (!team.people.empty()) print('\n' + people_table(team.people));
      for (const auto& [language, count] : team.unreached) {
        print_note(fmt::format("too few invited people can decide on {} in {}",
                               counted(count, "open text"), language));
      }
    }
    return ExitStatus::done;
  }

 private:
  bool json_ = false;
};

}  // namespace

CommandType review_status_command() {
  return command_type<ReviewProgress>("review status",
                                      "Show progress, edit rates and agreement, also by person");
}

}  // namespace transcreate
