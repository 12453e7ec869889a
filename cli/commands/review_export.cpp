#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/funnel/funnel.hpp"
#include "cli/keeping_old.hpp"
#include "cli/review/desk.hpp"
#include "cli/review/team/team_store.hpp"
#include "cli/typed_command.hpp"
#include "review/figures.hpp"
#include "review/files.hpp"

namespace transcreate {
namespace {

class ReviewExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--to", to_, "A .xlf, .xlsx or .csv file; or .tmx, for approved translations",
                   Need::required);
    arguments.text(
        "--language", options_.language,
        "The language to work on; without it, a spreadsheet has the waiting texts of all",
        Need::optional);
    arguments.text("--pair", pair_, "Only the texts that this pair needs", Need::optional);
    arguments.flag("--skip-undecided", skips_undecided_,
                   "Leave out the tasks that wait for a decision on names, whose texts may change");
    arguments.flag("--all", options_.all, "Also the texts that need no one");
    arguments.flag("--blind", options_.blind, "Translations to translate back, without sources");
    arguments.texts("--for", options_.people, "Share the work out: once per person, a file each");
    arguments.flag("--public", is_public_,
                   "Leave out the holdout, as for someone who is invited without it");
    arguments.choice("--xliff", xliff_, {"2.0", "1.2"}, "The version of XLIFF (default: 2.0)");
  }

  ExitStatus run(const StageTable& stages) override {
    const bool is_memory = review::extension_of(to_) == "tmx";
    check_people();
    if (is_memory && (skips_undecided_ || !pair_.empty())) {
      throw ConfigError("--pair and --skip-undecided are for files for translators, not for TMX");
    }
    const std::set<std::string> skipped = narrow_down(stages);
    review::Desk desk(stages,
                      [&](const review::Entry& entry) { return is_wanted(entry, options_); });
    const review::Queue& queue = desk.queue();
    if (!options_.language.empty() || !takes_all_languages()) check_language(queue);
    if (is_memory && is_public_) {
      throw ConfigError(
          "--public is for files for translators; a TMX memory has all approved texts");
    }
    if (is_memory) {
      const std::vector<TmxUnit> units = review::approved_memory(queue, options_.language);
      keeping_old(to_, [&] { write_file(to_, write_tmx(units)); });
      print_note(fmt::format("wrote {}: {}", to_, counted(units.size(), "approved translation")));
      return ExitStatus::done;
    }
    keep_holdout_back(desk);
    options_.may_see = [&skipped, may_see = options_.may_see](const std::string& person,
                                                              std::string_view task) {
      return !skipped.contains(std::string(task)) && may_see(person, task);
    };
    for (const review::Batch& batch : review::hand_out(queue, options_)) {
      const std::string path = path_for(batch.person);
      const XliffVersion xliff = xliff_ == "1.2" ? XliffVersion::v1_2 : XliffVersion::v2_0;
      keeping_old(path, [&] { review::write_batch(path, batch, xliff); });
      print_note(fmt::format(
          "wrote {}: {}, {}{}", path, counted(batch.units.size(), "text"),
          counted(batch.words, "word"),
          batch.units.empty() && !options_.all ? "; --all adds those that need no one" : ""));
    }
    if (options_.people.empty() && !options_.blind) {
      print_note("When it comes back: " +
                 typed_command(fmt::format("review import {} --reviewer NAME", to_)));
    }
    return ExitStatus::done;
  }

 private:
  /// Applies `--pair`, and returns the tasks to leave out: those that wait for names in every pair
  /// that the file is for.
  std::set<std::string> narrow_down(const StageTable& stages) {
    if (pair_.empty() && !skips_undecided_) return {};
    const auto workflow = Workflow::load(stages, Notices());
    const Matrix matrix = read_matrix(workflow->settings());
    std::vector<std::string> wanted;
    for (const Pair& pair : matrix.pairs()) {
      if (pair.name() == pair_) options_.cells = matrix.cells_of(pair, matrix.source(), true);
      const bool is_wanted =
          pair_.empty() ? pair.language == options_.language : pair.name() == pair_;
      if (is_wanted) wanted.push_back(pair.name());
    }
    if (!pair_.empty() && wanted.empty()) {
      throw ConfigError(fmt::format("--pair: the workflow has no pair '{}'", pair_));
    }
    if (!skips_undecided_) return {};
    Store store(Store::Mode::read);
    const std::optional<funnel::Route> route = funnel::Route::find(*workflow, store);
    if (!route) return {};
    return funnel::Funnel::count(*route, store, 0).undecided_in_all(wanted);
  }

  /// XLIFF has one target language, and people are invited for their own.
  bool takes_all_languages() const {
    const std::string extension = review::extension_of(to_);
    const bool is_sheet = extension == "xlsx" || extension == "csv";
    return extension == "tmx" || (is_sheet && !options_.blind && options_.people.empty());
  }

  /// A file gives an invited person no more than their link does.
  void keep_holdout_back(review::Desk& desk) {
    review::TeamStore team;
    const std::vector<review::Viewer> invited = team.invited();
    std::set<std::string> restricted;
    for (const review::Viewer& viewer : invited) {
      const std::string key = review::person_key(viewer.name);
      if (std::ranges::count(options_.people, key, review::person_key) == 0) continue;
      if (!viewer.reads(options_.language)) {
        throw ConfigError(fmt::format("--for '{}': they are invited only for {}", viewer.name,
                                      join(viewer.languages, ", ")));
      }
      if (!viewer.sees_holdout) restricted.insert(key);
    }
    const bool names_only_invited = std::ranges::all_of(
        options_.people,
        [&](const std::string& person) { return review::has_person(invited, person); });
    const bool keeps_it_from_some = !std::ranges::all_of(invited, &review::Viewer::sees_holdout);
    if (keeps_it_from_some && !is_public_ && (options_.people.empty() || !names_only_invited)) {
      print_note(
          "a file for someone who is not invited may hold the holdout's texts; --public leaves "
          "them out");
    }
    if (!is_public_ && restricted.empty()) return;
    const review::Holdout& holdout = desk.holdout_for_showing();
    options_.may_see = [&holdout, restricted, this](const std::string& person,
                                                    std::string_view task) {
      return !holdout.has(task) || !(is_public_ || restricted.contains(review::person_key(person)));
    };
  }

  void check_people() const {
    for (const std::string& person : options_.people) {
      if (trim(person).empty() || person.find('/') != std::string::npos ||
          std::ranges::count(options_.people, review::person_key(person), review::person_key) > 1) {
        throw ConfigError(
            fmt::format("--for '{}': name each person once, without a slash", person));
      }
    }
  }

  void check_language(const review::Queue& queue) const {
    const review::Progress progress = review::progress_of(queue);
    if (progress.by_language.contains(options_.language)) return;
    std::vector<std::string_view> known;
    known.reserve(progress.by_language.size());
    for (const auto& [language, counts] : progress.by_language) known.emplace_back(language);
    throw ConfigError(fmt::format("--language must name one that has texts to review: {}",
                                  known.empty() ? "none has" : join(known, ", ")));
  }

  /// `ko.xlsx` becomes `ko.ana.xlsx`.
  std::string path_for(const std::string& person) const {
    if (person.empty()) return to_;
    const std::size_t stem = to_.size() - review::extension_of(to_).size();
    return fmt::format("{}{}.{}", to_.substr(0, stem), person, to_.substr(stem));
  }

  std::string to_;
  std::string pair_;
  bool skips_undecided_ = false;
  bool is_public_ = false;
  std::string xliff_ = "2.0";
  review::HandoutOptions options_;
};

}  // namespace

CommandType review_export_command() {
  return command_type<ReviewExport>("review export",
                                    "Write files for translators, or a TMX memory");
}

}  // namespace transcreate
