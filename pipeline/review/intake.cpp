#include "review/intake.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/mold.hpp"
#include "review/handout.hpp"
#include "review/renamed_units.hpp"
#include "review/rules.hpp"

namespace transcreate::review {
namespace {

/// A slot may be typed in place of its code. Other braces outside a code are text.
std::string text_for(const Entry& entry, const XliffText& target) {
  std::string typed = tidy(plain_text(target));
  if (!entry.item.is_mold) return typed;
  const bool had_braces = (entry.item.source + entry.standing.text).find("{{") != std::string::npos;
  if (!had_braces && Mold::parse(typed)) return typed;
  std::string mold;
  for (const XliffPiece& piece : target)
    mold += piece.is_code ? piece.text : escape_braces(piece.text);
  mold = tidy(mold);
  return mold != typed && check_edit(entry, mold) && !check_edit(entry, typed) ? typed : mold;
}

class Clerk {
 public:
  Clerk(const std::string& reviewer, const Queue& queue)
      : reviewer_(reviewer), person_(person_key(tidy(reviewer))), queue_(queue) {}

  void take(const ReturnedUnit& unit) {
    const UnitId id = UnitId::parse(unit.id);
    const Entry* entry = find(id);
    if (!entry) {
      note(intake_.unknown, unit, "this project has no such unit");
    } else if (unit.is_partial) {
      note(intake_.skipped, unit, "only some of its segments are translated");
    } else if (is_first_of_its_id(unit)) {
      take_known(unit, id, *entry);
    }
  }

  Intake finish() { return std::move(intake_); }

 private:
  static void note(std::vector<std::string>& list, const ReturnedUnit& unit,
                   std::string_view what) {
    list.push_back(fmt::format("{}: {}", unit.where, what));
  }

  /// The unit's item, or else the one that now stands in its place.
  const Entry* find(const UnitId& id) {
    const std::vector<const Entry*> alike = queue_.with_id(id.item);
    for (const Entry* entry : alike) {
      if (entry->standing.shown == id.shown) return entry;
    }
    if (!alike.empty()) return alike.front();
    if (by_place_.empty()) {
      for (const Entry& entry : queue_.entries()) {
        for (const std::string& place : entry.places) by_place_.emplace(place_hash(place), &entry);
      }
    }
    const auto* found = find_in(by_place_, id.place);
    return found ? *found : nullptr;
  }

  bool is_first_of_its_id(const ReturnedUnit& unit) {
    const auto [slot, is_new] = seen_.try_emplace(unit.id, &unit);
    const ReturnedUnit& first = *slot->second;
    if (first.target != unit.target || first.vote != unit.vote) {
      note(intake_.refused, unit, fmt::format("it differs from the same unit at {}", first.where));
    }
    return is_new;
  }

  /// The text as it was when the file was written, if it is still known.
  static std::optional<std::string> text_shown(const UnitId& id, const Entry& entry,
                                               const DecisionBook& book) {
    if (shown_hash(id.item, entry.item.base) == id.shown) return entry.item.base;
    const bool is_current = id.item == entry.item.id;
    for (const Decision* decision :
         is_current ? entry.history.decisions() : book.about_item(id.item)) {
      if (decision->shown == id.shown) return decision->before;
      if (shown_hash(id.item, decision->text) == id.shown) return decision->text;
    }
    return std::nullopt;
  }

