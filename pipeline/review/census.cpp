#include "review/census.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/memo.hpp"
#include "formats/json.hpp"
#include "review/pair_counts.hpp"

namespace transcreate::review {
namespace {

/// A tally's label is a JSON list: one of these, and then what tells its tallies apart.
namespace subject {
constexpr std::string_view task = "task";
constexpr std::string_view held_task = "held task";
constexpr std::string_view departing_cell = "departing cell";
constexpr std::string_view own_item = "own item";
constexpr std::string_view shared_item = "shared item";
constexpr std::string_view outdated_item = "outdated item";
constexpr std::string_view rated_text = "rated text";
}  // namespace subject

std::string tally_label(Array parts) { return to_json(Value(std::move(parts))); }

/// Each text of each cell is counted, and there are only a few such labels.
const std::string& own_item_label(const std::string& language, int status) {
  static const LoadOnce<std::string> labels;
  return labels.get(language + static_cast<char>(status),
                    [&] { return tally_label({subject::own_item, language, status}); });
}

void count_entry(const Entry& entry, RecordRun& run) {
  const Item& item = entry.item;
  const auto status = static_cast<int>(entry.standing.status);
  if (item.kind == Kind::cell) {
    run.count(own_item_label(item.language, status));
  } else {
    run.count_distinct(tally_label({subject::shared_item, item.language, status}), item.handle(),
                       "");
  }
  if (const Decision* outdated = entry.standing.outdated) {
    run.count(tally_label({subject::outdated_item, outdated->item}));
  }
  for (std::size_t version = 0; const RatedText& text : rated_texts_of(entry)) {
    Object ratings;
    for (const auto& [person, rating] : text.ratings) ratings.append(person, rating);
    run.count(tally_label({subject::rated_text, text.language, text.provider, std::move(ratings),
                           item.handle(), version++}));
  }
}

RatedText rated_text_in(const Value& label) {
  RatedText text{std::string(label.item(1).text()), std::string(label.item(2).text())};
  for (const auto& [person, rating] : *label.item(3).if_object()) {
    text.ratings.emplace(person, static_cast<int>(rating.to_integer().value_or(0)));
  }
  return text;
}

}  // namespace

void count_task(const Queue& queue, std::span<const Task> records, const Matrix& matrix,
                RecordRun& run) {
  run.count(tally_label({subject::task}));
  TaskState state(matrix);
  for (const Task& record : records) {
    state.add(record);
    if (!record.edited_alone().empty()) run.count(tally_label({subject::departing_cell}));
  }
  if (state.overall().is_held()) run.count(tally_label({subject::held_task}));
  tally_pairs(state, run);
  for (const Entry& entry : queue.entries()) count_entry(entry, run);
}

Census take_census(std::span<const Tally> tallies, const DecisionBook& book) {
  Census census;
  std::vector<RatedText> rated;
  for (const Tally& tally : tallies) {
    const Value label = *parse_json(tally.label);
    const auto part = [&](std::size_t index) { return std::string(label.item(index).text()); };
    const std::string about = part(0);
    if (about == subject::task) census.tasks = tally.count;
    if (about == subject::held_task) census.held_tasks = tally.count;
    if (about == subject::departing_cell) census.departing_cells = tally.count;
    if (about == subject::own_item || about == subject::shared_item) {
      census.progress.add(part(1), static_cast<Status>(label.item(2).to_integer().value_or(0)),
                          about == subject::own_item ? tally.count : tally.distinct);
    }
    if (about == subject::outdated_item) {
      census.stale_decisions += static_cast<std::size_t>(
          std::ranges::count_if(book.about_item(part(1)), &Decision::binds));
    }
    if (about == subject::rated_text) rated.push_back(rated_text_in(label));
  }
  census.agreement = agreement_figures(rated);
  return census;
}

}  // namespace transcreate::review
