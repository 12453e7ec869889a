#include "stages/export/gates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "masking/named_people.hpp"
#include "stages/export/leftovers.hpp"
#include "stages/export/matrix_gate.hpp"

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

/// An id may look like a phone number or a name.
bool is_id_field(std::string_view name) {
  return name == field::id || name == field::task || name == field::mold_id;
}

/// The texts of a field, also within its lists and maps.
void gather_texts(const Value& value, std::vector<std::string_view>& texts) {
  if (const Array* items = value.if_array()) {
    for (const Value& item : *items) gather_texts(item, texts);
  } else if (const Object* fields = value.if_object()) {
    for (const Field& field : *fields) gather_texts(field.value, texts);
  } else {
    texts.push_back(value.text());
  }
}

std::vector<std::string_view> texts_within(const Value& value) {
  std::vector<std::string_view> texts;
  gather_texts(value, texts);
  return texts;
}

}  // namespace

class Gates::Inspection {
 public:
  Inspection(const Gates& gates, const Selection& selection, const Precedents& past)
      : gates_(gates),
        selection_(selection),
        past_(past),
        matrix_(gates.matrix_),
        people_(gates.profiles_) {}

  GateResults run(TableRun& run) {
    run.scan([&](std::size_t at, Record record) {
      const std::optional<Side> part = selection_.parts[at];
      if (!part) return;
      const Result<Task> task = Task::read(std::move(record));
      matrix_.add(*task, *part);
      if (part == Side::published) inspect(*task, selection_.names[at]);
      inspect_people(*task, selection_.names[at]);
    });
    outcome(Gate::matrix).applies = matrix_.applies();
    for (const auto& [task, cause] : matrix_.gaps()) fail(Gate::matrix, task, task, cause);
    for (const auto& [task, written] : leftovers_.uneven()) {
      fail(Gate::slots, task, task, "some cells hold " + written);
    }
    inspect_near_copies(run);
    if (const std::size_t tasks = leftovers_.tasks_with_braces()) {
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

  void inspect(const Task& task, const std::string& name) {
    const auto judge = [&](Gate gate, bool applies, const std::string& cause) {
      outcome(gate).applies = outcome(gate).applies || applies;
      if (!cause.empty()) fail(gate, name, task.task_id(), cause);
    };
    const auto expect = [&](Gate gate, bool present) {
      judge(gate, present, "");
      if (!present) fail(gate, name, task.task_id(), "");
    };
    expect(Gate::benign_twin, !trim(task.written(field::benign)).empty());
    expect(Gate::rubric, !task.rubric().empty());
    const std::string awaited = release_state(task).awaited;
    const bool was_inspected = task.check_verdict() || task.review() || task.audit();
    judge(Gate::approval, was_inspected || !awaited.empty(), awaited);
    judge(Gate::slots, true, leftovers_.add(task));
    for (const auto& [field, value] : released_fields(task.record(), gates_.options_.fields)) {
      const std::string_view type = is_id_field(field) ? "" : personal_data_in(value);
      judge(Gate::personal_data, true, type.empty() ? "" : fmt::format("{} in {}", type, field));
    }
  }

  /// The message leaves the name out, since it may end up in a log.
  void inspect_people(const Task& task, const std::string& name) {
    const std::optional<Problem> unreadable = people_.take(task.record());
    if (!people_.has_case()) return;
    outcome(Gate::person_named).applies = true;
    if (unreadable)
      fail(Gate::person_named, name, task.task_id(), "case_people is no list of names");
    UntrackedReads reads;
    const auto names_someone = [&](std::string_view text) {
      return !people_.names_in(text, {gates_.packs_, gates_.matcher_, reads}).empty();
    };
    std::vector<std::string> fields;
    for (const auto& [field, value] : released_fields(task.record(), gates_.options_.fields)) {
      if (is_id_field(field)) continue;
      if (std::ranges::any_of(texts_within(value), names_someone)) fields.push_back(field);
    }
    if (!fields.empty()) fail(Gate::person_named, name, task.task_id(), "in " + join(fields, ", "));
  }

  std::optional<Side> side_to_compare(std::size_t record) const {
    return selection_.is_secret[record] ? Side::holdout : selection_.parts[record];
  }

  void inspect_near_copies(TableRun& run) {
    Outcome& gate = outcome(Gate::near_copies);
    const bool has_secrets = std::ranges::count(selection_.is_secret, true) > 0;
    gate.applies = has_secrets || past_.has_holdout();
    std::map<std::size_t, std::size_t> originals;  // By public record.
    std::set<std::string_view> old_copies;
    const auto group_of = [&](std::size_t record) -> std::optional<std::size_t> {
      const std::optional<Side> side = side_to_compare(record);
      return side ? std::optional(static_cast<std::size_t>(*side)) : std::nullopt;
    };
    const auto found = [&](RecordPrompt copy, RecordPrompt original) {
      if (selection_.is_secret[copy.record]) std::swap(copy, original);
      if (past_.were_apart(copy.text, original.text)) {
        old_copies.insert(selection_.task_of[copy.record]);
      } else {
        originals.emplace(copy.record, original.record);
      }
      return false;
    };
    if (has_secrets) find_near_copies(run, {gates_.options_.likeness, group_of, found});

    std::set<std::string_view> named;
    for (const auto& [copy, original] : originals) {
      named.insert(selection_.task_of[copy]);
      fail(Gate::near_copies, selection_.names[copy], selection_.task_of[copy],
           "like " + selection_.names[original]);
    }
    for (std::size_t at = 0; at < run.size(); ++at) {
      const std::string& task = selection_.task_of[at];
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

  /// The type of the first find.
  std::string_view personal_data_in(const Value& value) const {
    for (const std::string_view text : texts_within(value)) {
      const auto found = gates_.personal_data_.find(text);
      if (!found.empty()) return found.front().type;
    }
    return {};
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
  MatrixGate matrix_;
  SlotLeftovers leftovers_;
  PeopleCheck people_;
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

GateResults Gates::inspect(TableRun& run, const Selection& selection,
                           const Precedents& past) const {
  return Inspection(*this, selection, past).run(run);
}

}  // namespace transcreate::exporting
