#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/packing.hpp"
#include "core/strings.hpp"
#include "transcreate/error.hpp"
#include "transcreate/lookup.hpp"
#include "transcreate/value.hpp"

namespace transcreate::review {

enum class Action : std::uint8_t {
  approve,
  edit,
  reject,
  comment,
  suggest,  ///< An edit that came too late to apply, kept for the next reviewer.
  back,     ///< A blind back-translation.
  name,     ///< A name that masking missed.
  make_private,
  make_public,
  resolve,  ///< Closes a thread of comments; see threads.hpp.
  write,    ///< A task written from a case.
  verdict,  ///< Yes or no to each question on a model's answer.
  // The choices on a whole task; see triage/choices.hpp.
  keep,
  agnostic,
  drop,
  rewrite,
  undo,  ///< With `details.undoes`, it takes back one decision on an item instead.
  // With `undo`, the choices on a case; see cases/case_choices.hpp.
  correct,
  unusable,
};

inline constexpr std::array<std::string_view, 19> action_names{
    "approve", "edit",    "reject",  "comment", "suggest", "back", "name",
    "private", "public",  "resolve", "write",   "verdict", "keep", "agnostic",
    "drop",    "rewrite", "undo",    "correct", "unusable"};

constexpr std::string_view name_of(Action action) {
  return action_names.at(static_cast<std::size_t>(action));
}
std::optional<Action> action_named(std::string_view name);

/// The details that only the program sets.
namespace detail {
inline constexpr std::string_view undoes = "undoes";  ///< A decision's id.
inline constexpr std::string_view thread = "thread";  ///< The id of a thread's first comment.
/// `reviewer` or `curator`, where the name came from a personal link.
inline constexpr std::string_view invited_as = "invited_as";
}  // namespace detail

/// What one person said about one item, with all that they saw.
struct Decision {
  Action action = Action::comment;
  std::string reviewer;
  std::string time;
  std::size_t turn = 0;  ///< Tells apart two equal decisions within one second.

  std::string item;   ///< `Item::id`.
  std::string shown;  ///< `shown_hash` of the item and `before`.
  std::string kind;
  std::string task;
  /// Where the item stood. When another item stands there later, this decision is stale.
  std::vector<std::string> places;
  std::string source;
  std::string before;

  std::string text;
  std::string comment;
  /// `equivalent` and `real` for a counterpart; the fields of a written task; a verdict's
  /// `questions` and `votes`; `follows`, for which see history.hpp; what a choice is on; a
  /// mark's `content`; those of `detail`.
  Object details;

  /// One with a comment keeps it when the item's slots are renamed, so that its thread holds.
  std::string id() const;
  /// Whether it settles anything about a text, and so can go stale.
  bool binds() const { return action <= Action::reject || action >= Action::write; }
  bool writes_text() const { return action == Action::edit || action == Action::write; }
  bool is_mark() const { return action == Action::make_private || action == Action::make_public; }
  bool is_choice() const { return action >= Action::keep; }
  bool takes_one_back() const { return action == Action::undo && details.contains(detail::undoes); }
};

/// Whether a verdict's details hold true or false for each of their questions.
bool answers_every_question(const Object& details);

Object to_object(const Decision& decision);
Result<Decision> parse_decision(std::string_view json);
/// Reads JSON Lines. Throws `Error` naming the first bad line.
std::vector<Decision> read_decisions(const std::string& path);

/// `Ana` and `ana` are one reviewer.
std::string person_key(std::string_view reviewer);

/// For readers that cache nothing, such as the review page.
Reads& untracked();

/// All decisions, indexed. Each list is oldest first, and pointers last as long as the book.
/// A decision that was taken back is as if never made: only `all` and `taken_back` have it.
class DecisionBook final : public LookupTable {
 public:
  using List = std::span<const Decision* const>;

  DecisionBook() = default;
  /// Those of backup files, and then the store's own lines. Throws `Error` for a bad one.
  DecisionBook(const std::vector<std::string>& files, std::span<const std::string> lines);

  const Decision& add(Decision decision);
  /// For the store's own lines; throws `Error` for a damaged one.
  const Decision& add_line(std::string_view line);

  const std::deque<Decision>& all() const { return all_; }
  List about_item(std::string_view item, Reads& reads = untracked()) const;
  List about_task(std::string_view task, Reads& reads = untracked()) const;
  /// The decisions on an item that were taken back, and those that took them back.
  List taken_back(std::string_view item) const;
  /// Of both lists, so that it never falls.
  std::size_t count_on(std::string_view item) const {
    return about_item(item).size() + taken_back(item).size();
  }
  /// Only those that bind.
  List at_place(std::string_view place, Reads& reads = untracked()) const;
  List all_at_place(std::string_view place, Reads& reads) const;
  /// The newest with this action, or null.
  const Decision* last(std::string_view item, Action action, Reads& reads = untracked()) const;
  /// Whether the last mark on that task makes it private; none where it has no mark.
  std::optional<bool> mark_on_task(std::string_view task, Reads& reads) const;
  /// The same for the marks made on any task with this `Member::content`.
  std::optional<bool> mark_on_content(std::string_view content, Reads& reads) const;

  std::string_view name() const override { return "decisions"; }
  Digest fingerprint(std::string_view key) const override;
  std::string describe(std::string_view key) const override;

 private:
  friend class GatheredMisses;

  bool is_taken_back(const Decision& decision) const;
  void take_back(const Decision& undo);
  List list(std::string_view key) const;
  List read(const std::string& key, Reads& reads) const;

  std::deque<Decision> all_;
  /// By lookup key: `item ID`, `task ID`, `content HASH` or `place PLACE`.
  StringMap<std::vector<const Decision*>> index_;
  /// By place, the part of its list that binds.
  StringMap<std::vector<const Decision*>> binding_;
  StringMap<std::vector<const Decision*>> taken_back_;  // By item.
  std::unordered_set<std::uint32_t> short_keys_;        // A short hash of each key of `index_`.
};

/// Passes reads on, but notes all misses in the book as one lookup. A task asks for about a hundred
/// keys that no one has decided on, and checking them one by one would take longer than a rerun
/// may.
class GatheredMisses final : public Reads {
 public:
  GatheredMisses(const DecisionBook& book, Reads& reads) : book_(book), reads_(reads) {}
  void note(const LookupTable& table, std::string_view key) override;
  /// Call it after the last read.
  void finish();

 private:
  const DecisionBook& book_;
  Reads& reads_;
  Packer misses_;
};

}  // namespace transcreate::review
