#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/outside_proposals.hpp"
#include "cli/typed_command.hpp"
#include "cli/workflow_files.hpp"
#include "engine/executor.hpp"
#include "masking/sheet/proposals.hpp"
#include "masking/sheet/writer.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

class EntitiesExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "The same as --to", Need::optional);
    arguments.text("-o,--to", path_, "The .csv or .xlsx file to write (default: standard output)",
                   Need::optional);
    arguments.text("--stage", stage_, "The obfuscate stage, if not the first", Need::optional);
    arguments.flag("--suggest", suggests_, "Fill in what the atlas proposes");
    arguments.text("--provider", provider_,
                   "With --suggest, send the names that the atlas lacks to this provider",
                   Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    if (!provider_.empty() && !suggests_) throw ConfigError("--provider needs --suggest");
    if (!path_.empty() && path_exists(path_)) {
      throw Error(Place{path_},
                  "it exists and may hold your decisions; import it, then remove it or choose "
                  "another name");
    }
    const auto workflow = Workflow::load(stages, Notices(print_note));
    const Matrix matrix = read_matrix(workflow->settings());
    const Packs packs(pack_files(*workflow), workflow->notices());
    const LanguageProfiles profiles(files_under(*workflow, "profiles"), workflow->notices());
    const SheetSources sources{packs, profiles, matrix};
    Store store(Store::Mode::write, "entities export");
    std::vector<SheetRow> rows = survey(*workflow, store, sources);
    if (suggests_) {
      propose_from_atlas(rows, Atlas(atlas_files(*workflow), workflow->notices()), sources);
    } else {
      join_spellings(rows, profiles.of(matrix.source().language));
    }
    rank_rows(rows);
    if (!provider_.empty()) propose_from_provider(rows, provider_, matrix, *workflow, store);
    write(lay_out_entity_sheet(rows, sources));
    print_note(fmt::format("{} to decide. {}; then: {}", counted(rows.size(), "row"), advice(rows),
                           typed_command("entities import " + (path_.empty() ? "FILE" : path_))));
    return ExitStatus::done;
  }

 private:
  std::optional<std::string> masking_stage(Workflow& workflow) const {
    if (!stage_.empty()) return stage_;
    for (const std::string_view type : {"obfuscate", "subgoals"}) {
      for (const Step& step : workflow.steps()) {
        if (step.stage->type().name == type) return step.name;
      }
    }
    return std::nullopt;
  }

  static bool feeds_fill(Workflow& workflow, const Step& step) {
    return std::ranges::any_of(workflow.steps(), [&](const Step& later) {
      const auto is_it = [&](std::size_t need) { return &workflow.steps()[need] == &step; };
      return later.stage->type().name == "fill" && std::ranges::any_of(later.needs, is_it);
    });
  }

  /// Masks first, so that the sheet lacks what the packs have since decided.
  std::vector<SheetRow> survey(Workflow& workflow, Store& store,
                               const SheetSources& sources) const {
    const std::optional<std::string> stage = masking_stage(workflow);
    if (!stage) {
      throw ConfigError(Place{std::string(workflow_file)},
                        "names are found by masking; add a stage that uses obfuscate");
    }
    SilentObserver observer;
    const auto summaries = run_workflow(workflow, store, {.until = *stage}, observer).stages;
    StoredParts parts(store.database());
    Survey open(sources);
    for_each_record(parts, summaries.back().version, [&](const Record& record) {
      if (const Result<TextRecord> masked = TextRecord::read(record)) open.add(*masked);
    });
    // Translating may cost money, so only what the last run made is read.
    for (const Step& step : workflow.steps()) {
      const auto translated = VersionLog(store.database()).latest(step.name);
      if (!translated || !feeds_fill(workflow, step)) continue;
      for_each_record(parts, *translated, [&](const Record& record) {
        if (const Result<TextRecord> read = TextRecord::read(record)) open.add_translated(*read);
      });
    }
    return open.rows();
  }

  void write(const TextSheet& sheet) const {
    if (path_.empty()) {
      print(to_guarded_csv(sheet));
    } else if (ascii_lower(path_).ends_with(".xlsx")) {
      write_workbook(path_, {sheet});
    } else {
      write_file(path_, to_guarded_csv(sheet));
    }
  }

  std::string advice(const std::vector<SheetRow>& rows) const {
    if (!suggests_) {
      return "Give each a type and its names in the other cells, or the type 'ignore' (--suggest "
             "proposes them)";
    }
    const auto has_proposal = [](const SheetRow& row) {
      return !row.type.empty() && !row.origins.empty();
    };
    return fmt::format("{} with proposals, which importing accepts, so read them first",
                       std::ranges::count_if(rows, has_proposal));
  }

  std::string path_;
  std::string stage_;
  bool suggests_ = false;
  std::string provider_;
};

}  // namespace

CommandType entities_export_command() {
  return command_type<EntitiesExport>(
      "entities export", "Write a sheet of the names, cues and counterparts that the packs lack");
}

}  // namespace transcreate
