#include "review/triage/choosing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "core/clock.hpp"
#include "formats/rows.hpp"
#include "review/cases/case_choosing.hpp"
#include "review/rules.hpp"

namespace transcreate::review {
namespace {

using Part = Refusal::Part;

/// Leaves the cells and findings that a `keep` for these pairs is about.
void narrow_to_pairs(TaskRow& row, const std::vector<std::string>& names) {
  std::erase_if(row.pairs,
                [&](const PairState& pair) { return std::ranges::count(names, pair.name) == 0; });
  std::set<std::string> cells;
  for (const PairState& pair : row.pairs) {
    for (const Pair& cell : pair.cells) cells.insert(cell.name());
  }
  std::erase_if(row.cell_hashes, [&](const auto& cell) { return !cells.contains(cell.first); });
  std::erase_if(row.findings,
                [&](const PlacedFinding& one) { return !cells.contains(one.cell.name()); });
}

/// Checks a wish step by step, and builds its decision on the way.
class Chooser {
 public:
  Chooser(const Board& board, const TaskRow& row, Wish wish)
      : board_(board),
        row_(row),
        wish_(std::move(wish)),
        earlier_(board.decisions_on(row)),
        on_case_(board.choices_on_case_of(row)) {
    wish_.reviewer = tidy(wish_.reviewer);
    wish_.version = tidy(wish_.version);
    wish_.comment = tidy(wish_.comment);
    for (Rewrite& rewrite : wish_.rewrites) rewrite.text = tidy(rewrite.text);
  }

  std::variant<Decision, Repetition, Refusal> run() {
    if (wish_.reviewer.empty())
      return Refusal{Part::choice, "a decision needs its reviewer's name"};
    if (auto refusal = read_choice()) return *refusal;
    if (is_repetition() || repeats_choice_on_case()) return Repetition{};
    if (is_about_case()) return decision_on_case();
    if (auto refusal = check_version()) return *refusal;
    if (auto refusal = add_details()) return *refusal;
    return decision();
  }

 private:
  std::optional<Refusal> read_choice() {
    const std::string typed = tidy(wish_.choice);
    std::string spaced = typed;
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == ';' || c == ':' || c == '\n'; }, ' ');
    std::vector<std::string_view> words = split(spaced, ' ');
    std::erase_if(words, [](std::string_view word) { return word.empty() || word == "for"; });
    if (typed.empty()) {
      action_ = wish_.rewrites.empty() ? Action::comment : Action::rewrite;
      if (action_ == Action::rewrite || !wish_.comment.empty()) return std::nullopt;
      return Refusal{Part::choice, "there is no choice, rewrite or comment"};
    }
    const std::optional<Action> action =
        words.empty() ? std::nullopt : action_named(ascii_lower(words.front()));
    const bool takes_pairs =
        action == Action::drop || (action == Action::keep && board_.matrix().is_per_pair());
    const bool is_offered = action && *action >= Action::keep && *action != Action::correct;
    if (!is_offered || (words.size() > 1 && !takes_pairs)) {
      return Refusal{
          Part::choice,
          fmt::format("expected keep, agnostic, drop, rewrite, {}undo or nothing, found '{}'",
                      row_.from_case.id.empty() ? "" : "unusable, ", typed)};
    }
    action_ = *action;
    if (action_ != Action::rewrite && !wish_.rewrites.empty()) {
      return Refusal{
          Part::rewrite,
          fmt::format("a rewrite does not go with the choice '{}'; clear one of them", typed)};
    }
    return action_ == Action::drop || words.size() > 1 ? read_pairs(std::span(words).subspan(1))
                                                       : std::nullopt;
  }

  std::optional<Refusal> read_pairs(std::span<const std::string_view> named) {
    std::vector<std::string> known;
    for (const Pair& pair : board_.matrix().pairs()) known.push_back(pair.name());
    for (const std::string_view name : named) {
      const auto pair = std::ranges::find(known, key_without_dashes(name), key_without_dashes);
      if (pair == known.end()) {
        return Refusal{Part::choice,
                       fmt::format("'{}' is not one of the workflow's pairs ({})", name,
                                   known.empty() ? "it has none" : join(known, ", "))};
      }
      details_.pairs.push_back(*pair);
    }
    if (named.empty()) details_.pairs = std::move(known);
    return std::nullopt;
  }

