#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "review/standing.hpp"

namespace transcreate::review {

struct Member;

/// An item, everywhere it stands, and what people have made of it.
struct Entry {
  Item item;
  const Setup* setup = nullptr;
  std::vector<std::string> places;
  std::vector<const Member*> members;
  /// The best of all tasks that have the item, for a queue that lacks some of them.
  std::optional<Lead> shared_lead;
  History history;
  Standing standing;

  const Check& check() const { return standing.recheck ? *standing.recheck : item.check; }
  /// 0 once it needs nobody.
  double chance_of_error() const { return standing.is_open() ? check().chance_of_error() : 0; }
  /// Its record in that task, or else its first.
  const Member& owner_in(std::string_view task) const;
  /// Those in its source, where a slot's name is no word.
  std::vector<Glossary::Term> glossary_terms() const;
  /// How many people should work on it now; at least one.
  std::size_t people_needed() const;
};

/// What a record itself says about being in the holdout. What cannot be read counts as yes.
struct Secrecy {
  bool is_marked = false;    ///< By its field `private`.
  bool is_withheld = false;  ///< By its field `split`.

  static Secrecy of(const Record& record);
  static Secrecy of(const Task& task);
  bool operator==(const Secrecy&) const = default;
};

/// One input record of a review.
struct Member {
  struct Part {
    std::string key;
    const Entry* entry = nullptr;
  };

  std::string id;
  std::string task;
  std::string content;  ///< A hash that tells its task under another id.
  Pair pair;
  std::string source_culture;
  bool is_filled = false;
  bool is_held = false;  ///< Before this review.
  Secrecy secrecy;
  bool is_agnostic_source = false;  ///< Under the policy `agnostic` only.
  const Setup* setup = nullptr;
  std::vector<Part> parts;
  std::string json;             ///< Kept for previews; a stage leaves it empty.
  Reads* reads = &untracked();  ///< Takes note of the decisions and entities that it rests on.

  /// Null where the text is nothing to review.
  const Entry* entry_at(std::string_view key) const;
  /// The record with people's edits in place. It needs `json`.
  Task current() const;
  /// The same, given the record.
  Task with_edits(Task record) const;
};

/// The tasks that a queue was made without, since none of their texts needs anyone.
struct LeftOut {
  std::map<std::string, std::size_t> texts;  ///< By language.
  std::vector<Member> members;               ///< Without parts, and only enough to tell secrecy.
  bool has_doubt = false;                    ///< A model has weighed some text.
};

/// All that people may decide on. The book and each setup must outlive it.
class Queue : public Interface {
 public:
  explicit Queue(const DecisionBook& book) : book_(book) {}

  Result<const Member*> add(const Task& task, const Setup& setup, std::string json = {},
                            Reads& reads = untracked());
  void add_case(const Record& record, const Setup& setup, std::string json);
  /// It stays out of `members_of`, which gives the texts that make up a task.
  void add_answer(Item item, const std::string& task, const Pair& cell, Secrecy secrecy,
                  const Setup& setup);
  /// For a queue of one task, before `judge_all`: see shared_items.hpp.
  void learn_of_other_tasks(const Overview& overview);
  /// Call once, after the last `add`.
  void judge_all();
  /// After `judge_all`.
  void take_left_out(LeftOut left_out);
  /// After a new decision. False where it reaches other items too, so that only a new queue is
  /// right.
  [[nodiscard]] bool judge_again(const Decision& decision);

  const DecisionBook& book() const { return book_; }
  /// Its members are among the queue's.
  const LeftOut& left_out() const { return left_out_; }
  /// In input order, so that a task's texts are together.
  const std::deque<Entry>& entries() const { return entries_; }
  const std::deque<Member>& members() const { return members_; }
  std::vector<const Entry*> with_id(std::string_view item) const;
  /// Null for an unknown handle.
  const Entry* find(std::string_view handle) const;
  std::span<const Member* const> members_of(std::string_view task) const;
  /// Whether a reviewer has marked the task private, under this id or else under another.
  bool is_private(std::string_view task, Reads& reads = untracked()) const;

 private:
  struct AgnosticSource {
    Member* member;
    Task record;
  };

  Member& add_member(Member added, std::vector<Item> items, const Setup& setup);
  Entry& add_part(Member& member, Item item, const Setup& setup);
  void find_source(Entry& cell) const;
  void compare_with_source_culture(Entry& cell) const;
  void take_over_translation(Entry& cell);
  void ask_if_agnostic(AgnosticSource source);
  bool is_in_agnostic_source(const Entry& entry) const;
  void judge(Entry& entry) const;

  const DecisionBook& book_;
  std::deque<Entry> entries_;
  std::deque<Member> members_;
  StringMap<std::vector<Entry*>> by_id_;
  StringMap<std::vector<const Member*>> by_task_;
  LeftOut left_out_;
  std::vector<AgnosticSource> agnostic_sources_;  // Until `judge_all`.
};

}  // namespace transcreate::review
