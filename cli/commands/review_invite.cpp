#include <fmt/core.h>

#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/desk.hpp"
#include "cli/review/team/public_url.hpp"
#include "cli/review/team/team_store.hpp"
#include "cli/waiting_pairs.hpp"
#include "review/figures.hpp"
#include "review/rules.hpp"

namespace transcreate {
namespace {

/// Those of the matrix too, since a pair may be new.
void check_invited_languages(const std::vector<std::string>& languages,
                             const review::Queue& queue) {
  const Matrix matrix = project_matrix();
  std::set<std::string> known;
  for (const auto& [language, counts] : review::progress_of(queue).by_language)
    known.insert(language);
  for (std::string& language : matrix.languages(matrix.source().language))
    known.insert(std::move(language));
  for (const std::string& language : languages) {
    if (known.contains(language)) continue;
    throw ConfigError(fmt::format("--language: this project has no '{}'; its languages are {}",
                                  language, join(known, ", ")));
  }
}

void tell_what_they_get(const review::Viewer& person, const review::Listing& listing) {
  review::Viewer with_holdout = person;
  with_holdout.sees_holdout = true;
  std::size_t shown = 0;
  std::size_t withheld = 0;
  for (const review::Listing::Row& row : listing.rows()) {
    if (row.is_open() && listing.shows(row, with_holdout))
      ++(listing.shows(row, person) ? shown : withheld);
  }
  print_note(fmt::format("{} may see {}.", person.name, counted(shown, "open text")));
  if (withheld == 0) return;
  print_note(
      fmt::format("{} more are in the holdout, or in tasks that have not reached split; they need "
                  "someone invited with --holdout.",
                  withheld));
}

class ReviewInvite final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("NAME", person_.name, "The name under which their decisions are recorded",
                   Need::required);
    arguments.texts("--language", languages_,
                    "A language whose texts they get; a curator without any gets all");
    arguments.flag("--curator", person_.is_curator,
                   "Let them settle disagreements, assign work and apply decisions");
    arguments.flag("--holdout", person_.sees_holdout, "Let them see the holdout");
    arguments.flag("--answers", person_.sees_answers, "Let them see and judge models' answers");
    arguments.text("--public-url", public_url_,
                   "The page's address (default: the last one given here or to 'review')",
                   Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    read_person();
    if (!public_url_.empty()) public_url_ = review::PublicUrl::parse(public_url_).text();
    review::Desk desk(stages, review::no_others);
    check_invited_languages(person_.languages, desk.queue());
    review::TeamStore team;
    desk.sight_of(person_);

    if (!public_url_.empty()) team.set_public_url(public_url_);
    const std::string address = team.public_url();
    const bool had_link = review::has_person(team.invited(), person_.name);
    const std::string key = team.invite(person_);
    tell_what_they_get(person_, desk.listing());
    if (had_link) print_note("Their earlier link has ended.");
    if (address.empty()) {
      print_note(
          fmt::format("No --public-url is known, so the link is for this machine or a tunnel, with "
                      "'transcreate review --port {}'.",
                      review::team_port));
    }
    print_note("Send this link as you would a password. It cannot be shown again.");
    const std::string own_address = fmt::format("http://127.0.0.1:{}/", review::team_port);
    print(fmt::format("{}#key={}\n", address.empty() ? own_address : address, key));
    return ExitStatus::done;
  }

 private:
  void read_person() {
    person_.name = review::tidy(person_.name);
    if (person_.name.empty() || printable(person_.name) != person_.name) {
      throw ConfigError("NAME: expected a name, on one line");
    }
    for (const std::string& list : languages_) {
      for (const std::string_view language : split(list, ','))
        person_.languages.emplace_back(trim(language));
    }
    if (person_.languages.empty() && !person_.is_curator) {
      throw ConfigError(
          "name the reviewer's languages, as in --language ko; or invite a --curator");
    }
  }

  review::Viewer person_;
  std::vector<std::string> languages_;
  std::string public_url_;
};

class ReviewRevoke final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("NAME", name_, "Whose link to end", Need::required);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    review::TeamStore team;
    if (team.revoke(review::tidy(name_))) {
      print_note(fmt::format(
          "The link of {} has ended. Their decisions stay, and their tasks go to others.", name_));
      return ExitStatus::done;
    }
    std::vector<std::string> names;
    for (const review::Viewer& person : team.invited()) names.push_back(person.name);
    throw ConfigError(
        fmt::format("'{}' has no link; {}", name_,
                    names.empty() ? "no one is invited" : "invited are " + join_some(names, 20)));
  }

 private:
  std::string name_;
};

}  // namespace

CommandType review_invite_command() {
  return command_type<ReviewInvite>("review invite", "Print a personal link to the review page");
}

CommandType review_revoke_command() {
  return command_type<ReviewRevoke>("review revoke", "End a person's link at once");
}

}  // namespace transcreate
