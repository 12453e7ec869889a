#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>

#include "engine/slurm/shard_folder.hpp"
#include "store/answers.hpp"

/// Providers' answers in a shard folder. `answers` is a copy of the store's. In `calls/`, a
/// request's key names first a link to the number of the shard that is asking, and then the file
/// with the answer. Making a link is atomic on network disks too, so no two shards ask the same.
/// In the same way, each call under a `max_calls` takes one of that many numbered links in
/// `tickets/`.
namespace transcreate {

/// A worker's side.
class SharedAnswers final : public AnswerStore {
 public:
  SharedAnswers(const ShardFolder& folder, const ShardTask& task, std::size_t shard);
  std::optional<Answer> find(const Digest& key) override;
  void save(std::span<const KeyedAnswer> answers) override;
  bool claim(const Digest& key) override;
  void release(const Digest& key) override;
  std::size_t pay(const std::string& provider, std::size_t calls, std::size_t budget) override;

 private:
  std::string path_of(const Digest& key) const { return calls_ + '/' + key.hex(); }

  std::string calls_;
  std::string tickets_;
  std::size_t run_;
  std::string shard_;
  std::mutex tickets_mutex_;
  std::map<std::string, std::size_t> next_tickets_;  // By provider; all before it are taken.
  std::unordered_map<Digest, std::string> stored_;
};

/// How much of a provider's `max_calls` the shards took in that `ShardTask::run`, failed tries too.
std::size_t calls_paid(const ShardFolder& folder, std::size_t run, const std::string& provider);
void offer_answers(StoredAnswers& store, const ShardFolder& folder);
/// Saves what the workers were answered, also those that never finished.
void collect_answers(const ShardFolder& folder, AnswerStore& store);
/// For shards that have ended: lets others ask what they left open.
void release_claims(const ShardFolder& folder, const std::set<std::size_t>& shards);

}  // namespace transcreate