  bool is_own(const Decision& decision) const {
    return person_key(decision.reviewer) == person_key(wish_.reviewer);
  }

  bool is_repetition() const {
    const auto is_same_text = [](const Rewrite& a, const Rewrite& b) {
      return a.culture == b.culture && a.key == b.key && a.text == b.text;
    };
    for (const Decision* old : std::views::reverse(earlier_)) {
      if (old->shown != wish_.version || !is_own(*old)) continue;
      const ChoiceDetails details = ChoiceDetails::of(*old);
      return old->action == action_ && old->comment == wish_.comment &&
             details.pairs == details_.pairs &&
             (wish_.rewrites.empty() ||
              std::ranges::is_permutation(details.rewrites, wish_.rewrites, is_same_text));
    }
    return false;
  }

  bool repeats_choice_on_case() const {
    return std::ranges::any_of(on_case_.history, [&](const Decision* old) {
      return old->action == action_ && old->shown == wish_.version && is_own(*old);
    });
  }

  bool is_about_case() const {
    return action_ == Action::unusable || (action_ == Action::undo && on_case_.unusable != nullptr);
  }

  std::variant<Decision, Repetition, Refusal> decision_on_case() const {
    if (action_ == Action::unusable && on_case_.unusable) return Repetition{};
    if (auto refusal = check_version()) return *refusal;
    if (!row_.from_case.id.empty() && !board_.takes_case_choices()) {
      return Refusal{Part::choice, "no stage of this workflow makes tasks from cases; choose drop"};
    }
    if (action_ == Action::undo && wish_.version != board_.version_of(row_).text()) {
      return Refusal{Part::version,
                     "its case was marked unusable, or a run has left it out, since this row was "
                     "made; choose again on a new one"};
    }
    Result<Decision> made = choose_on_case(row_.from_case, on_case_,
                                           {.action = action_,
                                            .reviewer = wish_.reviewer,
                                            .version = wish_.version,
                                            .task = row_.id,
                                            .comment = wish_.comment});
    if (!made) return Refusal{Part::choice, made.reason()};
    return std::move(*made);
  }

  std::optional<Refusal> check_version() const {
    const std::optional<RowVersion> seen = RowVersion::parse(wish_.version);
    if (!seen)
      return Refusal{Part::version, "it is not as 'tasks export' wrote it; export the sheet again"};
    if (action_ == Action::comment) return std::nullopt;
    const auto changed = [](std::string_view what) {
      return Refusal{Part::version,
                     fmt::format("{} since this row was made; choose again on a new one", what)};
    };
    const RowVersion now = board_.version_of(row_);
    if (seen->wording != now.wording) return changed("the task has changed");
    // The other choices do not rest on translations, which people may be editing meanwhile.
    if (action_ == Action::keep && seen->cells != now.cells)
      return changed("its cells or findings have changed");
    for (const Decision* since : earlier_.subspan(std::min(seen->decisions, earlier_.size()))) {
      if (!since->is_choice() || is_own(*since)) continue;
      return changed(fmt::format("{} has chosen '{}'", since->reviewer, name_of(since->action)));
    }
    return std::nullopt;
  }

  std::optional<Refusal> add_details() {
    if (action_ == Action::comment || action_ == Action::undo) return std::nullopt;
    if (action_ == Action::keep) return add_kept_cells();
    if (row_.wording.empty()) {
      return Refusal{Part::choice,
                     "its cells were not made from a mold here, so they can only be kept; change "
                     "them in their file"};
    }
    if (action_ == Action::agnostic) details_.wording = row_.wording;
    return action_ == Action::rewrite ? add_rewrites() : std::nullopt;
  }

