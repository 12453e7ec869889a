#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/desk.hpp"
#include "cli/typed_command.hpp"
#include "review/files.hpp"
#include "review/handout.hpp"

namespace transcreate {
namespace {

void warn_of(const std::vector<std::string>& messages, std::string_view label) {
  constexpr std::size_t most_shown = 20;
  for (std::size_t i = 0; i < std::min(messages.size(), most_shown); ++i) {
    print_warning(fmt::format("{}: {}", label, messages[i]));
  }
  if (messages.size() > most_shown) {
    print_warning(fmt::format("{}: {} more", label, messages.size() - most_shown));
  }
}

std::string describe(const review::Intake& intake) {
  std::array<std::size_t, review::action_names.size()> counts{};
  for (const review::Decision& decision : intake.decisions) {
    ++counts.at(static_cast<std::size_t>(decision.action));
  }
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts.at(i) > 0)
      parts.push_back(fmt::format("{} {}", review::action_names.at(i), counts.at(i)));
  }
  return fmt::format("recorded {}{}; {} recorded before, {} stale, {} unknown, {} skipped",
                     counted(intake.decisions.size(), "decision"),
                     parts.empty() ? "" : fmt::format(" ({})", join(parts, ", ")), intake.repeated,
                     intake.stale.size(), intake.unknown.size(), intake.skipped.size());
}

std::vector<std::string> rejections_overruled(const review::Intake& intake,
                                              const review::Queue& queue) {
  std::vector<std::string> texts;
  StringSet approved;
  for (const review::Decision& decision : intake.decisions) {
    if (decision.action == review::Action::approve) approved.insert(decision.item);
  }
  for (const review::Entry& entry : queue.entries()) {
    if (entry.standing.status != review::Status::rejected || !approved.contains(entry.item.id))
      continue;
    texts.push_back(fmt::format("{} of {}", entry.item.key, entry.members.front()->id));
  }
  return texts;
}

/// A unit whose item is gone goes by its place.
review::Focus focus_on(std::span<const review::ReturnedUnit> units) {
  StringSet named;
  for (const review::ReturnedUnit& unit : units) {
    const review::UnitId id = review::UnitId::parse(unit.id);
    named.insert({id.item, id.place});
  }
  return [named = std::move(named)](const review::Entry& entry) {
    const auto is_named = [&](const auto& place) {
      return named.contains(review::place_hash(place));
    };
    return named.contains(entry.item.id) || std::ranges::any_of(entry.places, is_named);
  };
}

class ReviewImport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text(
        "FILE", file_,
        "A .xlf, .xlsx or .csv file that came back, or Trados's, memoQ's or Phrase's own",
        Need::required);
    arguments.text("--reviewer", reviewer_, "Who worked on it", Need::required);
    arguments.flag(
        "--approve", approve_,
        "Take each unchanged, unmarked text as approved, even one that was rejected before");
  }

  ExitStatus run(const StageTable& stages) override {
    if (trim(reviewer_).empty()) throw ConfigError("--reviewer needs a name");
    Notices notices(print_note);
    std::vector<review::ReturnedUnit> units = review::read_returned(file_, notices);
    for (review::ReturnedUnit& unit : units) {
      if (approve_ && !unit.vote && !plain_text(unit.target).empty())
        unit.vote = review::Action::approve;
    }
    review::Intake intake;
    std::vector<std::string> overruled;
    review::Desk(stages, focus_on(units)).record([&](const review::Queue& queue) {
      intake = review::take_in(units, reviewer_, queue);
      if (approve_) overruled = rejections_overruled(intake, queue);
      return intake.refused.empty() ? intake.decisions : std::vector<review::Decision>{};
    });
    warn_of(intake.stale, "stale");
    warn_of(intake.unknown, "unknown");
    warn_of(intake.skipped, "skipped");
    for (const std::string& message : intake.refused) print_error(message);
    if (!intake.refused.empty()) {
      throw Error(Place{file_}, fmt::format("nothing was imported; mend {} and import it again",
                                            counted(intake.refused.size(), "unit")));
    }
    warn_of(overruled, "approved, although it was rejected before");
    print_note(describe(intake));
    if (!intake.decisions.empty()) print_note("Next: " + typed_command("run"));
    return ExitStatus::done;
  }

 private:
  std::string file_;
  std::string reviewer_;
  bool approve_ = false;
};

}  // namespace

CommandType review_import_command() {
  return command_type<ReviewImport>("review import", "Record the work in a file, all or nothing");
}

}  // namespace transcreate
