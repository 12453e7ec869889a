#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "review/cases/case_choices.hpp"
#include "review/pair_counts.hpp"
#include "review/triage/choices.hpp"
#include "review/triage/task_row.hpp"

namespace transcreate::review {

/// In the order in which rows are listed.
enum class RowStatus : std::uint8_t {
  held,
  partial,  ///< Under `matrix: per-pair`: ready for some pairs, and held for others.
  decided,  ///< It has a choice that no run has applied yet.
  ready,
  dropped,
};
std::string_view name_of(RowStatus status);

/// What a row showed, so that a choice made on it is not applied to something else.
struct RowVersion {
  std::string wording;
  std::string cells;
  std::size_t decisions = 0;  ///< How many there were on the task.

  /// None for a text that `text` did not write.
  static std::optional<RowVersion> parse(std::string_view text);
  std::string text() const;
};

/// All tasks of the last run, and the choices on them. A task that has gone with its unusable case
/// keeps a bare row, on which that can be undone.
class Board {
 public:
  Board(Matrix matrix, std::vector<TaskRow> rows, bool takes_case_choices);
  /// In place of any earlier ones. The last run has applied the first `applied` of these lines.
  void take_choices(std::span<const std::string> lines, std::size_t applied);

  const Matrix& matrix() const { return matrix_; }
  /// False where no stage would apply them.
  bool takes_case_choices() const { return takes_case_choices_; }
  /// By status, and then in the order of the input.
  std::vector<const TaskRow*> rows() const;
  /// Null for an unknown task.
  const TaskRow* find(std::string_view task) const;

  DecisionBook::List decisions_on(const TaskRow& row) const;
  CaseChoices choices_on_case_of(const TaskRow& row) const { return {*book_, row.from_case.id}; }
  RowStatus status_of(const TaskRow& row) const;
  /// The pairs that the task is not finished in, nor dropped for. None under `matrix: whole`.
  std::vector<std::string> pairs_held(const TaskRow& row) const;
  std::vector<PairCount> pair_counts() const;
  RowVersion version_of(const TaskRow& row) const;
  /// A line for each decision on the task and then on its case, oldest first.
  std::vector<std::string> history_of(const TaskRow& row) const;
  /// The cultures that the task can be rewritten for.
  std::vector<std::string> target_cultures(const TaskRow& row) const;

 private:
  std::vector<const PairState*> pairs_wanted(const TaskRow& row) const;
  void add_gone_rows();

  Matrix matrix_;
  std::vector<TaskRow> rows_;
  bool takes_case_choices_;
  StringMap<std::size_t> positions_;
  std::map<std::string, TaskRow, std::less<>> gone_rows_;
  std::unique_ptr<DecisionBook> book_ = std::make_unique<DecisionBook>();
  std::set<std::string> pending_;  // The items of choices that no run has applied.
};

/// The kinds of finding in the row that `keep` would lift, sorted.
std::vector<std::string> doubts_in(const TaskRow& row);
/// `key: text`, a line each.
std::string to_lines(const TextMap& texts);

}  // namespace transcreate::review