  std::optional<Refusal> add_kept_cells() {
    TaskRow read = row_;
    if (!details_.pairs.empty()) narrow_to_pairs(read, details_.pairs);
    if (read.cell_hashes.empty() || !read.has_matrix()) {
      return Refusal{Part::choice,
                     "keep cannot supply the cells that this task lacks; see its way out, or "
                     "choose undo if it was dropped"};
    }
    details_.cells = read.cell_hashes;
    details_.kinds = doubts_in(read);
    return std::nullopt;
  }

  std::optional<Refusal> add_rewrites() {
    details_.rewrites = wish_.rewrites;
    if (details_.rewrites.empty()) {
      // With no text, it says that the stale ones still fit.
      details_.rewrites = Choices(earlier_).rewrites;
      std::erase_if(details_.rewrites,
                    [&](const Rewrite& old) { return !is_stale(old, row_.wording); });
      if (details_.rewrites.empty())
        return Refusal{Part::choice, "rewrite needs a text; type one under 'rewrite'"};
    }
    for (std::size_t i = 0; i < details_.rewrites.size(); ++i) {
      Rewrite& rewrite = details_.rewrites[i];
      if (std::string reason = why_unfit(rewrite); !reason.empty()) {
        return Refusal{wish_.rewrites.empty() ? Part::choice : Part::rewrite, std::move(reason), i};
      }
      rewrite.wording = *find_text(row_.wording, rewrite.key);
    }
    return std::nullopt;
  }

  /// As comes along when a cell or a proposal is copied from the sheet.
  bool has_label(const Rewrite& rewrite) const {
    const std::string label = rewrite.key + ": ";
    return rewrite.text.starts_with(label) ||
           std::ranges::any_of(row_.cells, [&](const RowCell& cell) {
             return rewrite.text.starts_with(cell.pair.name() + ' ' + label);
           });
  }

  std::string why_unfit(const Rewrite& rewrite) const {
    if (rewrite.text.empty()) return "the text is empty";
    if (std::ranges::count(board_.target_cultures(row_), rewrite.culture) == 0) {
      return fmt::format("the task is not adapted to {}", rewrite.culture);
    }
    if (!find_text(row_.wording, rewrite.key))
      return fmt::format("the task has no {} to rewrite", rewrite.key);
    if (has_label(rewrite)) {
      return fmt::format("it starts with the label '{}:'; type the one text alone", rewrite.key);
    }
    for (const std::string& written : row_.foreign_molds) {
      const TextKey own = TextKey::parse(written);
      const auto replaces_it = [&](const Rewrite& one) {
        return one.culture == own.culture() && one.key == own.shared().str();
      };
      if (own.culture() == rewrite.culture &&
          std::ranges::none_of(details_.rewrites, replaces_it)) {
        return fmt::format("{} is in another language; rewrite that text too", written);
      }
    }
    return "";
  }

  Decision decision() const {
    Decision made{.action = action_,
                  .reviewer = wish_.reviewer,
                  .time = utc_now(),
                  .turn = earlier_.size(),
                  .item = choice_item(row_.id),
                  .shown = wish_.version,
                  .kind = std::string(choice_kind),
                  .task = row_.id,
                  .source = to_lines(row_.source_texts),
                  .comment = wish_.comment,
                  .details = to_object(details_)};
    // A clock that was set back must not put this before the decisions that it answers.
    if (!earlier_.empty()) made.time = std::max(made.time, earlier_.back()->time);
    if (action_ != Action::keep) return made;
    for (const RowCell& cell : row_.cells) {
      made.before += fmt::format("{}\n{}\n", cell.pair.name(), to_lines(cell.texts));
    }
    return made;
  }

  const Board& board_;
  const TaskRow& row_;
  Wish wish_;
  DecisionBook::List earlier_;
  CaseChoices on_case_;
  Action action_ = Action::comment;
  ChoiceDetails details_;
};

}  // namespace

std::variant<Decision, Repetition, Refusal> choose(const Board& board, Wish wish) {
  const TaskRow* row = board.find(wish.task);
  if (!row) return Refusal{Part::task, fmt::format("the last run has no task '{}'", wish.task)};
  return Chooser(board, *row, std::move(wish)).run();
}

}  // namespace transcreate::review
