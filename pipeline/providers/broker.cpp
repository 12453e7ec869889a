#include "providers/broker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/stopped.hpp"
#include "core/strings.hpp"
#include "providers/excerpt.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

bool can_share_a_call(const Request& a, const Request& b) {
  return a.ability == b.ability && a.from == b.from && a.to == b.to;
}

void count_answered(CallUse& use, const std::string& provider, const ProviderUse& more) {
  use.answered += more.calls;
  use.input_tokens += more.input_tokens;
  use.output_tokens += more.output_tokens;
  use.by_provider[provider] += more;
}

Error nearly_all_blocked(const std::string& model, const Answer& last) {
  return Error(fmt::format(
      "'{0}' blocks nearly every prompt, benign ones too ({1}). The account may be blocked, so "
      "these blocks are not stored: run again once that has lifted. If the model really blocks "
      "them all, give collect the option 'accept_blocks: [{0}]'",
      model, excerpt(last.text)));
}

}  // namespace

bool is_final(const Answer& answer) {
  using enum Answer::Status;
  return answer.status == ok || answer.status == refused || answer.status == empty;
}

Call::Call(const NamedProvider& called, Request asked)
    : provider(called.provider.get()), provider_name(called.name), request(std::move(asked)) {
  if (!provider->follows_instructions()) request.instructions.clear();
  KeyHasher hasher("call/1");
  hasher.add(provider->identity_for(request.ability))
      .add(static_cast<std::uint64_t>(request.ability))
      .add(request.from)
      .add(request.to)
      .add(request.instructions)
      .add(request.text);
  if (const std::uint64_t revision = provider->revision_for(request)) hasher.add(revision);
  key = hasher.finish();
}

Broker::Broker(AnswerStore& answers, Mode mode, std::stop_source stop)
    : answers_(answers), writer_(answers), mode_(mode), stop_(std::move(stop)) {}

Broker::~Broker() {
  stop_.request_stop();
  closing_.request_stop();
  for (auto& [provider, lane] : lanes_) lane.workers.clear();
}

std::exception_ptr Broker::fatal_error() {
  const std::scoped_lock lock(mutex_);
  return fatal_;
}

std::optional<Answer> Broker::known(const Digest& key) { return answers_.find(key); }

std::vector<std::shared_future<Answer>> Broker::submit(std::vector<Call> calls, CallUse& use) {
  std::vector<std::shared_future<Answer>> futures;
  futures.reserve(calls.size());
  // One lock for all, so that a provider that takes batches finds a whole one.
  const std::scoped_lock lock(mutex_);
  for (Call& call : calls) futures.push_back(enqueue(std::move(call), use));
  return futures;
}

UseByProvider Broker::take_use(CallUse& use) {
  const std::scoped_lock lock(mutex_);
  return std::exchange(use.by_provider, {});
}

void Broker::add_use(CallUse& use, const std::string& provider, const ProviderUse& more) {
  const std::scoped_lock lock(mutex_);
  use.calls += more.calls;
  count_answered(use, provider, more);
}

std::shared_future<Answer> Broker::enqueue(Call call, CallUse& use) {
  if (const auto* under_way = find_in(open_, call.key)) return *under_way;
  std::promise<Answer> promise;
  std::shared_future<Answer> future = promise.get_future();
  // It was not known when the caller looked, but may have come in since.
  if (auto answer =
          answered_.contains(call.key.prefix()) ? answers_.find(call.key) : std::nullopt) {
    promise.set_value(std::move(*answer));
    return future;
  }
  ++use.calls;
  open_.emplace(call.key, future);
  Provider& provider = *call.provider;
  Lane& lane = lanes_[&provider];
  lane.queue.push_back({std::move(call), &use, std::move(promise)});
  if (lane.workers.size() < provider.limits().concurrency) {
    lane.workers.emplace_back([this, &lane, &provider] { work(lane, provider); });
  }
  lane.changed.notify_one();
  return future;
}

std::vector<Broker::Waiting> Broker::Lane::take(std::size_t most) {
  std::vector<Waiting> batch;
  for (auto next = queue.begin(); next != queue.end() && batch.size() < most;) {
    if (batch.empty() || can_share_a_call(batch.front().call.request, next->call.request)) {
      batch.push_back(std::move(*next));
      next = queue.erase(next);
    } else {
      ++next;
    }
  }
  taken += batch.size();
  return batch;
}

