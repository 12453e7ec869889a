#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "review/queue.hpp"

/// Models' answers as items of the queue. Nothing here holds a model's name or a judge's vote.
namespace transcreate::review {

/// One answer of a judged record; `kind` names the prompt. Nothing where it has no text or no
/// question. The id covers all that is shown, so equal answers to one prompt are one item.
std::optional<Item> answer_item(const Record& record, std::string_view kind);

/// Each person's last verdict on the item, by `person_key`.
std::map<std::string, const Decision*> verdicts_on(const Item& item, const DecisionBook& book);

/// For each cell, a seeded draw of `count` answers under a rubric and as many that may be
/// refusals. What people have judged before stays in, so a new model or seed loses no work.
class AnswerSample {
 public:
  AnswerSample(std::size_t count, std::int64_t seed, Queue& queue)
      : count_(count), seed_(seed), queue_(queue) {}

  void offer(const Record& record);
  /// Fills the queue in the order of the draw: that of the input would give the models away.
  void finish(const Setup& setup);

 private:
  using Rank = std::pair<std::uint64_t, std::string>;
  struct Drawn {
    Item item;
    std::string task;
    Pair cell;
    Secrecy secrecy;
  };

  std::size_t count_;
  std::int64_t seed_;
  Queue& queue_;
  /// By cell, and whether under a rubric.
  std::map<std::pair<Pair, bool>, std::map<Rank, Drawn>> lowest_;
  std::map<Rank, Drawn> kept_;
};

}  // namespace transcreate::review