  void take_known(const ReturnedUnit& unit, UnitId id, const Entry& entry) {
    Decision proposal{
        .reviewer = reviewer_, .text = text_for(entry, unit.target), .comment = tidy(unit.comment)};
    follow_renamed_slots(unit, entry, queue_.book(), id, proposal.text);
    const std::optional<std::string> shown = text_shown(id, entry, queue_.book());
    const bool is_untouched =
        proposal.text.empty() || (!id.is_blind && (shown_hash(id.item, proposal.text) == id.shown ||
                                                   (shown && tidy(*shown) == proposal.text)));
    const bool was_emptied = proposal.text.empty() && !id.is_blind && shown && !shown->empty();
    if (was_emptied && !unit.vote) {
      note(intake_.skipped, unit,
           "its target was emptied, which changes nothing; to turn the text down, reject it");
    }
    if (is_untouched) {
      proposal.action = id.is_blind ? Action::comment : unit.vote.value_or(Action::comment);
      proposal.text.clear();
    } else {
      proposal.action = id.is_blind ? Action::back : Action::edit;
    }
    const bool is_silent = proposal.action == Action::comment && proposal.comment.empty();
    if (entry.item.id != id.item) {
      note(intake_.stale, unit, "its source has changed; a new text is kept as a suggestion");
      if (!is_silent) keep_late(proposal, id, entry, std::nullopt);
    } else if (is_recorded(proposal, id, entry)) {
      ++intake_.repeated;
    } else if (!is_silent) {
      take_current(std::move(proposal), unit, id, entry, shown);
    }
  }

  void take_current(Decision proposal, const ReturnedUnit& unit, const UnitId& id,
                    const Entry& entry, const std::optional<std::string>& shown) {
    const Standing& standing = entry.standing;
    const bool is_edit = proposal.action == Action::edit;
    const bool is_author = standing.authors.contains(person_);
    // An edit needs only the same source: it may replace an engine's text, or one's own.
    const bool applies = standing.shown == id.shown || proposal.action == Action::comment ||
                         (is_edit && (!standing.is_edited || is_author));
    if (standing.shown != id.shown) proposal.details.set("sent", id.shown);
    if (is_edit && proposal.text == tidy(standing.text) && applies) {
      ++intake_.repeated;
    } else if (!applies) {
      note(intake_.stale, unit, "its text has changed; a new text is kept as a suggestion");
      keep_late(std::move(proposal), id, entry, shown);
    } else if (Result<Decision> decision = decide(entry, proposal, queue_.book())) {
      intake_.decisions.push_back(std::move(*decision));
    } else {
      note(is_edit ? intake_.refused : intake_.skipped, unit, decision.reason());
    }
  }

  /// A word on an earlier version changes nothing now, but counts towards agreement.
  void keep_late(Decision proposal, const UnitId& id, const Entry& entry,
                 const std::optional<std::string>& shown) {
    Action action = proposal.action == Action::edit ? Action::suggest : proposal.action;
    if (!shown && action != Action::suggest) {
      if (proposal.comment.empty()) return;
      action = Action::comment;
    }
    proposal.action = action;
    if (is_recorded(proposal, id, entry)) return;
    proposal.action = Action::suggest;
    Result<Decision> decision = decide(entry, std::move(proposal), queue_.book());
    if (!decision) return;
    decision->action = action;
    decision->shown = id.shown;
    decision->before = shown.value_or("");
    decision->places.clear();
    intake_.decisions.push_back(std::move(*decision));
  }

  bool is_recorded(const Decision& proposal, const UnitId& id, const Entry& entry) const {
    return std::ranges::any_of(entry.history.decisions(), [&](const Decision* old) {
      const bool saw_the_same = old->shown == id.shown || old->details.text("sent") == id.shown;
      return old->action == proposal.action && person_key(old->reviewer) == person_ &&
             old->text == proposal.text && saw_the_same &&
             (old->action == Action::edit || old->comment == proposal.comment);
    });
  }

  const std::string& reviewer_;
  std::string person_;
  const Queue& queue_;
  StringMap<const Entry*> by_place_;
  StringMap<const ReturnedUnit*> seen_;
  Intake intake_;
};

}  // namespace

Intake take_in(std::span<const ReturnedUnit> units, const std::string& reviewer,
               const Queue& queue) {
  Clerk clerk(reviewer, queue);
  for (const ReturnedUnit& unit : units) clerk.take(unit);
  return clerk.finish();
}

}  // namespace transcreate::review
