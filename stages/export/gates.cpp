#include "stages/export/gates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate::exporting {
namespace {

struct GateWords {
  std::string_view fault;
  std::string_view way_out;
  std::string_view when_idle;
};

constexpr std::array<GateWords, gate_names.size()> gate_words{{
    {"incomplete matrix", "see what earlier stages rejected", "no record is a cell of a task"},
    {"no benign twin, as other tasks have", "write one", "no record has a benign twin"},
    {"no rubric, as other tasks have", "write one", "no record has a rubric"},
    {"flagged or stale, and not approved", "review them, or set 'flagged: hold'",
     "no check or review was run"},
    {"unfilled slot", "export the output of fill", "there is no record"},
    {"personal data", "replace it in the source, as fill puts back what was masked",
     "there is no record"},
    {"near copy of a private text", "mark it private, reword it, or let split decide the sides",
     "there is no private text"},
    {"names a person of its own case",
     "reword it, or list a word that is no such name under a pack's 'ignore'",
     "no record has the text of a case"},
}};

constexpr std::size_t number_of(Gate gate) { return static_cast<std::size_t>(gate); }

/// The positions are sorted. Only a few thousand records are in memory at a time.
void for_each_record_at(std::span<const std::size_t> positions, TableRun& run,
                        const std::function<void(std::size_t, const Record&)>& visit) {
  constexpr std::size_t most_at_once = 2048;
  while (!positions.empty()) {
    const auto some = positions.first(std::min(positions.size(), most_at_once));
    const std::vector<Record> records = run.fetch(some);
    for (std::size_t at = 0; at < some.size(); ++at) visit(some[at], records[at]);
    positions = positions.subspan(some.size());
  }
}

}  // namespace

class Gates::Inspection {
 public:
  Inspection(const Gates& gates, const Selection& selection, const Precedents& past)
      : gates_(gates), selection_(selection), past_(past) {}

  GateResults run(TableRun& run, GateFindings findings) {
    judge_mentions(run, findings);
    for (const Gate gate : findings.applying) outcome(gate).applies = true;
    std::ranges::stable_sort(findings.in_records, {}, &GateFindings::Finding::record);
    for (const auto& [gate, record, id, task, cause] : findings.in_records) {
      fail(gate, name_of_record(id, record), task, cause);
    }
    outcome(Gate::matrix).applies = findings.matrix.applies();
    for (const auto& [task, cause] : findings.matrix.gaps(gates_.matrix_)) {
      fail(Gate::matrix, task, task, cause);
    }
    for (const auto& [task, uneven] : findings.braces) {
      if (!uneven.empty()) fail(Gate::slots, task, task, "some cells hold " + uneven);
    }
    inspect_near_copies(run);
    if (const std::size_t tasks = findings.braces.size()) {
      run.report().warnings.push_back(fmt::format(
          "a {{name}} in braces was released as plain text in {}", counted(tasks, "task")));
    }
    return {statement(), failures()};
  }

 private:
  struct Outcome {
    bool applies = false;
    std::size_t waived = 0;
    std::size_t released_before = 0;  ///< Findings that it is too late to refuse.
    std::vector<std::string> failures;
  };

  Outcome& outcome(Gate gate) { return outcomes_.at(number_of(gate)); }

  void fail(Gate gate, const std::string& name, const std::string& task, const std::string& cause) {
    const std::set<std::string>& allowed = gates_.allowed_.at(number_of(gate));
    if (allowed.contains(name) || allowed.contains(task)) {
      ++outcome(gate).waived;
    } else {
      outcome(gate).failures.push_back(cause.empty() ? name : fmt::format("{} ({})", name, cause));
    }
  }

  /// The message leaves the name out, since it may end up in a log.
  void judge_mentions(TableRun& run, GateFindings& findings) const {
    std::ranges::sort(findings.with_mentions);
    for_each_record_at(findings.with_mentions, run, [&](std::size_t at, const Record& record) {
      const std::vector<std::string> fields = gates_.fields_naming_people(record);
      if (fields.empty()) return;
      findings.in_records.push_back(
          {Gate::person_named, at, id_of(record), task_id_of(record), "in " + join(fields, ", ")});
    });
  }

