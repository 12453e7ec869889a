#include "review/intake.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "model/mold.hpp"
#include "review/handout.hpp"
#include "review/renamed_units.hpp"
#include "review/rules.hpp"
#include "review/tool_rows.hpp"
#include "review/unit_word.hpp"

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

constexpr std::string_view text_has_changed =
    "its text has changed; a new text is kept as a suggestion";

/// Empty where a unit's new text may replace the old one.
std::string why_no_edit(const ReturnedUnit& unit, bool is_whole) {
  if (unit.is_partial) return "only some of its segments are translated";
  if (unit.is_source_copy) return "its target is an unconfirmed copy of the source";
  if (unit.state == XliffState::rejected) return "it was both changed and rejected";
  if (unit.state == XliffState::prefilled) return "the tool filled it in, and no one confirmed it";
  if (is_whole) return "";
  return fmt::format("its segments do not add up to its source ({})", save_as_xlf);
}

class Clerk {
 public:
  Clerk(const std::string& reviewer, const Queue& queue)
      : reviewer_(reviewer), person_(person_key(tidy(reviewer))), queue_(queue) {}

  void take(std::span<const ReturnedUnit> rows) {
    const ReturnedUnit& first = rows.front();
    const UnitId id = UnitId::parse(first.id);
    const Entry* entry = find(id);
    if (!entry) {
      note(intake_.unknown, first,
           first.is_from_tool && id.item.empty()
               ? fmt::format("it has lost the id that 'review export' gave it; {}", save_as_xlf)
               : "this project has no such unit");
      return;
    }
    JoinedRows joined = join_rows(rows, source_sent(id, *entry));
    joined.is_whole = joined.is_whole || !first.is_from_tool;
    if (is_first_of_its_id(joined.unit)) take_known(joined, id, *entry);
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
    const auto [slot, is_new] = seen_.try_emplace(unit.id, unit);
    const ReturnedUnit& first = slot->second;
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

  std::string source_sent(const UnitId& id, const Entry& entry) const {
    if (id.is_blind) return text_shown(id, entry, queue_.book()).value_or("");
    return entry.item.source.empty() ? entry.item.base : entry.item.source;
  }

  void take_known(const JoinedRows& joined, UnitId id, const Entry& entry) {
    const ReturnedUnit& unit = joined.unit;
    Decision proposal{
        .reviewer = reviewer_, .text = text_for(entry, unit.target), .comment = tidy(unit.comment)};
    const std::string_view vote = unit.vote ? name_of(*unit.vote) : "";
    word_ = std::make_unique<UnitWord>(entry, queue_.book(), person_, unit.id,
                                       short_hash({proposal.text, vote, proposal.comment}));
    proposal.details = word_->details();
    follow_renamed_slots(unit, entry, queue_.book(), id, proposal.text);
    if (judges_current_text(unit, proposal.text, id, entry)) id.shown = entry.standing.shown;
    const std::optional<std::string> shown = text_shown(id, entry, queue_.book());
    const bool is_as_sent = !id.is_blind && (shown_hash(id.item, proposal.text) == id.shown ||
                                             (shown && tidy(*shown) == proposal.text));
    if (!id.is_blind && shown && !shown->empty())
      mention_idle_change(unit, proposal.text, is_as_sent);
    if (entry.item.id != id.item) {
      note(intake_.stale, unit, "its source has changed; a new text is kept as a suggestion");
    }
    if (is_as_sent || proposal.text.empty()) {
      proposal.action = vote_of(unit, id);
      proposal.text.clear();
    } else if (!take_as_no_edit(joined, proposal, id, entry, shown)) {
      proposal.action = id.is_blind ? Action::back : Action::edit;
    }
    if (proposal.action == Action::comment && proposal.comment.empty()) return;
    if (entry.item.id != id.item) {
      keep_late(proposal, id, entry, std::nullopt);
    } else if (proposal.action == Action::edit && word_->was_kept_as_suggestion()) {
      note(intake_.stale, unit, text_has_changed);
    } else if (word_->repeats(proposal, id.shown)) {
      ++intake_.repeated;
    } else {
      take_current(std::move(proposal), unit, id, entry, shown);
    }
  }

  /// Of a text that was sent. Trados saves a rejected segment of XLIFF 2.0 as a new one.
  void mention_idle_change(const ReturnedUnit& unit, const std::string& text, bool is_as_sent) {
    const bool is_reset = is_as_sent && !unit.is_from_tool && unit.state == XliffState::unconfirmed;
    if (unit.vote || !(text.empty() || is_reset)) return;
    note(intake_.skipped, unit,
         fmt::format("its target was {}, which changes nothing; to turn the text down, reject it",
                     text.empty() ? "emptied" : "marked as new"));
  }

  /// A file may go on from its translator, whose edit was imported, to a reviewer.
  bool judges_current_text(const ReturnedUnit& unit, const std::string& text, const UnitId& id,
                           const Entry& entry) const {
    const Standing& standing = entry.standing;
    if (id.is_blind || id.item != entry.item.id) return false;
    const bool is_author = standing.authors.contains(person_);
    if (text != tidy(standing.text)) {
      // Trados marks a segment that its reviewer has changed as rejected.
      const bool is_changed = shown_hash(id.item, text) != id.shown;
      return is_changed && unit.state == XliffState::rejected && word_->has_brought_the_text() &&
             !is_author;
    }
    if (unit.state == XliffState::rejected) return true;
    // A note that came with their own edit was about the text that they replaced.
    if (is_author)
      return word_->has_brought_the_text() && !word_->was_imported() && has_new_note(unit, entry);
    return unit.vote || (word_->has_brought_the_text() && has_new_note(unit, entry));
  }

  static bool has_new_note(const ReturnedUnit& unit, const Entry& entry) {
    const std::string comment = tidy(unit.comment);
    return !comment.empty() && comment != entry.history.last(Action::edit)->comment;
  }

  Action vote_of(const ReturnedUnit& unit, const UnitId& id) {
    if (id.is_blind) return Action::comment;
    if (unit.vote == Action::approve && unit.state < XliffState::unmarked) {
      note(intake_.skipped, unit, "it is unconfirmed or locked in the file, so it is not approved");
      return Action::comment;
    }
    return unit.vote.value_or(Action::comment);
  }

  /// Where a new text must not replace the old one, says why, keeps it as a suggestion if it is a
  /// translation, and leaves in `proposal` what else the unit says.
  bool take_as_no_edit(const JoinedRows& joined, Decision& proposal, const UnitId& id,
                       const Entry& entry, const std::optional<std::string>& shown) {
    const ReturnedUnit& unit = joined.unit;
    const bool is_translation = !unit.is_partial && !unit.is_source_copy && !id.is_blind;
    const std::string reason = why_no_edit(unit, joined.is_whole || entry.item.id != id.item);
    if (reason.empty()) return false;
    note(intake_.skipped, unit,
         reason + (is_translation ? "; its new text is kept as a suggestion" : ""));
    if (is_translation) {
      keep_late({.action = Action::edit,
                 .reviewer = reviewer_,
                 .text = proposal.text,
                 .details = proposal.details},
                id, entry, shown);
    }
    const bool rejects = unit.vote == Action::reject && !id.is_blind;
    proposal.action = rejects ? Action::reject : Action::comment;
    proposal.text.clear();
    return true;
  }

  void take_current(Decision proposal, const ReturnedUnit& unit, const UnitId& id,
                    const Entry& entry, const std::optional<std::string>& shown) {
    const Standing& standing = entry.standing;
    const bool is_edit = proposal.action == Action::edit;
    const bool is_author = standing.authors.contains(person_);
    // An edit needs only the same source: it may replace an engine's text, or one's own.
    const bool applies = standing.shown == id.shown || proposal.action == Action::comment ||
                         (is_edit && (!standing.is_edited || is_author));
    if (is_edit && proposal.text == tidy(standing.text) && applies) {
      ++intake_.repeated;
    } else if (!applies) {
      note(intake_.stale, unit, text_has_changed);
      keep_late(std::move(proposal), id, entry, shown);
    } else if (Result<Decision> decision = decide(entry, proposal, queue_.book())) {
      intake_.decisions.push_back(std::move(*decision));
    } else {
      const std::string way_out = fmt::format("; if the tool shows no such fault, {}", save_as_xlf);
      note(is_edit ? intake_.refused : intake_.skipped, unit,
           decision.reason() + (is_edit && unit.is_from_tool ? way_out : ""));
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
    if (word_->repeats(proposal, id.shown)) return;
    proposal.action = Action::suggest;
    Result<Decision> decision = decide(entry, std::move(proposal), queue_.book());
    if (!decision) return;
    decision->action = action;
    decision->shown = id.shown;
    decision->before = shown.value_or("");
    decision->places.clear();
    intake_.decisions.push_back(std::move(*decision));
  }

  const std::string& reviewer_;
  std::string person_;
  const Queue& queue_;
  StringMap<const Entry*> by_place_;
  StringMap<ReturnedUnit> seen_;
  std::unique_ptr<const UnitWord> word_;  // Of the unit at hand.
  Intake intake_;
};

}  // namespace

Intake take_in(std::span<const ReturnedUnit> units, const std::string& reviewer,
               const Queue& queue) {
  Clerk clerk(reviewer, queue);
  while (!units.empty()) {
    std::size_t rows = 1;
    while (rows < units.size() && units[rows].is_from_tool && units[rows].id == units[0].id) ++rows;
    clerk.take(units.first(rows));
    units = units.subspan(rows);
  }
  return clerk.finish();
}

}  // namespace transcreate::review
