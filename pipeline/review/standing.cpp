#include "review/standing.hpp"

#include <algorithm>
#include <cmath>

#include "core/draw.hpp"

namespace transcreate::review {
namespace {

class Judge {
 public:
  Judge(const Item& item, const Setup& setup, const DecisionBook& book, Reads& reads)
      : item_(item), setup_(setup), book_(book), reads_(reads) {}

  Standing judge(const History& history, std::span<const std::string> places) {
    const Decision* edit = history.last(Action::edit);
    now_.is_edited = edit != nullptr;
    now_.text = edit ? edit->text : item_.base;
    now_.shown = shown_hash(item_.id, now_.text);
    if (!item_.author.empty() && now_.text == item_.base) {
      now_.authors.insert(person_key(item_.author));
    }
    for (const Decision* decision : history.decisions()) take(*decision);
    if (!back_.empty() || now_.text != item_.applied.value_or(item_.base)) {
      now_.recheck = check_again(item_, now_.text, back_, setup_);
    }
    if (!edit && !is_written_ && now_.approvers.empty() && now_.rejecters.empty()) {
      find_outdated(places);
    }
    now_.cause = cause();
    now_.status = status();
    return std::move(now_);
  }

 private:
  void take(const Decision& decision) {
    if (decision.action == Action::edit) {
      if (decision.text == now_.text) now_.authors.insert(person_key(decision.reviewer));
      now_.approvers.clear();
      now_.rejecters.clear();
      ruling_.reset();
    } else if (decision.action == Action::write) {
      is_written_ = true;
    } else if (decision.action == Action::name) {
      if (!is_settled(decision.text)) now_.missed_names.push_back(decision.text);
    } else if (decision.shown == now_.shown) {
      if (decision.action == Action::back) back_ = decision.text;
      if (decision.binds()) take_vote(decision);
    }
  }

  /// Masking a name changes a mold, and so its item. A shared entity leaves a filled text as it is.
  bool is_settled(const std::string& name) const {
    const Packs& packs = setup_.packs;
    if (packs.is_ignored(name, reads_)) return true;
    return item_.kind == Kind::agnostic &&
           std::ranges::any_of(packs.cultures(reads_), [&](const std::string& culture) {
             return packs.named(culture, name, reads_) != nullptr;
           });
  }

  /// Each person's last word counts. Any verdict on an answer counts as its approval.
  void take_vote(const Decision& decision) {
    const std::string person = person_key(decision.reviewer);
    const bool approves = decision.action != Action::reject;
    if (approves && (now_.authors.contains(person) || now_.text.empty())) return;
    (approves ? now_.rejecters : now_.approvers).erase(person);
    (approves ? now_.approvers : now_.rejecters).insert(person);
    const bool is_curator =
        setup_.policy.is_curator(person) || decision.details.text(detail::invited_as) == "curator";
    if (is_curator) ruling_ = approves ? Status::approved : Status::rejected;
  }

  void find_outdated(std::span<const std::string> places) {
    for (const std::string& place : places) {
      now_.outdated = outdated_at(place, now_.shown, book_, reads_);
      if (now_.outdated) return;
    }
  }

  bool is_disputed() const { return !now_.approvers.empty() && !now_.rejecters.empty(); }
  Verdict verdict() const { return now_.recheck ? now_.recheck->verdict : item_.check.verdict; }

  Need cause() const {
    const Policy& policy = setup_.policy;
    if (is_disputed() && !ruling_) return Need::disputed;
    if (now_.outdated) return Need::stale;
    if (item_.kind == Kind::case_text) return Need::none;
    if (item_.kind == Kind::answer) return Need::policy;
    if (!now_.missed_names.empty()) return Need::name;
    if (item_.kind == Kind::agnostic) return Need::agnostic;
    if (item_.kind == Kind::counterpart) {
      return policy.wants("counterparts") ? Need::policy : Need::none;
    }
    if (item_.kind == Kind::translation && now_.text.empty() && !item_.source.empty()) {
      return item_.is_refused ? Need::refused : Need::untranslated;
    }
    const bool wants_all = policy.wants("all");
    if (verdict() == Verdict::flag && (wants_all || now_.is_edited || policy.wants("flagged"))) {
      return Need::flagged;
    }
    if (now_.is_edited) return Need::edited;
    if (item_.kind == Kind::original) return Need::draft;
    return now_.text.empty() ? Need::none : cause_for_sound_text();
  }

  Need cause_for_sound_text() const {
    const Policy& policy = setup_.policy;
    if (verdict() == Verdict::unchecked && policy.wants("unchecked")) return Need::unchecked;
    if (item_.is_by_machine && policy.wants("machine")) return Need::machine;
    if (item_.is_adapted_prompt && policy.wants("adapted")) return Need::adapted;
    return policy.wants("all") || is_drawn() ? Need::policy : Need::none;
  }

  bool is_drawn() const {
    if (setup_.policy.share == 0) return false;
    const auto rank = static_cast<double>(draw_rank(setup_.policy.seed, item_.id, "review"));
    return std::ldexp(rank, -64) <= setup_.policy.share;
  }

  Status status() const {
    if (!now_.rejecters.empty() && now_.approvers.empty()) return Status::rejected;
    if (now_.cause == Need::disputed || now_.cause == Need::name) return Status::waiting;
    if (is_disputed() && ruling_) return *ruling_;
    const auto needed = static_cast<std::size_t>(setup_.policy.approvals);
    if (is_written_ || now_.approvers.size() >= std::max<std::size_t>(needed, 1) ||
        (needed == 0 && now_.cause == Need::edited)) {
      return Status::approved;
    }
    if (now_.cause == Need::stale) return Status::stale;
    return now_.cause == Need::none ? Status::not_needed : Status::waiting;
  }

  const Item& item_;
  const Setup& setup_;
  const DecisionBook& book_;
  Reads& reads_;
  Standing now_;
  std::string back_;
  std::optional<Status> ruling_;
  bool is_written_ = false;
};

}  // namespace

Standing standing_of(const Item& item, const History& history, std::span<const std::string> places,
                     const Setup& setup, const DecisionBook& book, Reads& reads) {
  return Judge(item, setup, book, reads).judge(history, places);
}

const Decision* outdated_at(std::string_view place, std::string_view shown,
                            const DecisionBook& book, Reads& reads) {
  const DecisionBook::List earlier = book.at_place(place, reads);
  return earlier.empty() || earlier.back()->shown == shown ? nullptr : earlier.back();
}

Check check_again(const Item& item, std::string_view text, std::string_view back,
                  const Setup& setup) {
  if (item.source.empty() || item.source_language == item.language) return {};
  TranslatedText texts{item.source, item.source_language, text, item.language};
  if (!back.empty()) texts.back = back;
  const TextCheck found = check_translation(setup.profiles, texts);
  Check check{found.verdict(), findings_of(found, texts), std::string(back)};
  if (check.verdict == Verdict::unchecked) check.reason = found.reason();
  return check;
}

}  // namespace transcreate::review
