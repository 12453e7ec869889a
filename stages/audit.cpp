#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "audit/task_rules.hpp"
#include "model/task.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

using Severity = AuditFinding::Severity;

enum class Hold : std::uint8_t { errors, all, none };

Object audit_of(const std::vector<AuditFinding>& findings) {
  Array list;
  for (const AuditFinding& finding : findings) {
    Object object{{"kind", finding.kind},
                  {"severity", finding.severity == Severity::error ? "error" : "warning"}};
    if (!finding.text.empty()) object.append("text", finding.text);
    object.append("message", finding.message);
    list.emplace_back(std::move(object));
  }
  return {{"verdict", findings.empty() ? "pass" : "flag"}, {"findings", std::move(list)}};
}

class Audit final : public TableStage {
 public:
  struct Options {
    Files cultures;
    Files profiles;
    MatrixOptions matrix;
    Hold hold = Hold::errors;
    std::vector<std::string> ignore;
    Setting allow;

    void declare(OptionSet& options) {
      declare_packs(options, cultures);
      declare_profiles(options, profiles);
      matrix.declare(options);
      options.add("hold", hold, {"errors", "all", "none"},
                  "Which findings hold a task back from release");
      options.add("ignore", ignore, "Kinds of finding to leave out");
      options.add("allow", allow, "By kind of finding, the ids of tasks or cells that may have it");
    }
  };

  Audit(const Options& options, Notices& notices)
      : options_(options),
        packs_(options.cultures.paths, notices),
        profiles_(options.profiles.paths, notices),
        matcher_(packs_, profiles_),
        matrix_(options.matrix) {
    for (const std::string& kind : options.ignore) {
      if (std::ranges::find(audit_kinds, kind) != audit_kinds.end()) continue;
      throw OptionError("ignore",
                        fmt::format("unknown kind '{}'; {}", kind,
                                    suggest(kind, {audit_kinds.begin(), audit_kinds.end()})));
    }
    options.allow.allow_only({audit_kinds.begin(), audit_kinds.end()});
    for (const Setting& kind : options.allow.entries()) {
      for (std::string& id : kind.texts()) allowed_.emplace(kind.key, std::move(id));
    }
  }

  void process(TableRun& run) const override {
    const AuditSources sources{packs_, matcher_, profiles_, matrix_};
    std::vector<Result<AuditedCell>> cells(run.size(), Problem{});
    run.scan_parallel([&](std::size_t index, const Record& record) {
      cells[index] = audit_cell(record, sources);
    });
    std::vector<AuditedCell*> readable;
    for (Result<AuditedCell>& cell : cells) {
      if (cell) readable.push_back(&*cell);
    }
    audit_tasks(readable, sources);
    for (AuditedCell* cell : readable) {
      std::erase_if(cell->findings,
                    [&](const AuditFinding& finding) { return is_waived(finding, *cell); });
    }
    run.scan([&](std::size_t index, Record record) {
      if (!cells[index]) {
        run.reject(record, index, cells[index].reason());
        return;
      }
      record.set("audit", audit_of(cells[index]->findings));
      for (const AuditFinding& finding : cells[index]->findings) {
        if (holds_back(finding)) hold(record, fmt::format("audit: {}", finding.kind));
      }
      run.emit(record, index);
    });
    summarize(readable, run.report());
  }

 private:
  bool is_waived(const AuditFinding& finding, const AuditedCell& cell) const {
    const std::string kind(finding.kind);
    return std::ranges::count(options_.ignore, kind) > 0 || allowed_.contains({kind, cell.task}) ||
           allowed_.contains({kind, cell.task + '/' + cell.cell.name()});
  }

  bool holds_back(const AuditFinding& finding) const {
    return options_.hold == Hold::all ||
           (options_.hold == Hold::errors && finding.severity == Severity::error);
  }

  void summarize(const std::vector<AuditedCell*>& cells, Report& report) const {
    std::map<std::string_view, std::size_t> kinds;
    std::map<std::string_view, bool> tasks_held;
    std::map<std::string_view, bool> languages;
    for (const AuditedCell* cell : cells) {
      languages[cell->cell.language] = true;
      bool& held = tasks_held[cell->task];
      for (const AuditFinding& finding : cell->findings) {
        ++kinds[finding.kind];
        held = held || holds_back(finding);
      }
    }
    Object findings;
    std::vector<std::string> parts;
    for (const auto& [kind, count] : kinds) {
      findings.append(kind, count);
      parts.push_back(fmt::format("{} {}", count, kind));
    }
    const auto held =
        std::ranges::count_if(tasks_held, [](const auto& task) { return task.second; });
    report.figures = {{"findings", findings}, {"tasks", tasks_held.size()}, {"tasks_held", held}};
    if (!parts.empty()) {
      report.warnings.push_back(fmt::format("{}; {} of {} held back", join(parts, ", "), held,
                                            counted(tasks_held.size(), "task")));
    }
    if (packs_.all().empty()) {
      report.notes.emplace_back("skipped, with no packs: leftover entities and counterpart types");
    }
    for (const auto& [language, seen] : languages) {
      if (profiles_.of(language).known) continue;
      report.notes.push_back(fmt::format(
          "skipped in {}, which has no profile: disclaimers, and units in words", language));
    }
  }

  Options options_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  Matrix matrix_;
  std::set<std::pair<std::string, std::string>> allowed_;  // Kinds and ids.
};

}  // namespace

StageType audit_stage() {
  return stage_type<Audit>("audit", 1,
                           "Checks that each task's cells make a complete and fair comparison");
}

}  // namespace transcreate
