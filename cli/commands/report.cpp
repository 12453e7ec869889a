#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/report/sections.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"
#include "store/store.hpp"
#include "transcreate/program.hpp"

namespace transcreate {
namespace {

/// In the order of the page.
// clang-format off
constexpr std::array sections{
    &report::add_stages,
    &report::add_losses,
    &report::add_coverage,
    &report::add_closeness,
    &report::add_findings,
    &report::add_review,
    &report::add_scores,
    &report::add_provider_use,
    &report::add_messages,
};
// clang-format on

/// Dated by the newest version rather than the clock, so that one store gives one page.
std::string subtitle_of(const report::Project& project) {
  std::vector<std::string> parts;
  const Setting& settings = project.workflow.settings();
  if (const Setting* pairs = settings.find("pairs"); pairs && !pairs->texts().empty()) {
    const std::string source(settings.text_or("source"));
    parts.push_back((source.empty() ? "" : source + " → ") + join(pairs->texts(), ", "));
  }
  std::string newest;
  for (const report::StageState& stage : project.stages) {
    if (stage.latest) newest = std::max(newest, stage.latest->created);
  }
  if (!newest.empty()) {
    parts.push_back(
        fmt::format("results of {} {} UTC", newest.substr(0, 10), newest.substr(11, 5)));
  }
  parts.push_back(fmt::format("transcreate {}", version()));
  if (!project.with_text) parts.emplace_back("holds no prompt or case text");
  return join(parts, " · ");
}

class WriteReport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--to", to_, "The file to write (default report.html); - is standard output",
                   Need::optional);
    arguments.text("--tables", tables_, "Also write the tables of model scores here, as CSV",
                   Need::optional);
    arguments.flag("--with-text", with_text_,
                   "Also show full reasons, findings and warnings, which can quote prompts, cases "
                   "and masked names");
  }

  ExitStatus run(const StageTable& stages) override {
    if (to_.empty() || is_folder(to_)) {
      throw ConfigError(fmt::format("--to '{}': name a file, such as report.html", to_));
    }
    if (is_regular_file(to_) && !to_.ends_with(".html") && !to_.ends_with(".htm") &&
        std::filesystem::file_size(to_) > 0 && !read_file(to_).starts_with('<')) {
      throw ConfigError(Place{to_}, "it exists and is no report; choose another name");
    }
    const auto workflow = Workflow::load(stages, Notices(print_note));
    Store store(Store::Mode::read);
    const report::Project project(*workflow, store, with_text_);
    report::Page page;
    if (with_text_) {
      page.add_notice(
          report::element("b", {}, "This copy can quote prompts, cases and masked names. ") +
          "Share it only with people who may read the data.");
    }
    for (const auto add_section : sections) add_section(project, page);
    write(page.finish(std::filesystem::current_path().filename().string(), subtitle_of(project)));
    for (const auto& [name, csv] : page.table_files()) {
      if (!tables_.empty()) write_file(fmt::format("{}/{}", tables_, name), csv, access());
    }
    return ExitStatus::done;
  }

 private:
  Access access() const { return with_text_ ? Access::owner_only : Access::shared; }

  void write(std::string_view html) const {
    if (to_ == "-") {
      print(html);
      return;
    }
    write_file(to_, html, access());
    print_note("wrote " + std::filesystem::absolute(to_).lexically_normal().string());
  }

  std::string to_ = "report.html";
  std::string tables_;
  bool with_text_ = false;
};

}  // namespace

CommandType report_command() {
  return command_type<WriteReport>(
      "report", "Write the project's figures as one HTML page, without its texts");
}

}  // namespace transcreate
