#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "review/queue.hpp"
#include "store/part_store.hpp"

namespace transcreate::review {

/// The entries that a command needs, beside those that wait for a person or have a decision.
using Focus = std::function<bool(const Entry&)>;
inline bool no_others(const Entry& /*entry*/) { return false; }

/// Fills a queue with only the tasks that a command needs. In a large project most texts need no
/// one, and a queue of them all takes about 100 KB a task.
///
/// A task's molds are kept or left out together, and so are its cells. An item that is needed keeps
/// all that have it, so its entry is the one that a whole queue would have.
class FocusedInput {
 public:
  FocusedInput(const DecisionBook& book, PartStore& parts, Focus focus);

  /// First for every input of every `review` stage, in order.
  void survey(const PeopleStage& stage, std::span<const Chunk> chunks);
  /// Then for the same, in the same order.
  void enqueue(const PeopleStage& stage, std::span<const Chunk> chunks, Queue& queue);
  /// Tells the queue of the rest, once it is judged.
  void finish(Queue& queue);

 private:
  struct SeenItem {
    std::uint64_t handle = 0;
    std::uint64_t kin = 0;  ///< Of the first record that has it.
    std::string language;
  };
  struct SeenRecord {
    std::size_t line = 0;
    std::uint64_t kin = 0;  ///< The same for all molds of its task, or for all cells.
    bool is_filled = false;
    std::vector<std::uint64_t> items;
  };
  struct SeenChunk {
    std::vector<SeenRecord> records;
    std::vector<SeenItem> items;
    std::vector<std::uint64_t> needed_items;
    std::vector<std::uint64_t> needed_kin;
    std::vector<Member> stand_ins;  ///< What tells each task's secrecy, with no texts.
    bool has_doubt = false;
  };

  SeenChunk look_at(const PeopleStage& stage, const Chunk& chunk) const;
  bool is_needed(const Entry& entry) const;
  void settle();

  const DecisionBook& book_;
  PartStore& parts_;
  Focus focus_;
  std::vector<SeenChunk> chunks_;
  std::size_t next_chunk_ = 0;
  std::unordered_set<std::uint64_t> needed_kin_;
};

}  // namespace transcreate::review