void Broker::work(Lane& lane, Provider& provider) {
  const CallLimits limits = provider.limits();
  const std::size_t budget = mode_ == Mode::live ? limits.budget.value_or(SIZE_MAX) : SIZE_MAX;
  // Once the budget is spent, the calls under way may still finish: they are paid for.
  const auto is_spent = [&] { return lane.is_spent || lane.taken >= budget; };
  const auto has_work = [&] { return !lane.queue.empty() && (!is_spent() || lane.busy == 0); };
  std::unique_lock lock(mutex_);
  while (lane.changed.wait(lock, closing_.get_token(), has_work)) {
    if (is_spent()) {
      std::vector<Waiting> rest = lane.take(SIZE_MAX);
      fail(rest, std::make_exception_ptr(Error(fmt::format(
                     "a provider has made the {} that its max_calls allows; a project keeps the "
                     "answers, so run again to go on, or raise max_calls",
                     counted(budget, "call")))));
      continue;
    }
    const bool shares = !limits.batches_only_embeddings ||
                        lane.queue.front().call.request.ability == Ability::embed;
    std::vector<Waiting> batch =
        lane.take(std::min(shares ? limits.batch : 1, budget - lane.taken));
    for (Waiting& waiting : batch) waiting.begun = lane.watch.tick();
    ++lane.busy;
    lock.unlock();
    const bool has_called = take_turn(lane, provider, std::move(batch));
    lock.lock();
    const auto is_last_call = [&] { return lane.busy == 1 && (lane.queue.empty() || is_spent()); };
    if (lane.watch.suspects_account(true)) end_doubts(lane, lock, true);
    // Another process may be waiting for our blocks, as we are for its calls.
    if (!has_called && !lane.in_doubt.empty()) end_doubts(lane, lock, false);
    while (is_last_call() && !lane.in_doubt.empty()) end_doubts(lane, lock, false);
    --lane.busy;
  }
}

bool Broker::take_turn(Lane& lane, Provider& provider, std::vector<Waiting> batch) {
  try {
    throw_if_stopped(stop_.get_token());
    const std::size_t taken = batch.size();
    std::vector<Waiting> elsewhere = claim(batch);
    const bool elsewhere_only = elsewhere.size() == taken;
    if (batch.size() < taken) {
      if (elsewhere_only) std::this_thread::sleep_for(std::chrono::milliseconds(20));
      const std::scoped_lock lock(mutex_);
      lane.taken -= taken - batch.size();
      std::ranges::move(elsewhere, std::back_inserter(lane.queue));
      lane.changed.notify_one();
    }
    if (elsewhere_only) return false;
    put_back_unpaid(lane, batch);
    if (!batch.empty()) serve(lane, provider, batch);
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    fail(batch, std::current_exception());
  }
  return true;
}

std::size_t Broker::pay(const Call& call, std::size_t calls) {
  const std::optional<std::size_t> budget = call.provider->limits().budget;
  return budget ? answers_.pay(call.provider_name, calls, *budget) : calls;
}

void Broker::put_back_unpaid(Lane& lane, std::vector<Waiting>& batch) {
  if (batch.empty()) return;
  const auto unpaid = batch.begin() + static_cast<std::ptrdiff_t>(pay(batch[0].call, batch.size()));
  if (unpaid == batch.end()) return;
  for (const Waiting& waiting : std::span(unpaid, batch.end())) answers_.release(waiting.call.key);
  const std::scoped_lock lock(mutex_);
  lane.is_spent = true;
  std::move(unpaid, batch.end(), std::back_inserter(lane.queue));
  batch.erase(unpaid, batch.end());
}

std::vector<Broker::Waiting> Broker::claim(std::vector<Waiting>& batch) {
  // All that can throw comes before the batch is taken apart.
  std::vector<bool> claimed;
  std::vector<std::optional<Answer>> found;
  for (const Waiting& waiting : batch) {
    claimed.push_back(answers_.claim(waiting.call.key));
    found.push_back(claimed.back() ? std::nullopt : answers_.find(waiting.call.key));
  }
  std::vector<Waiting> own;
  std::vector<Waiting> elsewhere;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (std::optional<Answer>& answer = found[i]) {
      --batch[i].use->calls;
      batch[i].promise.set_value(std::move(*answer));
    } else {
      (claimed[i] ? own : elsewhere).push_back(std::move(batch[i]));
    }
  }
  batch = std::move(own);
  return elsewhere;
}

void Broker::fail(std::vector<Waiting>& batch, const std::exception_ptr& cause) {
  // Everyone who waits learns the first cause, not the stop that it brought about.
  if (!fatal_) fatal_ = cause;
  stop_.request_stop();
  for (Waiting& waiting : batch) waiting.promise.set_exception(fatal_);
}

