#pragma once

#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "transcreate/provider.hpp"

namespace transcreate {

struct KeyedAnswer {
  Digest key;
  Answer answer;
};

/// Providers' answers by the hash of provider and request. Safe for many threads.
class AnswerStore : public Interface {
 public:
  virtual std::optional<Answer> find(const Digest& key) = 0;
  virtual void save(std::span<const KeyedAnswer> answers) = 0;

  /// For a store that several processes share: false where another has the answer or is fetching
  /// it. A claim ends with `save`, or with `release` when there is nothing to save.
  virtual bool claim(const Digest& /*key*/) { return true; }
  virtual void release(const Digest& /*key*/) {}
  /// Takes so many calls from a budget that those processes share, and returns how many it had left
  /// for them.
  virtual std::size_t pay(const std::string& /*provider*/, std::size_t calls,
                          std::size_t /*budget*/) {
    return calls;
  }
};

/// In memory, over another store that it only reads, if any.
class ScratchAnswers final : public AnswerStore {
 public:
  explicit ScratchAnswers(AnswerStore* below = nullptr) : below_(below) {}
  std::optional<Answer> find(const Digest& key) override;
  void save(std::span<const KeyedAnswer> answers) override;

 private:
  AnswerStore* below_;
  std::mutex mutex_;
  std::unordered_map<Digest, Answer> answers_;
};

/// Lets answers that arrive together share one transaction, which costs far more than an answer.
class AnswerWriter {
 public:
  explicit AnswerWriter(AnswerStore& store) : store_(store) {}
  /// Returns once they are saved. Safe for many threads.
  void save(std::span<const KeyedAnswer> answers);

 private:
  struct Group {
    std::vector<KeyedAnswer> answers;
    std::promise<void> promise;
    std::shared_future<void> saved = promise.get_future();
  };

  AnswerStore& store_;
  std::mutex writing_;
  std::mutex mutex_;
  std::shared_ptr<Group> gathering_;
};

}  // namespace transcreate
