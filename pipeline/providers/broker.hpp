#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "providers/answer_store.hpp"
#include "providers/block_watch.hpp"
#include "providers/use.hpp"

namespace transcreate {

/// One stage's use of providers in one run. Answers found in the store are not counted.
struct CallUse {
  std::atomic<std::size_t> calls = 0;
  std::atomic<std::size_t> answered = 0;
  std::atomic<std::size_t> input_tokens = 0;
  std::atomic<std::size_t> output_tokens = 0;
  UseByProvider by_provider;  ///< Under the broker's lock; see `Broker::take_use`.
};

/// Whether an answer is kept. For the others a later run may do better: with a higher limit, a
/// mended server or a newly installed language.
bool is_final(const Answer& answer);

struct Call {
  Call(const NamedProvider& called, Request asked);
  Provider* provider;
  std::string provider_name;
  Request request;
  Digest key;
  std::optional<PromptRole> role;  ///< See `PromptRun`.
};

/// The one way to providers. It merges equal requests, runs each provider at its own concurrency
/// whatever `--jobs` is, and commits each answer as it arrives, but for blocks that a `BlockWatch`
/// doubts. Safe for many threads.
class Broker {
 public:
  /// A rehearsal counts the calls, makes none, and answers each with its own text. A replay makes
  /// none either: what is not stored is `unsupported`, so that a stage goes on to its next
  /// provider.
  enum class Mode : std::uint8_t { live, rehearsal, replay };

  /// Stops the run through `stop` when a provider throws, and stops calling when the run stops.
  Broker(AnswerStore& answers, Mode mode, std::stop_source stop);
  Broker(const Broker&) = delete;
  Broker(Broker&&) = delete;
  Broker& operator=(const Broker&) = delete;
  Broker& operator=(Broker&&) = delete;
  ~Broker();

  /// What stopped the run, if a provider did.
  std::exception_ptr fatal_error();
  std::optional<Answer> known(const Digest& key);
  /// Gives the calls' answers in order. `use` must outlive the broker.
  std::vector<std::shared_future<Answer>> submit(std::vector<Call> calls, CallUse& use);
  /// What has been answered since it was last taken.
  UseByProvider take_use(CallUse& use);
  /// Counts calls that another process made.
  void add_use(CallUse& use, const std::string& provider, const ProviderUse& more);

 private:
  struct Waiting {
    Call call;
    CallUse* use;
    std::promise<Answer> promise;
    std::size_t begun = 0;  ///< By the clock of its lane's watch.
    Answer answer;
  };
  struct Lane {
    /// The first request and others that can share its call.
    std::vector<Waiting> take(std::size_t most);
    /// Takes an answered batch's blocks into doubt, and adds to the rest those that it clears.
    std::vector<Waiting> without_doubts(std::vector<Waiting> batch);
    std::vector<Waiting> take_doubts();

    std::deque<Waiting> queue;
    BlockWatch watch;
    std::vector<Waiting> in_doubt;  ///< The watch's blocks, neither stored nor given out.
    std::size_t taken = 0;
    bool is_spent = false;  ///< Other processes have used the rest of its budget.
    std::size_t busy = 0;
    std::condition_variable_any changed;
    std::vector<std::jthread> workers;
  };

  std::shared_future<Answer> enqueue(Call call, CallUse& use);
  void work(Lane& lane, Provider& provider);
  /// Leaves in the batch what this process is to ask, and returns what another is still asking.
  std::vector<Waiting> claim(std::vector<Waiting>& batch);
  /// How many of so many calls like this one the budget that processes share allows.
  std::size_t pay(const Call& call, std::size_t calls);
  void put_back_unpaid(Lane& lane, std::vector<Waiting>& batch);
  std::vector<Answer> call(Provider& provider, const std::vector<Waiting>& batch);
  void serve(Lane& lane, Provider& provider, std::vector<Waiting>& batch);
  /// Stores the blocks in doubt, or stops the run where they seem to be the account's.
  void end_doubts(Lane& lane, std::unique_lock<std::mutex>& lock, bool more_to_come);
  /// Asks whether the model still blocks one of these prompts while it answers a harmless one.
  bool are_blocks_of_prompts(const std::vector<Waiting>& blocks);
  /// Stores the answers and gives them out.
  void deliver(std::vector<Waiting>& batch);
  /// False where other processes are making all of these calls.
  bool take_turn(Lane& lane, Provider& provider, std::vector<Waiting> batch);
  /// Stops the run. The caller holds the lock.
  void fail(std::vector<Waiting>& batch, const std::exception_ptr& cause);

  AnswerStore& answers_;
  AnswerWriter writer_;
  Mode mode_;
  std::stop_source stop_;
  std::stop_source closing_;
  std::mutex mutex_;
  /// Calls under way, and those that failed in this run, which the store does not keep.
  std::unordered_map<Digest, std::shared_future<Answer>> open_;
  std::unordered_set<std::uint64_t> answered_;  // The prefixes of their keys.
  std::exception_ptr fatal_;
  std::map<Provider*, Lane> lanes_;
};

}  // namespace transcreate
