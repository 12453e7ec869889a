#include "engine/apply.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/option_help.hpp"
#include "cli/progress.hpp"
#include "cli/removals.hpp"
#include "core/strings.hpp"
#include "engine/option_binding.hpp"

namespace transcreate {
namespace {

/// Sends rejects to a file, or else names the first few on standard error.
class RejectOutlet {
 public:
  RejectOutlet(const std::string& path, ProgressLine& progress) : progress_(progress) {
    if (!path.empty()) file_.emplace(path);
  }

  void add(const Place& place, const Removal& removal) {
    constexpr std::size_t most_shown = 20;
    const Record record = removal_record(removal, to_string(place));
    if (file_) {
      file_->write(to_json(record) + '\n');
    } else if (++count_ <= most_shown) {
      const std::string id = to_display_text((*record.find("record"))["id"]);
      progress_.interrupt([&] {
        print_error(
            fmt::format("{}: {}{}", to_string(place), id.empty() ? "" : id + ": ", removal.reason));
      });
    }
  }

  void commit() {
    if (file_) file_->commit();
  }

 private:
  ProgressLine& progress_;
  std::optional<OutputFile> file_;
  std::size_t count_ = 0;
};

class Apply final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& stages) override {
    arguments.text("USES", uses_, "The stage to run", Need::required);
    arguments.text("FILE", file_, "Its input (default: standard input)", Need::optional);
    arguments.texts("--set", assignments_, "OPTION=VALUE; VALUE is YAML");
    arguments.text("--rejects", rejects_, "Write rejected records here, and do not fail for them",
                   Need::optional);
    arguments.count("-j,--jobs", jobs_, "Cores to use (default: all)");
    arguments.more_help([&stages](const std::vector<std::string>& typed) {
      return typed.empty() ? list_stages(stages) : describe_options(stages, typed.front());
    });
  }

  ExitStatus run(const StageTable& stages) override {
    const StageType& type = find_stage_type(stages, {Setting::Shape::scalar, uses_});
    if (file_ != "-" && expand_path(file_).empty() && !is_folder(file_)) {
      throw ConfigError(Place{file_}, "no such file");
    }
    if (std::error_code absent;
        is_regular_file(rejects_) && std::filesystem::equivalent(file_, rejects_, absent)) {
      throw ConfigError(Place{rejects_},
                        "--rejects would write over the input; choose another name");
    }
    ProviderSet providers(nullptr);
    Notices notices(print_note);
    ConfiguredStage stage(type, settings(type), nullptr, providers, notices);
    stage.build();
    const Version result = filter(stage);

    for (const auto& [reason, count] : result.dropped) {
      print_note(fmt::format("{} dropped: {}", count, reason));
    }
    print_report(result.report, "");
    const bool waits = !result.report.waiting.empty();
    if (waits) print_note(result.report.waiting);
    const ExitStatus status = waits ? ExitStatus::waiting_for_people : ExitStatus::done;
    if (result.rejected == 0) return status;
    print_note(fmt::format("{} rejected; {}", counted(result.rejected, "record"),
                           rejects_.empty() ? "--rejects FILE keeps them" : "see " + rejects_));
    return rejects_.empty() ? ExitStatus::failed : status;
  }

 private:
  Setting settings(const StageType& type) const {
    Setting map;
    for (const std::string& assignment : assignments_) apply_assignment(map, assignment);
    if (type.kind == StageKind::source && (file_ != "-" || !map.find("path"))) {
      Setting& path = entry_of(map, "path");
      path.shape = Setting::Shape::scalar;
      path.scalar = file_;
    }
    return map;
  }

  Version filter(const ConfiguredStage& stage) const {
    Meter meter;
    ProgressLine progress;
    if (!output_is_terminal()) progress.add(uses_, meter);
    RejectOutlet rejects(rejects_, progress);
    StandardOutput output;
    const auto on_reject = [&](const Place& at, const Removal& removal) {
      rejects.add(at, removal);
    };
    Version result = apply_stage(stage, {file_, output, on_reject}, jobs_, meter);
    rejects.commit();
    return result;
  }

  std::string uses_;
  std::string file_ = "-";
  std::vector<std::string> assignments_;
  std::string rejects_;
  std::size_t jobs_ = 0;
};

}  // namespace

CommandType apply_command() {
  return command_type<Apply>("apply", "Run one stage as a filter over JSON Lines, with no project");
}

}  // namespace transcreate
