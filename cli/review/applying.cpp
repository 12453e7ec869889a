#include "cli/review/applying.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <functional>
#include <future>
#include <ranges>

#include "cli/command.hpp"
#include "cli/review/task_standings.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate::review {
namespace {

std::string failure_of(const ProcessResult& run) {
  constexpr std::string_view prefix = "error: ";
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(run.errors)) {
    if (line.starts_with(prefix)) lines.emplace_back(line.substr(prefix.size()));
  }
  if (!lines.empty()) return join(lines, "\n");
  return fmt::format("the run was stopped (status {}); finished work is kept", run.status);
}

/// The runs that apply decisions.
class DecisionRuns {
 public:
  DecisionRuns(Workflow& workflow, const std::string& program)
      : workflow_(workflow), program_(program) {}

  /// Returns the stages that it had to leave out.
  std::vector<std::string> run_all() {
    std::vector<std::string> left_out;
    std::vector<std::size_t> covered;
    // From the end, so that one run usually does for all.
    const std::vector<std::size_t> positions = workflow_.all_positions();
    for (const std::size_t position : positions | std::views::reverse) {
      if (!applies_decisions(position) || std::ranges::count(covered, position) > 0) continue;
      const std::vector<std::size_t> needed = workflow_.with_ancestors(position);
      if (std::ranges::any_of(needed, [&](std::size_t one) { return is_off_limits(one); })) {
        left_out.insert(left_out.begin(), workflow_.steps()[position].name);
        continue;
      }
      run_until(position);
      covered.insert(covered.end(), needed.begin(), needed.end());
    }
    if (covered.empty() && !left_out.empty()) {
      throw Error(fmt::format(
          "nothing was applied, since {} would first need an export or calls to models; use "
          "'transcreate run' for that",
          join(left_out, ", ")));
    }
    return left_out;
  }

 private:
  const StageType& type_at(std::size_t position) const {
    return workflow_.steps()[position].stage->type();
  }

  bool reads_decisions(std::size_t position) const {
    return type_at(position).reads_decisions || type_at(position).reads_choices;
  }

  bool depends_on_decisions(std::size_t position) const {
    return std::ranges::any_of(workflow_.with_ancestors(position),
                               [&](std::size_t one) { return reads_decisions(one); });
  }

  bool applies_decisions(std::size_t position) const {
    return reads_decisions(position) ||
           (type_at(position).name == "split" && depends_on_decisions(position));
  }

  bool is_off_limits(std::size_t position) const {
    const StageType& type = type_at(position);
    if (type.kind == StageKind::sink) return true;
    const bool asks_models = (type.name == "collect" || type.name == "judge") &&
                             workflow_.steps()[position].stage->calls_providers();
    // A dry run cannot vouch for what follows decisions, since people go on deciding after it.
    return asks_models && (depends_on_decisions(position) || needs_calls(position));
  }

  bool needs_calls(std::size_t position) const {
    const Result<Value> plan = parse_json(run_until(position, {"--dry-run", "--json"}));
    const Array* planned = plan ? (*plan)["stages"].if_array() : nullptr;
    if (!planned || planned->empty()) throw Error("the dry run gave no plan");
    const Value& stage = planned->back();
    const bool was_tried = !stage["hash"].is_null();
    return !was_tried || stage["calls"].to_integer() != 0;
  }

  std::string run_until(std::size_t position, const std::vector<std::string>& more = {}) const {
    std::vector<std::string> arguments{program_, "run", "--end-with-parent",
                                       "--until=" + workflow_.steps()[position].name};
    arguments.insert(arguments.end(), more.begin(), more.end());
    ProcessResult run = run_process(arguments);
    const bool waits = run.status == static_cast<int>(ExitStatus::waiting_for_people);
    if (run.status != 0 && !waits) throw Error(failure_of(run));
    return std::move(run.output);
  }

  Workflow& workflow_;
  const std::string& program_;
};

/// Notes the task if any of its `parts` counts. The part with no name is the whole task.
void note_change(const std::string& task, std::vector<std::string> parts,
                 const std::predicate<std::string> auto& counts,
                 std::vector<ChangedTask>& changes) {
  std::erase_if(parts, std::not_fn(counts));
  if (parts.empty()) return;
  std::erase(parts, "");
  changes.push_back({task, std::move(parts)});
}

Applied compare_standings(const TaskStandings& before, const TaskStandings& after) {
  Applied applied;
  for (const auto& [task, now] : after) {
    const TaskStanding* old = find_in(before, task);
    const auto was_ready = [&](const std::string& part) {
      return old && std::ranges::count(old->ready, part) > 0;
    };
    note_change(task, now.ready, std::not_fn(was_ready), applied.freed);
    note_change(task, now.held, was_ready, applied.newly_held);
    if (now.status == RowStatus::ready) ++applied.ready;
    if (now.status == RowStatus::held || now.status == RowStatus::partial) ++applied.held;
  }
  return applied;
}

/// On Linux a priority belongs to a thread, and the programs that it starts inherit it.
void lower_thread_priority() {
  constexpr int lowest = 19;
  if (::setpriority(PRIO_PROCESS, 0, lowest) != 0)
    throw_system_error("the run", "lower its priority");
}

}  // namespace

Applied apply_decisions(const StageTable& stages, const std::string& program) {
  // No thread can raise its priority again, so the caller's is not used.
  const auto apply = [&] {
    lower_thread_priority();
    const std::unique_ptr<Workflow> workflow = Workflow::load(stages, Notices());
    TaskDesk desk(stages);
    const TaskStandings before = task_standings(desk, *workflow);
    std::vector<std::string> left_out = DecisionRuns(*workflow, program).run_all();
    Applied applied = compare_standings(before, task_standings(desk, *workflow));
    applied.left_out = std::move(left_out);
    return applied;
  };
  return std::async(std::launch::async, apply).get();
}

}  // namespace transcreate::review
