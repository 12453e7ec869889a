#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/server.hpp"
#include "cli/waiting_pairs.hpp"
#include "review/figures.hpp"

namespace transcreate {
namespace {

class ReviewPage final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.count("--port", port_, "Listen on this port of 127.0.0.1 (default: any free one)");
  }

  ExitStatus run(const StageTable& stages) override {
    if (port_ > 65535) throw ConfigError("--port: a port is at most 65535");
    review::Desk desk(stages);
    const std::size_t open = review::progress_of(desk.queue()).all.open();
    review::serve_page(desk, static_cast<int>(port_), [&](const std::string& address) {
      print_note(fmt::format("{} to review. Open this address; Ctrl-C stops the server.",
                             counted(open, "text")));
      print(address + '\n');
    });
    return ExitStatus::done;
  }

 private:
  std::size_t port_ = 0;
};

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

class ReviewProgress final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.flag("--json", json_, "Print it as JSON");
  }

  ExitStatus run(const StageTable& stages) override {
    review::Desk desk(stages);
    const review::Queue& queue = desk.queue();
    const review::Progress progress = review::progress_of(queue);
    const Array agreement = review::agreement_figures(queue);
    const std::vector<review::PairCount> pairs = count_by_pair(stages);
    if (json_) {
      Object figures = to_object(progress);
      figures.append("agreement", agreement);
      if (!pairs.empty()) figures.append("pairs", review::to_object(pairs));
      print(to_json(figures) + '\n');
    } else {
      print(progress_table(progress));
      if (!pairs.empty()) print('\n' + review::describe(pairs) + '\n');
      if (!agreement.empty()) print('\n' + agreement_table(agreement));
    }
    return ExitStatus::done;
  }

 private:
  bool json_ = false;
};

}  // namespace

CommandType review_command() {
  return command_type<ReviewPage>("review", "Serve the review page, or exchange files with people");
}

CommandType review_status_command() {
  return command_type<ReviewProgress>("review status", "Show progress, edit rates and agreement");
}

}  // namespace transcreate
