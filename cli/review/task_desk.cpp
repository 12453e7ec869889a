#include "cli/review/task_desk.hpp"

#include <algorithm>
#include <set>

#include "cli/console.hpp"
#include "cli/review/case_setting.hpp"
#include "cli/review/decision_lines.hpp"
#include "engine/staleness.hpp"
#include "review/triage/row_gatherer.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate::review {
namespace {

std::unique_ptr<Workflow> load_for_tasks(const StageTable& stages, Notices& shown) {
  auto workflow = Workflow::load(
      stages, Notices([&shown](std::string_view notice) { shown.add(std::string(notice)); }));
  require_store();
  return workflow;
}

/// The stages through which tasks become cells, with their results.
class CellRoute {
 public:
  CellRoute(Workflow& workflow, Store& store) : workflow_(workflow), parts_(store.database()) {
    find_steps();
    versions_ = current_versions(workflow, store, steps_);
  }

  std::vector<VersionRef> refs() const {
    std::vector<VersionRef> refs;
    for (const std::optional<Version>& version : versions_) {
      if (version) refs.push_back(version->ref());
    }
    return refs;
  }

  /// Moves the choices that all the stages have seen to the front, and counts them.
  std::size_t put_applied_first(std::vector<std::string>& choices) const {
    auto end = choices.end();
    bool has_run = false;
    for (const std::size_t position : steps_) {
      const std::optional<Version>& version = versions_[position];
      if (!version || !type_at(position).reads_choices) continue;
      const std::string* noted = find_in(version->recipe, std::string(choices_fact));
      // In a store from before choices on cases, these stages have noted none.
      const std::string_view type = type_at(position).name;
      if (!noted && (type == "sample" || type == "subgoals")) continue;
      if (!noted) return 0;
      has_run = true;
      const std::vector<std::string_view> marks = split(*noted, ' ');
      const std::set<std::string_view> seen(marks.begin(), marks.end());
      end = std::stable_partition(choices.begin(), end, [&](const std::string& line) {
        return seen.contains(choice_mark(line));
      });
    }
    return has_run ? static_cast<std::size_t>(end - choices.begin()) : 0;
  }

  std::vector<TaskRow> rows(const Matrix& matrix) {
    const std::optional<std::size_t> fill = last_of({"fill"});
    const auto files = [&](std::string_view option) {
      return fill ? workflow_.steps()[*fill].stage->paths_of(option) : std::vector<std::string>();
    };
    const Packs packs(files("cultures"), workflow_.notices());
    const LanguageProfiles profiles(files("profiles"), workflow_.notices());
    const CellFiller::Sources sources{packs, profiles, untracked()};
    RowGatherer gatherer(matrix, sources, offence_columns_of(workflow_));

    const std::optional<std::size_t> translate = last_of({"translate"});
    if (fill)
      read_inputs(std::min(translate.value_or(*fill), *fill), gatherer, &RowGatherer::add_source);
    const std::size_t cells = last_of({"fill", "audit"}).value_or(steps_.back());
    read(cells, gatherer, &RowGatherer::add_cell);
    if (cells != steps_.back()) read(steps_.back(), gatherer, &RowGatherer::add_reviewed_cell);
    if (fill) read_inputs(*fill, gatherer, &RowGatherer::add_mold);
    for (const std::size_t position : steps_) {
      if (position >= std::min(translate.value_or(cells), fill.value_or(cells)))
        read_rejects(position, gatherer);
    }
    return gatherer.take();
  }

 private:
  using Adder = void (RowGatherer::*)(Record);

  const StageType& type_at(std::size_t position) const {
    return workflow_.steps()[position].stage->type();
  }

  std::optional<std::size_t> last_of(std::initializer_list<std::string_view> types) const {
    std::optional<std::size_t> last;
    for (const std::size_t position : steps_) {
      if (std::ranges::count(types, type_at(position).name) > 0) last = position;
    }
    return last;
  }

  /// The last `fill` or `audit`, or the last `review` after one, with all that leads to it.
  void find_steps() {
    for (std::size_t position = workflow_.steps().size(); position-- > 0;) {
      steps_ = workflow_.with_ancestors(position);
      if (last_of({"fill", "audit", "review"}) == position && last_of({"fill", "audit"})) return;
    }
    throw ConfigError(Place{std::string(workflow_file)},
                      "no stage makes or audits cells; add one with 'uses: fill'");
  }

  void read(std::size_t position, RowGatherer& gatherer, Adder add) {
    if (const std::optional<Version>& version = versions_[position]) {
      for_each_record(parts_, *version, [&](Record record) { (gatherer.*add)(std::move(record)); });
    }
  }

  void read_inputs(std::size_t position, RowGatherer& gatherer, Adder add) {
    for (const std::size_t need : workflow_.steps()[position].needs) read(need, gatherer, add);
  }

  void read_rejects(std::size_t position, RowGatherer& gatherer) {
    const std::optional<Version>& version = versions_[position];
    if (!version || version->rejected == 0) return;
    for_each_entry(parts_, *version, [&](const PlacedEntry& placed) {
      for (const Removal& removal : placed.entry.removals) {
        if (removal.kind != Removal::Kind::reject) continue;
        gatherer.add_reject(stored_record(removal.record), {removal.reason, removal.cause()});
      }
    });
  }

  Workflow& workflow_;
  StoredParts parts_;
  std::vector<std::size_t> steps_;
  std::vector<std::optional<Version>> versions_;  // By position in the workflow.
};

}  // namespace

std::vector<std::optional<Version>> current_versions(Workflow& workflow, Store& store,
                                                     const std::vector<std::size_t>& positions) {
  std::vector<std::optional<Version>> versions(workflow.steps().size());
  for (const std::size_t position : positions) {
    const Step& step = workflow.steps()[position];
    std::optional<Version> latest = VersionLog(store.database()).latest(step.name);
    const auto is_its_input = [&](std::size_t need) {
      return versions[need] && latest->was_made_from(versions[need]->ref());
    };
    if (latest && std::ranges::all_of(step.needs, is_its_input))
      versions[position] = std::move(latest);
  }
  return versions;
}

TaskDesk::TaskDesk(const StageTable& stages, Store* shared)
    : stages_(stages),
      notices_(print_note),
      workflow_(load_for_tasks(stages, notices_)),
      store_(shared ? *shared : own_store_.emplace(Store::Mode::share)) {}

const Board& TaskDesk::board() {
  if (board_ && CellRoute(*workflow_, store_).refs() != versions_) {
    board_.reset();
    workflow_ = load_for_tasks(stages_, notices_);
  }
  CellRoute route(*workflow_, store_);
  if (!board_) {
    const Matrix matrix = read_matrix(workflow_->settings());
    std::vector<TaskRow> rows = route.rows(matrix);
    versions_ = route.refs();
    board_.emplace(matrix, std::move(rows), makes_tasks_from_cases(*workflow_));
  }
  DecisionLog& log = store_.decisions();
  log.refresh(notices_);
  std::vector<std::string> choices = log.choices(log.size());
  const std::size_t applied = route.put_applied_first(choices);
  board_->take_choices(choices, applied);
  if (board_->rows().empty())
    throw Error("no task has come far enough to be shown; run 'transcreate run' first");
  return *board_;
}

void TaskDesk::record(const std::function<std::vector<Decision>(const Board&)>& choose) {
  // Whatever takes long is done before others are locked out.
  board();
  store_.decisions().record(notices_, [&] { return lines_of(choose(board())); });
}

}  // namespace transcreate::review
