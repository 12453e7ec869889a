#include <algorithm>
#include <map>
#include <set>

#include "authoring/rok_fortress/writer.hpp"
#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/removals.hpp"
#include "cli/waiting_pairs.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "model/task_state.hpp"
#include "store/store.hpp"
#include "store/version_log.hpp"

namespace transcreate {
namespace {

using LineVisitor = std::function<void(std::string_view json)>;
/// Passes over the lines to show; called twice where the columns must be found first.
using Lines = std::function<void(const LineVisitor&)>;

std::vector<std::string> all_fields(const Lines& lines) {
  std::vector<std::string> fields;
  StringMap<bool> seen;
  lines([&](std::string_view json) {
    for (const Field& field : stored_record(json)) {
      if (seen.emplace(field.name, true).second) fields.push_back(field.name);
    }
  });
  return fields;
}

std::vector<std::string> cells_of(std::string_view json, const std::vector<std::string>& fields) {
  const Value record = stored_record(json);
  std::vector<std::string> cells;
  cells.reserve(fields.size());
  for (const std::string& field : fields) cells.push_back(to_display_text(record[field]));
  return cells;
}

void print_csv(const Lines& lines, const std::vector<std::string>& fields) {
  BufferedOutput output;
  const auto add_row = [&](std::vector<std::string> cells) {
    for (std::string& cell : cells) {
      if (!parse_double(cell)) cell = guard_formula(cell);
    }
    std::string row;
    append_csv_row(row, cells);
    output.add(row);
  };
  if (!fields.empty()) add_row(fields);
  lines([&](std::string_view json) { add_row(cells_of(json, fields)); });
  output.flush();
}

void print_table(const Lines& lines, const std::vector<std::string>& fields) {
  std::vector<std::vector<std::string>> rows{fields};
  lines([&](std::string_view json) { rows.push_back(cells_of(json, fields)); });
  if (!fields.empty()) print(format_table(rows, terminal_width()));
}

void print_json_lines(const Lines& lines, const std::vector<std::string>& fields) {
  BufferedOutput output;
  lines([&](std::string_view json) {
    if (fields.empty()) {
      output.add(json);
    } else {
      const Value record = stored_record(json);
      Record chosen;
      for (const std::string& field : fields) chosen.set(field, record[field]);
      output.add(to_json(chosen));
    }
    output.add("\n");
  });
  output.flush();
}

/// Under `matrix: per-pair`, a task need not have the cells of every pair.
void leave_out_tasks_without(const Pair& target, std::vector<Record>& cells) {
  const Matrix matrix = project_matrix();
  if (!matrix.is_per_pair()) return;
  StringMap<TaskState> tasks;
  for (const Record& cell : cells) {
    tasks.try_emplace(task_id_of(cell), matrix).first->second.add(Task::read(cell));
  }
  std::erase_if(cells, [&](const Record& cell) {
    return std::ranges::any_of(tasks.at(task_id_of(cell)).pairs(), [&](const PairState& pair) {
      return pair.name == target.name() && !pair.missing.empty();
    });
  });
}

void print_rok_fortress(const Lines& lines, const std::string& pair) {
  const Result<Pair> target = Pair::parse(pair);
  if (!pair.empty() && !target) throw ConfigError("--pair: " + target.reason());
  std::vector<Record> cells;
  lines([&](std::string_view json) { cells.push_back(stored_record(json)); });
  const auto layout =
      rok_fortress::layout_of(cells, {}, target ? std::optional(*target) : std::nullopt);
  if (!layout) throw Error(layout.reason() + "; name the target, as in --pair ko-KR");
  leave_out_tasks_without(layout->target, cells);
  StandardOutput output;
  rok_fortress::write_table(std::move(cells), *layout, output);
}

Record hold_record(const std::string& task, const Hold& hold) {
  return {{"task", task}, {"cause", code_of(hold.cause)}, {"reason", hold.message}};
}

/// Each hold also names the `pairs` that it holds.
void for_each_hold_by_pair(PartStore& parts, const Version& version, const Matrix& matrix,
                           const LineVisitor& visit) {
  std::map<std::string, TaskState> tasks;
  for_each_record(parts, version, [&](const Record& record) {
    tasks.try_emplace(task_id_of(record), matrix).first->second.add(Task::read(record));
  });
  for (const auto& [id, task] : tasks) {
    const std::vector<PairState> pairs = task.pairs();
    ReleaseState all = task.overall();
    for (const PairState& pair : pairs) all.add(pair.state);
    for (const Hold& hold : all.holds) {
      Array names;
      for (const PairState& pair : pairs) {
        if (std::ranges::count(pair.state.holds, hold) > 0) names.emplace_back(pair.name);
      }
      Record line = hold_record(id, hold);
      if (!names.empty()) line.append("pairs", std::move(names));
      visit(to_json(line));
    }
  }
}

/// Each as `{task, cause, reason}`, once for its task.
void for_each_hold(PartStore& parts, const Version& version, const LineVisitor& visit) {
  if (const Matrix matrix = project_matrix(); matrix.is_per_pair()) {
    for_each_hold_by_pair(parts, version, matrix, visit);
    return;
  }
  std::set<std::pair<std::string, std::string>> seen;
  for_each_record(parts, version, [&](const Record& record) {
    const std::string task = task_id_of(record);
    for (const Hold& hold : release_state(Task::read(record)).holds) {
      if (seen.emplace(task, hold.message).second) visit(to_json(hold_record(task, hold)));
    }
  });
}

class Show final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("STAGE", version_, "STAGE, STAGE@NUMBER or STAGE@TAG", Need::required);
    arguments.flag("--rejects", rejects_, "Show the rejected records, with their reasons");
    arguments.flag("--dropped", dropped_, "Show the records that were left out on purpose");
    arguments.flag("--held", held_, "Show why tasks are held back, a line for each reason");
    arguments.choice("--format", format_, {"jsonl", "csv", "table", "rok-fortress"},
                     "Default: a table on a terminal, JSON Lines otherwise");
    arguments.text("--pair", pair_, "For rok-fortress: the target pair, if there are several",
                   Need::optional);
    arguments.text("--fields", fields_, "Only these fields, joined by commas", Need::optional);
    arguments.count("--limit", limit_, "Only the first so many");
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    Store store(Store::Mode::read);
    StoredParts parts(store.database());
    const Version version = VersionLog(store.database()).resolve(version_);
    const Lines lines = [&](const LineVisitor& visit) {
      std::size_t shown = 0;
      pass_over(parts, version, [&](std::string_view json) {
        if (limit_ == 0 || shown++ < limit_) visit(json);
      });
    };
    std::vector<std::string> fields;
    for (const std::string_view field : split(fields_, ',')) {
      if (!trim(field).empty()) fields.emplace_back(trim(field));
    }
    if (format_.empty()) format_ = output_is_terminal() ? "table" : "jsonl";
    if (format_ == "jsonl") {
      print_json_lines(lines, fields);
    } else if (format_ == "rok-fortress") {
      print_rok_fortress(lines, pair_);
    } else {
      (format_ == "csv" ? print_csv : print_table)(lines,
                                                   fields.empty() ? all_fields(lines) : fields);
    }
    return ExitStatus::done;
  }

 private:
  void pass_over(PartStore& parts, const Version& version, const LineVisitor& visit) const {
    if (held_) for_each_hold(parts, version, visit);
    if (!rejects_ && !dropped_) {
      if (!held_) for_each_line(parts, version, visit);
      return;
    }
    for_each_entry(parts, version, [&](const PlacedEntry& placed) {
      const Entry& entry = placed.entry;
      for (const Removal& removal : entry.removals) {
        if (!(removal.kind == Removal::Kind::reject ? rejects_ : dropped_)) continue;
        const std::string place =
            entry.file.empty() ? "" : to_string(Place{entry.file, entry.origin});
        visit(to_json(removal_record(removal, place)));
      }
    });
  }

  std::string version_;
  bool rejects_ = false;
  bool dropped_ = false;
  bool held_ = false;
  std::string format_;
  std::string fields_;
  std::string pair_;
  std::size_t limit_ = 0;
};

}  // namespace

CommandType show_command() {
  return command_type<Show>("show", "Print a stage's records or rejects");
}

}  // namespace transcreate
