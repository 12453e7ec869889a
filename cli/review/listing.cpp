#include "cli/review/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "review/rules.hpp"

namespace transcreate::review {
namespace {

std::string searched_texts(const Entry& entry) {
  return entry.standing.text + '\0' + entry.item.source;
}

/// The entry's own places may be in the holdout.
bool has_visible_place(const Entry& entry, const std::string& folded, const Sight& sight) {
  return std::ranges::any_of(entry.members, [&](const Member* member) {
    if (!sight.sees_task(member->task)) return false;
    const std::string place = place_of(entry.item.kind, member->id, entry.item.key);
    return fold_case(place).find(folded) != std::string::npos;
  });
}

}  // namespace

Listing::Listing(const Queue& queue) : queue_(queue) {
  std::map<std::pair<std::string_view, std::uint16_t>, Index> group_numbers;
  for (const Entry& entry : queue.entries()) {
    const auto number = static_cast<Index>(rows_.size());
    auto language = std::ranges::find(languages_, entry.item.language);
    if (language == languages_.end()) language = languages_.insert(language, entry.item.language);
    Row& row = rows_.emplace_back(
        Row{.entry = &entry,
            .language = static_cast<std::uint16_t>(language - languages_.begin()),
            .kind = entry.item.kind});
    const std::string_view task =
        row.kind == Kind::answer ? entry.item.id : entry.members.front()->task;
    row.group = group_numbers.try_emplace({task, row.language}, static_cast<Index>(groups_.size()))
                    .first->second;
    if (row.group == groups_.size()) groups_.push_back({task});
    groups_[row.group].rows.push_back(number);
    row_numbers_.emplace(&entry, number);
    describe(number);
    text_stretches_.push_back(stretches_.size());
    add_stretch(number, Stretch::Of::texts, searched_texts(entry));
    add_stretch(number, Stretch::Of::places, join(entry.places, "\n"));
  }
}

void Listing::update(const Entry& entry) {
  const Index number = row_numbers_.at(&entry);
  describe(number);
  stretches_[text_stretches_[number]].of = Stretch::Of::old_texts;
  text_stretches_[number] = stretches_.size();
  add_stretch(number, Stretch::Of::texts, searched_texts(entry));
}

void Listing::take_holdout(const Holdout& holdout) {
  for (Row& row : rows_) {
    row.is_public = std::ranges::any_of(
        row.entry->members, [&](const Member* member) { return !holdout.has(member->task); });
  }
}

void Listing::describe(Index number) {
  Row& row = rows_[number];
  const Entry& entry = *row.entry;
  const Standing& standing = entry.standing;
  row.status = standing.status;
  row.cause = standing.cause;
  row.urgency = {row.is_open() ? row.cause : Need::none,
                 static_cast<float>(1 - entry.chance_of_error())};
  row.people_needed = static_cast<std::uint16_t>(entry.people_needed());
  row.has_votes =
      !standing.authors.empty() || !standing.approvers.empty() || !standing.rejecters.empty();
  const auto has_comment = [](const Decision* decision) { return !decision->comment.empty(); };
  row.has_comments =
      std::ranges::any_of(entry.history.decisions(), has_comment) ||
      std::ranges::any_of(queue_.book().all_at_place(entry.item.place, untracked()), has_comment);
  Urgency& of_group = groups_[row.group].urgency;
  of_group = std::min(of_group, row.urgency);
}

void Listing::add_stretch(Index row, Stretch::Of of, std::string_view text) {
  stretches_.push_back({folded_.size(), row, of});
  folded_.append(fold_case(text)).push_back('\0');
}

std::vector<bool> Listing::search(std::string_view words, const Sight& sight) const {
  const std::string wanted = fold_case(tidy(words));
  std::vector<bool> found(rows_.size(), wanted.empty());
  if (wanted.empty() || wanted.find('\0') != std::string::npos) return found;
  for (auto next = stretches_.begin(); next != stretches_.end();) {
    const std::string_view rest = std::string_view(folded_).substr(next->begin);
    const auto* hit =
        static_cast<const char*>(::memmem(rest.data(), rest.size(), wanted.data(), wanted.size()));
    if (!hit) break;
    const auto at = static_cast<std::size_t>(hit - folded_.data());
    next = std::find_if(next, stretches_.end(), [&](const Stretch& one) { return one.begin > at; });
    const Stretch& stretch = *std::prev(next);
    if (stretch.of == Stretch::Of::old_texts || found[stretch.row]) continue;
    const Entry& entry = *rows_[stretch.row].entry;
    const bool may_be_hidden = stretch.of == Stretch::Of::places && !sight.viewer().sees_holdout &&
                               entry.members.size() > 1;
    found[stretch.row] = !may_be_hidden || has_visible_place(entry, wanted, sight);
  }
  return found;
}

}  // namespace transcreate::review
