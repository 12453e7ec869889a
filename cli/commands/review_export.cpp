#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/keeping_old.hpp"
#include "cli/review/desk.hpp"
#include "review/figures.hpp"
#include "review/files.hpp"

namespace transcreate {
namespace {

class ReviewExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--to", to_, "A .xlf, .xlsx or .csv file; or .tmx, for approved translations",
                   Need::required);
    arguments.text("--language", options_.language, "The language to work on", Need::optional);
    arguments.flag("--all", options_.all, "Also the texts that need no one");
    arguments.flag("--blind", options_.blind, "Translations to translate back, without sources");
    arguments.texts("--for", options_.people, "Share the work out: once per person, a file each");
    arguments.choice("--xliff", xliff_, {"2.0", "1.2"}, "The version of XLIFF (default: 2.0)");
  }

  ExitStatus run(const StageTable& stages) override {
    const bool is_memory = review::extension_of(to_) == "tmx";
    check_people();
    review::Desk desk(stages);
    const review::Queue& queue = desk.queue();
    if (!is_memory || !options_.language.empty()) check_language(queue);
    if (is_memory) {
      const std::vector<TmxUnit> units = review::approved_memory(queue, options_.language);
      keeping_old(to_, [&] { write_file(to_, write_tmx(units)); });
      print_note(fmt::format("wrote {}: {}", to_, counted(units.size(), "approved translation")));
      return ExitStatus::done;
    }
    for (const review::Batch& batch : review::hand_out(queue, options_)) {
      const std::string path = path_for(batch.person);
      const XliffVersion xliff = xliff_ == "1.2" ? XliffVersion::v1_2 : XliffVersion::v2_0;
      keeping_old(path, [&] { review::write_batch(path, batch, xliff); });
      print_note(fmt::format(
          "wrote {}: {}, {}{}", path, counted(batch.units.size(), "text"),
          counted(batch.words, "word"),
          batch.units.empty() && !options_.all ? "; --all adds those that need no one" : ""));
    }
    return ExitStatus::done;
  }

 private:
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
  std::string xliff_ = "2.0";
  review::HandoutOptions options_;
};

}  // namespace

CommandType review_export_command() {
  return command_type<ReviewExport>("review export",
                                    "Write files for translators, or a TMX memory");
}

}  // namespace transcreate
