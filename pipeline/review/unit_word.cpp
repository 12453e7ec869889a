#include "review/unit_word.hpp"

#include <algorithm>
#include <ranges>

namespace transcreate::review {
namespace {

constexpr std::string_view unit_detail = "unit";
constexpr std::string_view content_detail = "said";

/// 0 for an id without one.
std::int64_t round_of(std::string_view unit) {
  const std::string round = UnitId::parse(unit).round;
  return round.empty() ? 0 : parse_integer(round.substr(1)).value_or(0);
}

}  // namespace

UnitWord::UnitWord(const Entry& entry, const DecisionBook& book, std::string person,
                   std::string unit, std::string content)
    : entry_(entry),
      book_(book),
      person_(std::move(person)),
      unit_(std::move(unit)),
      content_(std::move(content)) {}

Object UnitWord::details() const {
  return {{std::string(unit_detail), unit_}, {std::string(content_detail), content_}};
}

const Decision* UnitWord::last_from_this_unit() const {
  const Decision* last = nullptr;
  for (const DecisionBook::List list :
       {entry_.history.decisions(), book_.taken_back(entry_.item.id)}) {
    for (const Decision* old : list) {
      if (old->details.text(unit_detail) != unit_ || !is_own(*old)) continue;
      if (!last || std::tie(old->time, old->turn) >= std::tie(last->time, last->turn)) last = old;
    }
  }
  return last;
}

bool UnitWord::was_imported() const {
  const Decision* last = last_from_this_unit();
  return last && last->details.text(content_detail) == content_;
}

bool UnitWord::was_kept_as_suggestion() const {
  return was_imported() && last_from_this_unit()->action == Action::suggest;
}

bool UnitWord::has_brought_the_text() const {
  const Decision* edit = entry_.history.last(Action::edit);
  return edit && edit->details.text(unit_detail) == unit_;
}

bool UnitWord::is_from_later_file(const Decision& old) const {
  return round_of(old.details.text(unit_detail)) > round_of(unit_);
}

/// The last that they said on the text, unless someone has since edited it or said otherwise.
const Decision* UnitWord::last_word_like(const Decision& proposal) const {
  for (const Decision* old : std::views::reverse(entry_.history.decisions())) {
    const bool competes = proposal.action == Action::back ? old->action == Action::back
                                                          : old->action <= Action::reject;
    const bool seconds_it =
        !is_own(*old) && old->action != Action::edit && old->action == proposal.action;
    if (competes && !seconds_it) return old;
  }
  return nullptr;
}

bool UnitWord::repeats(const Decision& proposal, const std::string& shown) const {
  const auto says_the_same = [&](const Decision* old) {
    // Earlier releases noted in `sent` what a file showed, where the text had changed since.
    const bool saw_the_same = old->shown == shown || old->details.text("sent") == shown ||
                              old->details.text(unit_detail) == unit_;
    return old->action == proposal.action && is_own(*old) && old->text == proposal.text &&
           saw_the_same && (old->action == Action::edit || old->comment == proposal.comment);
  };
  const DecisionBook::List earlier = entry_.history.decisions();
  const bool is_remark = proposal.action == Action::comment || proposal.action == Action::suggest;
  const bool is_on_old_text = proposal.action != Action::edit && shown != entry_.standing.shown;
  if (is_remark || is_on_old_text) return std::ranges::any_of(earlier, says_the_same);

  const Decision* last_word = last_word_like(proposal);
  if (last_word && says_the_same(last_word)) return true;
  // An old file and a new word may look alike. Where it rejects, holding the text is the safe
  // reading.
  if (proposal.action == Action::reject)
    return was_imported() && entry_.standing.rejecters.contains(person_);
  if (was_imported()) return true;
  if (last_from_this_unit()) return false;
  // Its first import may have been made by an earlier release, or have added nothing itself.
  const bool may_be_old = UnitId::parse(unit_).round.empty() ||
                          (last_word && is_own(*last_word) && is_from_later_file(*last_word));
  return may_be_old && std::ranges::any_of(earlier, says_the_same);
}

}  // namespace transcreate::review