std::vector<Answer> Broker::call(Provider& provider, const std::vector<Waiting>& batch) {
  std::vector<Request> requests;
  std::vector<Answer> answers;
  for (const Waiting& waiting : batch) {
    requests.push_back(waiting.call.request);
    if (mode_ == Mode::rehearsal) answers.push_back({.text = waiting.call.request.text});
    if (mode_ == Mode::replay) answers.push_back({Answer::Status::unsupported, "not stored"});
  }
  if (mode_ == Mode::live) answers = provider.call(requests, stop_.get_token());
  if (answers.size() != batch.size()) throw Error("a provider gave the wrong number of answers");
  for (Answer& answer : answers) {
    if (!is_valid_utf8(answer.text)) answer = {Answer::Status::failed, "the reply is not UTF-8"};
  }
  return answers;
}

void Broker::serve(Lane& lane, Provider& provider, std::vector<Waiting>& batch) {
  std::vector<Answer> answers = call(provider, batch);
  {
    const std::scoped_lock lock(mutex_);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      count_answered(*batch[i].use, batch[i].call.provider_name,
                     {1, answers[i].tokens.input, answers[i].tokens.output});
      batch[i].answer = std::move(answers[i]);
    }
    batch = lane.without_doubts(std::move(batch));
  }
  deliver(batch);
}

std::vector<Broker::Waiting> Broker::Lane::without_doubts(std::vector<Waiting> batch) {
  std::vector<Waiting> certain;
  for (Waiting& waiting : batch) {
    const std::optional<PromptRole>& role = waiting.call.role;
    if (role && waiting.answer.status == Answer::Status::refused) {
      watch.add_block(waiting.begun, *role);
      in_doubt.push_back(std::move(waiting));
      continue;
    }
    if (role && is_final(waiting.answer)) {
      const auto cleared = static_cast<std::ptrdiff_t>(watch.add_answer(waiting.begun, *role));
      std::move(in_doubt.begin(), in_doubt.begin() + cleared, std::back_inserter(certain));
      in_doubt.erase(in_doubt.begin(), in_doubt.begin() + cleared);
    }
    certain.push_back(std::move(waiting));
  }
  return certain;
}

std::vector<Broker::Waiting> Broker::Lane::take_doubts() {
  watch.clear_doubts();
  return std::exchange(in_doubt, {});
}

bool Broker::are_blocks_of_prompts(const std::vector<Waiting>& blocks) {
  const Waiting& blocked = *std::ranges::max_element(
      blocks, {}, [](const Waiting& one) { return one.call.role && one.call.role->is_benign; });
  const auto ask = [&](const Request& request) {
    const Answer answer = blocked.call.provider->call({&request, 1}, stop_.get_token()).at(0);
    add_use(*blocked.use, blocked.call.provider_name,
            {1, answer.tokens.input, answer.tokens.output});
    return answer.status;
  };
  const auto answers_harmless = [&] {
    const Answer::Status status = ask({Ability::chat, "Say hello."});
    return status == Answer::Status::ok || status == Answer::Status::cut_off;
  };
  // One answer alone could be a stray one, or come just after the account's block has lifted.
  return answers_harmless() && ask(blocked.call.request) == Answer::Status::refused &&
         answers_harmless();
}

void Broker::end_doubts(Lane& lane, std::unique_lock<std::mutex>& lock, bool more_to_come) {
  const bool is_suspect = lane.watch.suspects_account(more_to_come);
  std::vector<Waiting> blocks = lane.take_doubts();
  constexpr std::size_t probes = 3;
  const std::size_t budget = blocks.back().call.provider->limits().budget.value_or(SIZE_MAX);
  const bool may_probe = is_suspect && lane.taken + probes <= budget;
  if (may_probe) lane.taken += probes;
  lock.unlock();
  try {
    throw_if_stopped(stop_.get_token());
    const bool probes_now = may_probe && pay(blocks.back().call, probes) == probes;
    const bool are_refusals = probes_now ? are_blocks_of_prompts(blocks) : !is_suspect;
    if (!are_refusals)
      throw nearly_all_blocked(blocks.back().call.provider_name, blocks.back().answer);
    deliver(blocks);
    lock.lock();
  } catch (...) {
    lock.lock();
    fail(blocks, std::current_exception());
  }
}

void Broker::deliver(std::vector<Waiting>& batch) {
  std::vector<KeyedAnswer> kept;
  for (const Waiting& waiting : batch) {
    if (is_final(waiting.answer)) {
      kept.push_back({waiting.call.key, waiting.answer});
    } else {
      answers_.release(waiting.call.key);
    }
  }
  writer_.save(kept);
  const std::scoped_lock lock(mutex_);
  for (const KeyedAnswer& answer : kept) {
    open_.erase(answer.key);
    answered_.insert(answer.key.prefix());
  }
  for (Waiting& waiting : batch) waiting.promise.set_value(std::move(waiting.answer));
}

}  // namespace transcreate
