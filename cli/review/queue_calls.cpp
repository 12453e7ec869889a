#include "cli/review/queue_calls.hpp"

#include <algorithm>
#include <span>

#include "cli/review/views.hpp"
#include "model/field_values.hpp"
#include "review/figures.hpp"
#include "review/rules.hpp"
#include "review/threads.hpp"

namespace transcreate::review {
namespace {

using Row = Listing::Row;

/// Which values of an enumeration a filter's field lets through.
template <class Enum>
class Wanted {
 public:
  Wanted(std::string_view name, Enum last) {
    for (std::size_t value = 0; value <= static_cast<std::size_t>(last); ++value) {
      if (name.empty() || name == name_of(static_cast<Enum>(value))) values_ |= 1U << value;
    }
  }
  bool has(Enum value) const { return (values_ >> static_cast<std::size_t>(value) & 1U) != 0; }

 private:
  std::uint32_t values_ = 0;
};

/// Where a row stands in a list.
struct Position {
  bool is_unassigned = true;
  Listing::Urgency urgency;
  Listing::Index group = 0;
  Listing::Index row = 0;
  auto operator<=>(const Position&) const = default;
};

/// An invited person gets whole tasks, and first those that they were assigned.
Position position_of(Listing::Index number, const Listing& listing, const Rota& rota,
                     const Rota::Person* person) {
  const Row& row = listing.rows()[number];
  if (!person) return {.urgency = row.urgency, .row = number};
  return {!rota.is_assigned(row, *person), listing.groups()[row.group].urgency, row.group, number};
}

/// Sorts no more than it must.
std::vector<const Row*> page_of(std::vector<Position>& positions, std::size_t offset,
                                const Listing& listing) {
  const auto begin =
      positions.begin() + static_cast<std::ptrdiff_t>(std::min(offset, positions.size()));
  const auto end = begin + std::min<std::ptrdiff_t>(page_size, positions.end() - begin);
  if (offset > 0) std::ranges::nth_element(positions, begin);
  std::partial_sort(begin, end, positions.end());
  std::vector<const Row*> rows;
  for (const Position& position : std::span(begin, end))
    rows.push_back(&listing.rows()[position.row]);
  return rows;
}

Progress visible_progress(const Listing& listing, const Viewer& viewer) {
  std::vector<StatusCounts> by_language(listing.languages().size());
  for (const Row& row : listing.rows()) {
    if (listing.shows(row, viewer))
      ++by_language[row.language].counts.at(static_cast<std::size_t>(row.status));
  }
  Progress progress;
  for (std::size_t language = 0; language < by_language.size(); ++language) {
    for (std::size_t status = 0; const std::size_t count : by_language[language].counts) {
      if (count > 0)
        progress.add(listing.languages()[language], static_cast<Status>(status), count);
      ++status;
    }
  }
  return progress;
}

/// Of the rows on the page: the first that the request prefers, or else the one at its `at`. Where
/// that is 0, one that the person has open comes first.
std::size_t row_to_open(const Visit& visit, const std::vector<const Row*>& rows,
                        const Rota::Person& person) {
  const auto place_of_row = [&](auto found) {
    return static_cast<std::size_t>(found - rows.begin());
  };
  for (const std::string& handle : texts_in(field_of(visit.request(), "prefer"))) {
    const Entry* entry = visit.sight().find(handle);
    if (const auto found = std::ranges::find(rows, entry, &Row::entry); found != rows.end())
      return place_of_row(found);
  }
  const auto held = std::ranges::find_if(
      rows, [&](const Row* row) { return visit.rota().is_held_by(*row, person); });
  const bool has_place = visit.count("at") > 0;
  if (held != rows.end() && !has_place) return place_of_row(held);
  return std::min(visit.count("at"), rows.size() - 1);
}

struct ListedThread {
  std::string time;
  Object view;
};

Object thread_summary(const Entry& entry, const Thread& thread) {
  const Decision& first = *thread.comments.front();
  return {{"handle", entry.item.handle()},
          {"kind", "comment"},
          {"task", first.task},
          {"thread", thread.id},
          {"key", entry.item.key},
          {"language", entry.item.language},
          {"source_language", entry.item.source_language},
          {"status", thread.resolved_by.empty() ? "open" : "resolved"},
          {"source", ""},
          {"text", first.comment},
          {"reviewer", first.reviewer},
          {"replies", thread.comments.size() - 1}};
}

bool fits(const Thread& thread, std::string_view status, const std::string& folded) {
  const bool is_resolved = !thread.resolved_by.empty();
  if (status == (is_resolved ? "open" : "resolved")) return false;
  return folded.empty() || std::ranges::any_of(thread.comments, [&](const Decision* one) {
           return fold_case(one->comment + '\n' + one->reviewer).find(folded) != std::string::npos;
         });
}

}  // namespace

QueueFilter::QueueFilter(const Visit& visit)
    : status(visit.text("status")),
      language(visit.text("language")),
      kind(visit.text("kind")),
      cause(visit.text("cause")),
      search(visit.text("search")),
      assignee(visit.text("assignee")),
      offset(visit.count("offset")) {}

std::vector<Listing::Index> rows_matching(const Visit& visit, const QueueFilter& filter) {
  const Listing& listing = visit.desk().listing();
  const std::vector<bool> found = listing.search(filter.search, visit.sight());
  const Wanted kinds(filter.kind, Kind::answer);
  const Wanted causes(filter.cause, Need::none);
  const Rota::Person* assignee = visit.rota().find(filter.assignee);
  const auto is_assigned = [&](const Row& row) {
    return assignee && visit.rota().is_assigned(row, *assignee);
  };
  std::vector<Listing::Index> numbers;
  for (Listing::Index number = 0; number < listing.rows().size(); ++number) {
    const Row& row = listing.rows()[number];
    if (!found[number] || !kinds.has(row.kind) || !causes.has(row.cause)) continue;
    if (!filter.language.empty() && listing.languages()[row.language] != filter.language) continue;
    if (!filter.assignee.empty() && !is_assigned(row)) continue;
    if (listing.shows(row, visit.viewer())) numbers.push_back(number);
  }
  return numbers;
}

Reply list_items(Visit& visit, const QueueFilter& filter) {
  const Listing& listing = visit.desk().listing();
  const Rota::Person* person = visit.person();
  const Rota::Person asker{person_key(visit.viewer().name), visit.viewer()};
  const bool wants_work = filter.status == "open";
  const Wanted statuses(wants_work ? "" : filter.status, Status::rejected);

  const auto is_work = [&](const Row& row) {
    const bool is_assigned = person && visit.rota().is_assigned(row, *person);
    if (!filter.counts_as_work(row) && !is_assigned) return false;
    return person ? visit.rota().awaits(row, *person) : awaits_word_of(row, asker);
  };

  std::vector<Position> positions;
  std::size_t elsewhere = 0;
  for (const Listing::Index number : rows_matching(visit, filter)) {
    const Row& row = listing.rows()[number];
    if (!statuses.has(row.status) || (wants_work && !is_work(row))) continue;
    if (wants_work && person && !visit.rota().has_seat_for(row, *person)) {
      ++elsewhere;
    } else {
      positions.push_back(position_of(number, listing, visit.rota(), person));
    }
  }
  const std::vector<const Row*> rows = page_of(positions, filter.offset, listing);
  Array summaries;
  for (const Row* row : rows) summaries.emplace_back(summary_of(visit, *row->entry));
  Object view{{"total", positions.size()},
              {"page_size", page_size},
              {"rows", std::move(summaries)},
              {"elsewhere", elsewhere},
              {"progress", review::to_object(visible_progress(listing, visit.viewer()))}};

  // Taking the row in the same call leaves no moment in which another could be given it.
  const bool only_looks = field_of(visit.request(), "take") == Value(false);
  if (wants_work && person && !only_looks && !rows.empty()) {
    const std::size_t at = row_to_open(visit, rows, *person);
    visit.rota().open(*rows[at], visit.sight().owner_in(*rows[at]->entry, ""), *person);
    view.append("at", at);
  }
  return {200, std::move(view)};
}

Reply list_threads(Visit& visit, const QueueFilter& filter) {
  const Listing& listing = visit.desk().listing();
  const std::string search = fold_case(tidy(filter.search));
  std::vector<ListedThread> threads;
  for (const Row& row : listing.rows()) {
    if (!row.has_comments || !listing.shows(row, visit.viewer())) continue;
    if (!filter.language.empty() && row.entry->item.language != filter.language) continue;
    const std::vector<Decision> history = visit.sight().history_of(*row.entry);
    for (const Thread& thread : threads_in(history)) {
      if (fits(thread, filter.status, search))
        threads.push_back({thread.comments.back()->time, thread_summary(*row.entry, thread)});
    }
  }
  std::ranges::stable_sort(threads, std::greater(), &ListedThread::time);
  Array rows;
  for (std::size_t at = filter.offset; at < threads.size() && rows.size() < page_size; ++at) {
    rows.emplace_back(std::move(threads[at].view));
  }
  return {200, {{"total", threads.size()}, {"page_size", page_size}, {"rows", std::move(rows)}}};
}

}  // namespace transcreate::review
