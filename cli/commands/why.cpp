#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/waiting_pairs.hpp"
#include "engine/lookup_tables.hpp"
#include "engine/workflow.hpp"
#include "masking/scanner.hpp"
#include "store/decisions.hpp"
#include "store/lineage.hpp"
#include "store/store.hpp"

namespace transcreate {
namespace {

/// Says where the templates, entities, memory lines and decisions that a record used stand today.
/// Results hold no paths, so the workflow is asked.
class LookupFinder {
 public:
  LookupFinder(const StageTable& stages, Store& store)
      : stages_(stages), decisions_(store.decisions()) {}

  std::vector<std::string> describe(const LineageStep& step) {
    if (step.lookups.empty()) return {};
    try {
      if (!workflow_) workflow_ = Workflow::load(stages_, Notices(print_note));
      ConfiguredStage& stage =
          *workflow_->steps()[workflow_->position_of(step.version.stage)].stage;
      stage.build();
      decisions_.open(workflow_->notices());
      if (stage.type().reads_decisions)
        stage.give_decisions(decisions_.lines(0, decisions_.size()));
      if (stage.type().reads_choices) stage.give_decisions(decisions_.choices(decisions_.size()));
      return describe(step.lookups, LookupTables(stage.lookup_tables()));
    } catch (const Error& error) {
      return {fmt::format("cannot say what it looked up: {}", error.what())};
    }
  }

 private:
  static std::vector<std::string> describe(const std::vector<Lookup>& lookups,
                                           const LookupTables& tables) {
    std::vector<std::string> lines;
    for (const Lookup& lookup : lookups) {
      // These rest on the other records of the run, which are not at hand here.
      if (lookup.table == overview_table || lookup.table == Scanner::table_name) continue;
      const LookupTable* table = tables.if_holds(lookup);
      std::string line = table ? table->describe(lookup.key)
                               : fmt::format("{} '{}', changed since", lookup.table, lookup.key);
      if (!line.empty()) lines.push_back(std::move(line));
    }
    return lines;
  }

  const StageTable& stages_;
  DecisionLog& decisions_;
  std::unique_ptr<Workflow> workflow_;
};

std::string describe_removal(const Removal& removal) {
  return fmt::format("{}: {}{}{}", removal.kind == Removal::Kind::reject ? "rejected" : "dropped",
                     removal.reason, removal.detail.empty() ? "" : ": ", removal.detail);
}

std::string as_text(const std::vector<LineageStep>& steps, LookupFinder& finder) {
  std::vector<std::vector<std::string>> rows;
  for (const LineageStep& step : steps) {
    rows.push_back({to_string(step.version), step.uses, step.id});
    std::vector<std::string> details = finder.describe(step);
    if (step.removal) details.insert(details.begin(), describe_removal(*step.removal));
    if (step.row > 0) {
      details.push_back(fmt::format("{} (data row {})", to_string(step.place), step.row));
    }
    for (const std::string& detail : details) rows.push_back({"", "", "  " + detail});
  }
  return format_table(rows);
}

std::string as_json(const std::vector<LineageStep>& steps, LookupFinder& finder) {
  std::string lines;
  for (const LineageStep& step : steps) {
    Object object{{"stage", step.version.stage},
                  {"version", step.version.number},
                  {"uses", step.uses},
                  {"id", step.id},
                  {"used", to_array(finder.describe(step))}};
    if (step.removal) {
      object.append("removed", describe_removal(*step.removal));
      object.append("cause", code_of(step.removal->cause()));
    }
    if (step.row > 0) {
      object.append("file", step.place.file);
      object.append("line", step.place.line);
      object.append("row", step.row);
    }
    lines += to_json(object) + '\n';
  }
  return lines;
}

class Why final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("ID", id_, "The id of a cell, task or case", Need::required);
    arguments.text("--from", from_, "STAGE[@VERSION] to start at (default: the last that has it)",
                   Need::optional);
    arguments.flag("--json", json_, "Print a JSON line for each stage");
  }

  ExitStatus run(const StageTable& stages) override {
    Store store(Store::Mode::read);
    for (const std::string& line : explain_held_pairs(stages, id_)) print_note(line);
    VersionLog log(store.database());
    StoredParts parts(store.database());
    for (const Version& version :
         from_.empty() ? latest_deepest_first(log) : std::vector{log.resolve(from_)}) {
      const std::vector<LineageStep> steps = trace_lineage(log, parts, version, id_);
      if (steps.empty()) continue;
      LookupFinder finder(stages, store);
      print(json_ ? as_json(steps, finder) : as_text(steps, finder));
      return ExitStatus::done;
    }
    throw Error(
        fmt::format("no record has the id '{}' in {}", id_,
                    from_.empty() ? "any latest version; try --from STAGE@VERSION" : from_));
  }

 private:
  std::string id_;
  std::string from_;
  bool json_ = false;
};

}  // namespace

CommandType why_command() {
  return command_type<Why>("why", "Trace a record back to its template, case, file and row");
}

}  // namespace transcreate
