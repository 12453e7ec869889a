#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "authoring/rok_fortress/writer.hpp"
#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/funnel/route.hpp"
#include "cli/matrix_text.hpp"
#include "cli/record_output.hpp"
#include "cli/removals.hpp"
#include "cli/waiting_pairs.hpp"
#include "core/strings.hpp"
#include "model/task_state.hpp"
#include "store/store.hpp"
#include "store/version_log.hpp"

namespace transcreate {
namespace {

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
    arguments.text("STAGE", version_,
                   "STAGE, STAGE@NUMBER or STAGE@TAG (default: the finished cells, and the rejects "
                   "of all stages before them)",
                   Need::optional);
    arguments.flag("--rejects", rejects_, "Show the rejected records, with their reasons");
    arguments.flag("--dropped", dropped_, "Show the records that were left out on purpose");
    arguments.flag("--held", held_, "Show why tasks are held, a line for each reason");
    arguments.text("--by", by_, "Count them by this field, such as cause", Need::optional);
    arguments.text("--task", task_, "Only this task, as its matrix unless --format says otherwise",
                   Need::optional);
    arguments.choice("--format", format_, {"jsonl", "csv", "table", "matrix", "rok-fortress"},
                     "Default: a table on a terminal, JSON Lines otherwise");
    arguments.text("--to", to_, "Write a .xlsx, .csv or .tsv file that opens rightly in Excel",
                   Need::optional);
    arguments.text("--pair", pair_, "For rok-fortress: the target pair, if there are several",
                   Need::optional);
    arguments.text("--fields", fields_, "Only these fields, joined by commas", Need::optional);
    arguments.count("--limit", limit_, "Only the first so many");
  }

  ExitStatus run(const StageTable& stages) override {
    Store store(Store::Mode::read);
    StoredParts parts(store.database());
    find_versions(stages, store);
    Lines all = [&](const LineVisitor& visit) {
      pass_over(parts, [&](std::string_view json) {
        if (task_.empty() || task_of_line(stored_record(json)) == task_) visit(json);
      });
    };
    settle_format();
    if (format_ == "matrix") {
      print_matrices(all, parts);
      return ExitStatus::done;
    }
    if (!by_.empty()) all = counted_by(by_, all);
    const Lines lines = [&](const LineVisitor& visit) {
      std::size_t shown = 0;
      all([&](std::string_view json) {
        if (limit_ == 0 || shown++ < limit_) visit(json);
      });
    };
    std::vector<std::string> fields;
    for (const std::string_view field : split(fields_, ',')) {
      if (!trim(field).empty()) fields.emplace_back(trim(field));
    }
    if (!to_.empty()) {
      write_spreadsheet(to_, lines, fields);
    } else if (format_ == "jsonl") {
      print_json_lines(lines, fields);
    } else if (format_ == "rok-fortress") {
      print_rok_fortress(lines, pair_);
    } else {
      (format_ == "csv" ? print_csv : print_table)(lines, fields);
    }
    return ExitStatus::done;
  }

 private:
  void settle_format() {
    const bool shows_records = !rejects_ && !dropped_ && !held_ && by_.empty();
    if (format_ == "matrix" && (!shows_records || !fields_.empty())) {
      throw ConfigError(
          "--format matrix shows whole tasks; leave out the options that choose other things");
    }
    if (!to_.empty() && !format_.empty() && format_ != "csv") {
      throw ConfigError("--to writes a spreadsheet; leave out --format, or redirect the output");
    }
    if (!format_.empty() || !to_.empty()) return;
    if (!task_.empty() && shows_records && fields_.empty()) {
      format_ = "matrix";
    } else {
      format_ = output_is_terminal() ? "table" : "jsonl";
    }
  }

  /// A task's cells may be apart, and `fill` may have rejected some or all of them.
  void print_matrices(const Lines& lines, PartStore& parts) const {
    std::vector<std::string> order;
    StringMap<std::vector<Record>> records;
    lines([&](std::string_view json) {
      Record record = stored_record(json);
      const std::string task = task_id_of(record);
      if (!records.contains(task)) {
        if (limit_ > 0 && order.size() == limit_) return;
        order.push_back(task);
      }
      records[task].push_back(std::move(record));
    });
    for (const std::string& task : order) {
      print((task == order.front() ? "" : "\n") + matrix_text(task, records[task]));
    }
    if (task_.empty()) return;
    std::set<std::string> reasons;
    for_each_removal(parts, true, false, [&](const Record& line) {
      if (task_of_line(line) == task_) reasons.emplace(line.text("reason"));
    });
    if (order.empty() && reasons.empty()) {
      throw Error(version_.empty()
                      ? fmt::format("the last run has no task '{}'", task_)
                      : fmt::format("{} has no task '{}'; leave out the stage to look in all",
                                    version_, task_));
    }
    if (order.empty()) print(printable(task_) + '\n');
    for (const std::string& reason : reasons) print(fmt::format("  {}\n", printable(reason)));
  }

  void find_versions(const StageTable& stages, Store& store) {
    if (!version_.empty()) {
      with_records_ = with_removals_ = {VersionLog(store.database()).resolve(version_)};
      return;
    }
    const std::optional<funnel::Route> route =
        funnel::Route::find(*Workflow::load(stages, Notices()), store);
    if (!route) throw ConfigError("name a STAGE; 'transcreate status' lists them");
    with_records_ = route->ends;
    for (const auto* versions : {&route->of_cases, &route->of_reading, &route->of_cells}) {
      with_removals_.insert(with_removals_.end(), versions->begin(), versions->end());
    }
    if (with_removals_.empty()) throw Error("nothing has run yet; run 'transcreate run' first");
  }

  void for_each_removal(PartStore& parts, bool takes_rejects, bool takes_drops,
                        const std::function<void(const Record&)>& visit) const {
    for (const Version& version : with_removals_) {
      for_each_entry(parts, version, [&](const PlacedEntry& placed) {
        const Entry& entry = placed.entry;
        for (const Removal& removal : entry.removals) {
          if (!(removal.kind == Removal::Kind::reject ? takes_rejects : takes_drops)) continue;
          visit(removal_record(
              removal, entry.file.empty() ? "" : to_string(Place{entry.file, entry.origin})));
        }
      });
    }
  }

  void pass_over(PartStore& parts, const LineVisitor& visit) const {
    const bool shows_removals = rejects_ || dropped_;
    for (const Version& version : with_records_) {
      if (held_) for_each_hold(parts, version, visit);
      if (!held_ && !shows_removals) for_each_line(parts, version, visit);
    }
    if (!shows_removals) return;
    for_each_removal(parts, rejects_, dropped_, [&](const Record& line) { visit(to_json(line)); });
  }

  std::vector<Version> with_records_;
  std::vector<Version> with_removals_;
  std::string version_;
  bool rejects_ = false;
  bool dropped_ = false;
  bool held_ = false;
  std::string by_;
  std::string task_;
  std::string to_;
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