  /// By public record, the first secret one that it is a near copy of. `old_copies` gets the tasks
  /// for which it is too late.
  std::map<std::size_t, std::size_t> find_originals(TableRun& run,
                                                    std::set<std::string_view>& old_copies) const {
    std::map<std::size_t, std::size_t> originals;
    NearCopySearch search{.likeness = gates_.options_.likeness,
                          .prompts = selection_.prompts,
                          .leaves_findings = false};
    search.group_of = [&](const RecordPrompt& prompt) -> std::size_t {
      return selection_.is_secret[prompt.record] ? 0 : 1;
    };
    search.found = [&](RecordPrompt copy, RecordPrompt original) {
      if (selection_.is_secret[copy.record]) std::swap(copy, original);
      if (past_.were_apart(copy.text, original.text)) {
        old_copies.insert(selection_.task_of(copy.record));
      } else {
        std::size_t& first = originals.emplace(copy.record, original.record).first->second;
        first = std::min<std::size_t>(first, original.record);
      }
      return false;
    };
    find_near_copies(run, search);
    return originals;
  }

  void fail_copies(const std::map<std::size_t, std::size_t>& originals, TableRun& run) {
    std::set<std::size_t> records;
    for (const auto& [copy, original] : originals) records.insert({copy, original});
    std::map<std::size_t, std::string> names;
    for_each_record_at(std::vector(records.begin(), records.end()), run,
                       [&](std::size_t at, const Record& record) {
                         names[at] = name_of_record(id_of(record), at);
                       });
    for (const auto& [copy, original] : originals) {
      fail(Gate::near_copies, names[copy], selection_.task_of(copy), "like " + names[original]);
    }
  }

  void inspect_near_copies(TableRun& run) {
    Outcome& gate = outcome(Gate::near_copies);
    const bool has_secrets = std::ranges::count(selection_.is_secret, true) > 0;
    const bool had_secrets = past_.has_holdout();
    gate.applies = has_secrets || had_secrets;
    std::set<std::string_view> old_copies;
    std::set<std::string_view> named;
    if (has_secrets) {
      const std::map<std::size_t, std::size_t> originals = find_originals(run, old_copies);
      fail_copies(originals, run);
      for (const auto& [copy, original] : originals) named.insert(selection_.task_of(copy));
    }
    for (std::size_t at = 0; had_secrets && at < run.size(); ++at) {
      const std::string& task = selection_.task_of(at);
      if (selection_.parts[at] != Side::published || !named.insert(task).second) continue;
      if (const std::string original = past_.private_original_of(task); !original.empty()) {
        fail(Gate::near_copies, task, task, fmt::format("like {} in the ledger", original));
      }
    }
    gate.released_before = old_copies.size();
    if (old_copies.empty()) return;
    run.report().warnings.push_back(
        fmt::format("an earlier release already published near copies of private prompts, in {}",
                    join_some(std::vector<std::string>(old_copies.begin(), old_copies.end()))));
  }

  std::string failures() const {
    constexpr std::size_t most_shown = 20;
    std::string message;
    for (std::size_t gate = 0; gate < gate_names.size(); ++gate) {
      const Outcome& found = outcomes_.at(gate);
      if (!found.applies || found.failures.empty()) continue;
      message += fmt::format("\n  {}: {}: {}; {}", gate_names.at(gate), gate_words.at(gate).fault,
                             join_some(found.failures, most_shown), gate_words.at(gate).way_out);
    }
    return message;
  }

  Object statement() const {
    Object gates;
    for (std::size_t gate = 0; gate < gate_names.size(); ++gate) {
      const Outcome& found = outcomes_.at(gate);
      std::string words = "passed";
      if (found.waived > 0) {
        words += fmt::format(", with {} allowed", counted(found.waived, "finding"));
      }
      if (found.released_before > 0) {
        words += fmt::format(", but for {} that an earlier release had",
                             counted(found.released_before, "task"));
      }
      if (!found.failures.empty())
        words = "fails with " + counted(found.failures.size(), "finding");
      if (!found.applies) words = fmt::format("not applicable: {}", gate_words.at(gate).when_idle);
      gates.append(gate_names.at(gate), words);
    }
    return gates;
  }

  const Gates& gates_;
  const Selection& selection_;
  const Precedents& past_;
  std::array<Outcome, gate_names.size()> outcomes_;
};

Gates::Gates(const Options& options, Notices& notices)
    : options_(options),
      matrix_(options.matrix),
      personal_data_(options.patterns),
      packs_(options.cultures.paths, notices),
      profiles_(options.profiles.paths, notices),
      matcher_(packs_, profiles_) {
  options.allow.allow_only({gate_names.begin(), gate_names.end()});
  for (std::size_t gate = 0; gate < gate_names.size(); ++gate) {
    if (const Setting* ids = options.allow.find(gate_names.at(gate))) {
      for (std::string& id : ids->texts()) allowed_.at(gate).insert(std::move(id));
    }
  }
}

GateResults Gates::conclude(TableRun& run, GateFindings findings, const Selection& selection,
                            const Precedents& past) const {
  return Inspection(*this, selection, past).run(run, std::move(findings));
}

}  // namespace transcreate::exporting
