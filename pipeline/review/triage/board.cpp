#include "review/triage/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "review/item.hpp"

namespace transcreate::review {
namespace {

/// What a choice is on, and whether the task has changed under it.
std::string particulars_of(const Decision& decision, const TaskRow& row) {
  const ChoiceDetails details = ChoiceDetails::of(decision);
  std::vector<std::string> parts = details.pairs;
  bool has_changed = decision.action == Action::agnostic && details.wording != row.wording;
  for (const Rewrite& rewrite : details.rewrites) {
    parts.push_back(fmt::format("{} {}", rewrite.culture, rewrite.key));
    has_changed = has_changed || is_stale(rewrite, row.wording);
  }
  if (decision.action == Action::keep) {
    has_changed = std::ranges::any_of(row.cell_hashes, [&](const auto& cell) {
      const bool is_of_another_pair = !row.pairs.empty() && !find_text(details.cells, cell.first);
      return !is_of_another_pair && std::ranges::count(details.cells, cell) == 0;
    });
  }
  if (has_changed) parts.emplace_back("stale");
  return parts.empty() ? "" : fmt::format(" ({})", join(parts, ", "));
}

}  // namespace

std::string_view name_of(RowStatus status) {
  constexpr std::array<std::string_view, 5> names{"held", "partial", "decided", "ready", "dropped"};
  return names.at(static_cast<std::size_t>(status));
}

std::optional<RowVersion> RowVersion::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '-');
  if (parts.size() != 4 || parts[0] != "v") return std::nullopt;
  const std::optional<std::int64_t> decisions = parse_integer(parts[3]);
  if (!decisions) return std::nullopt;
  return RowVersion{std::string(parts[1]), std::string(parts[2]),
                    static_cast<std::size_t>(*decisions)};
}

std::string RowVersion::text() const {
  return fmt::format("v-{}-{}-{}", wording, cells, decisions);
}

Board::Board(Matrix matrix, std::vector<TaskRow> rows, bool takes_case_choices)
    : matrix_(std::move(matrix)), rows_(std::move(rows)), takes_case_choices_(takes_case_choices) {
  for (const TaskRow& row : rows_) positions_.emplace(row.id, positions_.size());
}

void Board::take_choices(std::span<const std::string> lines, std::size_t applied) {
  book_ = std::make_unique<DecisionBook>();
  pending_.clear();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Decision& decision = book_->add_line(lines[i]);
    if (i >= applied && decision.is_choice()) pending_.insert(decision.item);
  }
  add_gone_rows();
}

void Board::add_gone_rows() {
  gone_rows_.clear();
  for (const Decision& decision : book_->all()) {
    if (decision.action != Action::unusable) continue;
    const CaseChoiceDetails details = CaseChoiceDetails::of(decision);
    const TaskRow row{.id = details.task.empty() ? "case " + details.about.id : details.task,
                      .source = matrix_.source(),
                      .from_case = details.about};
    const bool stays_gone = choices_on_case_of(row).unusable || pending_.contains(decision.item);
    if (stays_gone && !positions_.contains(row.id)) gone_rows_.emplace(row.id, row);
  }
}

std::vector<const TaskRow*> Board::rows() const {
  std::array<std::vector<const TaskRow*>, 5> by_status;
  for (const TaskRow& row : rows_)
    by_status.at(static_cast<std::size_t>(status_of(row))).push_back(&row);
  for (const auto& [id, row] : gone_rows_)
    by_status.at(static_cast<std::size_t>(status_of(row))).push_back(&row);
  std::vector<const TaskRow*> all;
  for (const auto& rows : by_status) all.insert(all.end(), rows.begin(), rows.end());
  return all;
}

const TaskRow* Board::find(std::string_view task) const {
  const std::size_t* position = find_in(positions_, task);
  return position ? &rows_[*position] : find_in(gone_rows_, task);
}

DecisionBook::List Board::decisions_on(const TaskRow& row) const {
  return book_->about_item(choice_item(row.id));
}

