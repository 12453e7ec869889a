#include "review/contributions.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace transcreate::review {
namespace {

bool writes_text(const Decision& decision) {
  return decision.action == Action::edit || decision.action == Action::write;
}

void count_word(const Decision& word, Contribution& person) {
  if (writes_text(word)) ++person.edited;
  if (writes_text(word) && word.before.empty()) ++person.written_anew;
  if (word.action == Action::approve) ++person.approved;
  if (word.action == Action::reject) ++person.rejected;
  if (word.action == Action::verdict) ++person.verdicts;
}

class ContributionCounter {
 public:
  void count(DecisionBook::List on_one_item) {
    words_.clear();
    for (const Decision* decision : on_one_item) take(*decision);
    for (const auto& [person, word] : words_) count_word(*word, *person);
  }

  std::map<std::string, Contribution> finish() { return std::move(people_); }

 private:
  using Word = std::pair<Contribution*, const Decision*>;

  void take(const Decision& decision) {
    Contribution*& person = by_spelling_[decision.reviewer];
    if (!person) {
      person = &people_[person_key(decision.reviewer)];
      person->name = decision.reviewer;
    }
    if (decision.time > person->last_time) person->last_time = decision.time;
    if (decision.action == Action::comment) ++person->comments;
    if (!decision.binds()) return;
    const auto earlier = std::ranges::find(words_, person, &Word::first);
    if (earlier == words_.end()) {
      words_.emplace_back(person, &decision);
    } else if (!writes_text(*earlier->second)) {
      earlier->second = &decision;
    }
  }

  std::map<std::string, Contribution> people_;
  StringMap<Contribution*> by_spelling_;
  std::vector<Word> words_;  // What counts of each person on the item at hand.
};

}  // namespace

std::optional<double> Contribution::edit_rate() const {
  const std::size_t mended = edited - written_anew;
  const std::size_t judged = approved + rejected + mended;
  if (judged == 0) return std::nullopt;
  return static_cast<double>(mended) / static_cast<double>(judged);
}

std::map<std::string, Contribution> contributions_to(const Queue& queue) {
  ContributionCounter counter;
  for (const Entry& entry : queue.entries()) counter.count(entry.history.decisions());
  return counter.finish();
}

}  // namespace transcreate::review