RowStatus Board::status_of(const TaskRow& row) const {
  if (!pending_.empty() && (pending_.contains(choice_item(row.id)) ||
                            pending_.contains(case_choice_item(row.from_case.id))))
    return RowStatus::decided;
  if (gone_rows_.contains(row.id)) return RowStatus::dropped;
  if (Choices(decisions_on(row)).drops_all_of(matrix_)) return RowStatus::dropped;
  if (!row.is_held()) return RowStatus::ready;
  return std::ranges::any_of(row.pairs, TaskRow::is_finished) ? RowStatus::partial
                                                              : RowStatus::held;
}

/// A task with no cell has no record to say what it was dropped for.
std::vector<const PairState*> Board::pairs_wanted(const TaskRow& row) const {
  const Choices choices(decisions_on(row));
  std::vector<const PairState*> wanted;
  if (choices.is_dropped_whole) return wanted;
  for (const PairState& pair : row.pairs) {
    if (std::ranges::count(choices.dropped_pairs, pair.name) == 0) wanted.push_back(&pair);
  }
  return wanted;
}

std::vector<std::string> Board::pairs_held(const TaskRow& row) const {
  std::vector<std::string> names;
  for (const PairState* pair : pairs_wanted(row)) {
    if (!TaskRow::is_finished(*pair)) names.push_back(pair->name);
  }
  return names;
}

std::vector<PairCount> Board::pair_counts() const {
  std::vector<PairCount> counts;
  if (!matrix_.is_per_pair()) return counts;
  for (const Pair& pair : matrix_.pairs()) counts.push_back({pair.name()});
  for (const TaskRow& row : rows_) {
    for (const PairState* pair : pairs_wanted(row)) {
      PairCount& count = *std::ranges::find(counts, pair->name, &PairCount::pair);
      ++count.tasks;
      if (!TaskRow::is_finished(*pair)) ++count.held;
    }
  }
  return counts;
}

RowVersion Board::version_of(const TaskRow& row) const {
  std::string cells = short_hash({to_lines(row.cell_hashes), join(doubts_in(row), " ")});
  // A choice on its case is about to change the cells.
  if (const std::size_t count = choices_on_case_of(row).history.size(); count > 0) {
    cells = short_hash({cells, std::to_string(count)});
  }
  return {short_hash({row.id, to_lines(row.wording)}), cells, decisions_on(row).size()};
}

std::vector<std::string> Board::history_of(const TaskRow& row) const {
  std::vector<std::string> lines;
  for (const Decision* decision : decisions_on(row)) {
    lines.push_back(fmt::format("{} by {}{}{}{}", name_of(decision->action), decision->reviewer,
                                particulars_of(*decision, row),
                                decision->comment.empty() ? "" : ": ", decision->comment));
  }
  const CaseChoices on_case = choices_on_case_of(row);
  for (const Decision* decision : on_case.history) lines.push_back(describe_case_choice(*decision));
  return lines;
}

std::vector<std::string> Board::target_cultures(const TaskRow& row) const {
  if (row.wording.empty()) return {};
  std::vector<std::string> cultures = matrix_.cultures(row.source.culture);
  for (const RowCell& cell : row.cells) {
    const std::string& culture = cell.pair.culture;
    if (!culture.empty() && std::ranges::count(cultures, culture) == 0) cultures.push_back(culture);
  }
  std::erase(cultures, row.source.culture);
  return cultures;
}

std::vector<std::string> doubts_in(const TaskRow& row) {
  std::set<std::string> kinds;
  for (const PlacedFinding& placed : row.findings) {
    if (is_doubt_on_wording(placed.finding.kind)) kinds.insert(placed.finding.kind);
  }
  return {kinds.begin(), kinds.end()};
}

std::string to_lines(const TextMap& texts) {
  std::vector<std::string> lines;
  for (const auto& [key, text] : texts) lines.push_back(fmt::format("{}: {}", key, text));
  return join(lines, "\n");
}

}  // namespace transcreate::review
