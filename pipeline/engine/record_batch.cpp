#include "engine/record_batch.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "core/stopped.hpp"
#include "formats/json.hpp"
#include "model/prompt_run.hpp"
#include "store/version_reader.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// The answers that one batch has, and the calls that it still has to make.
class BatchCalls {
 public:
  explicit BatchCalls(const RunContext& context) : context_(context) {}

  const Answer* ask(Call call, std::string_view record) {
    const auto [slot, is_new] = answers_.try_emplace(call.key);
    std::optional<Answer>& answer = slot->second;
    if (is_new) answer = context_.broker.known(call.key);
    if (answer) {
      if (context_.witness) context_.witness(record, call, *answer);
      return &*answer;
    }
    if (is_new) {
      awaited_.push_back(&answer);
      calls_.push_back(std::move(call));
    }
    return nullptr;
  }

  void wait() {
    const auto futures = context_.broker.submit(std::exchange(calls_, {}), context_.meter.calls);
    const CorePause pause(context_.cores);
    for (std::size_t i = 0; i < futures.size(); ++i) *awaited_[i] = futures[i].get();
    awaited_.clear();
  }

 private:
  const RunContext& context_;
  std::unordered_map<Digest, std::optional<Answer>> answers_;
  std::vector<Call> calls_;
  std::vector<std::optional<Answer>*> awaited_;
};

class Attempt final : public PromptRun {
 public:
  Attempt(std::string_view line, BatchCalls& calls, const LookupTracking* tracking)
      : line_(line), calls_(calls), tracking_(tracking) {}

  /// Nothing while the record waits for an answer.
  std::optional<Outcome> run(const RecordStage& stage) {
    Result<Record> record = parse_record(line_);
    if (!record) {
      outcome_.entry.removals.push_back(unreadable_line(line_, record.reason()));
      return std::move(outcome_);
    }
    stage.process(std::move(*record), *this);
    if (waiting_) return std::nullopt;
    return finish();
  }

  bool is_waiting() const { return waiting_; }

  Outcome finish() {
    if (outcome_.entry.outputs == 0 && outcome_.entry.removals.empty()) {
      reject(Cause::no_result, "the stage neither kept, rejected nor dropped this record");
    }
    return std::move(outcome_);
  }

  void emit(const Record& record) override {
    // Written aside first, so that the outcome's text is allocated once and no larger than needed.
    thread_local std::string json;
    json.clear();
    append_json(json, record);
    json += '\n';
    outcome_.lines += json;
    ++outcome_.entry.outputs;
  }

  void reject(std::string reason) override { reject(Cause::other, std::move(reason)); }
  void reject(Cause cause, std::string reason) override {
    outcome_.entry.removals.push_back(Removal::reject(cause, reason, trim(line_)));
  }

  void drop(std::string reason) override { drop(Cause::other, std::move(reason)); }
  void drop(Cause cause, std::string reason) override {
    const Result<Value> record = parse_json(line_);
    outcome_.entry.removals.push_back(Removal::drop(cause, reason, (*record)["id"], ""));
  }

  const Answer* ask(const NamedProvider& provider, const Request& request) override {
    const Answer* answer = answer_to(Call(provider, request));
    if (answer && is_final(*answer)) {
      const bool is_block = answer->status == Answer::Status::refused;
      outcome_.entry.marks.push_back(
          {is_block ? Mark::Kind::block : Mark::Kind::answer, provider.name});
    }
    return answer;
  }

  const Answer* ask_prompt(const NamedProvider& model, const Request& request,
                           std::optional<PromptRole> role) override {
    Call call(model, request);
    call.role = std::move(role);
    return answer_to(std::move(call));
  }

  void note(const LookupTable& table, std::string_view key) override {
    if (!tracking_) return;
    const std::size_t position = tracking_->list.add(tracking_->tables.name_of(table), key,
                                                     [&] { return table.fingerprint(key); });
    std::vector<std::size_t>& noted = outcome_.entry.lookups;
    if (std::ranges::find(noted, position) == noted.end()) noted.push_back(position);
  }

  void count(std::string_view label) override {
    outcome_.entry.marks.push_back({Mark::Kind::count, std::string(label)});
  }

  void count_distinct(std::string_view label, std::string_view content,
                      std::string_view id) override {
    outcome_.entry.marks.push_back(
        {Mark::Kind::distinct, std::string(label), sha256(content).prefix(), std::string(id)});
  }

  void warn(std::string_view message) override {
    outcome_.entry.marks.push_back({Mark::Kind::warning, repair_utf8(message)});
  }

 private:
  const Answer* answer_to(Call call) {
    const Answer* answer = calls_.ask(std::move(call), line_);
    if (!answer) {
      waiting_ = true;
    } else if (!is_final(*answer) && answer->status != Answer::Status::unsupported) {
      // What a provider supports is part of its identity, and so of the key.
      outcome_.entry.reusable = false;
    }
    return answer;
  }

  std::string_view line_;
  BatchCalls& calls_;
  const LookupTracking* tracking_;
  Outcome outcome_;
  bool waiting_ = false;
};

/// Calls `attempt(0)` to `attempt(count - 1)`, and after each wait for answers those that failed.
void attempt_until_answered(std::size_t count, BatchCalls& calls, const RunContext& context,
                            const std::function<bool(std::size_t)>& attempt) {
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), 0);
  while (!open.empty()) {
    throw_if_stopped(context.stop);
    std::vector<std::size_t> waiting;
    for (const std::size_t index : open) {
      if (!attempt(index)) waiting.push_back(index);
    }
    open = std::move(waiting);
    if (!open.empty()) calls.wait();
  }
}

}  // namespace

std::size_t LookupList::add(std::string_view table, std::string_view key,
                            const std::function<Digest()>& fingerprint) {
  scratch_.assign(table).append("\n").append(key);
  const auto [slot, is_new] = positions_.try_emplace(scratch_, lookups_.size());
  if (is_new) lookups_.push_back({std::string(table), std::string(key), fingerprint()});
  return slot->second;
}

void LookupList::carry_over(Entry& entry, const std::vector<Lookup>& from) {
  for (std::size_t& position : entry.lookups) {
    const Lookup& lookup = from.at(position);
    position = add(lookup.table, lookup.key, [&] { return lookup.fingerprint; });
  }
}

Removal unreadable_line(std::string_view line, std::string_view reason) {
  return Removal::reject(Cause::not_a_record, reason, to_json(Object{{"line", repair_utf8(line)}}));
}

std::vector<Outcome> process_batch(const RecordStage& stage,
                                   std::span<const std::string_view> lines,
                                   const RunContext& context, const LookupTracking* tracking) {
  std::vector<Outcome> outcomes(lines.size());
  BatchCalls calls(context);
  attempt_until_answered(lines.size(), calls, context, [&](std::size_t index) {
    std::optional<Outcome> outcome = Attempt(lines[index], calls, tracking).run(stage);
    if (!outcome) return false;
    outcomes[index] = std::move(*outcome);
    ++context.meter.done;
    return true;
  });
  context.meter.computed += lines.size();
  return outcomes;
}

std::vector<Outcome> process_tasks(const TaskStage& stage, const Overview& overview,
                                   const BatchLines& batch, const RunContext& context,
                                   const LookupTracking& tracking) {
  std::vector<std::size_t> starts;
  for (std::size_t line = 0; line < batch.lines.size(); ++line) {
    if (!continues_task(batch.inputs[line])) starts.push_back(line);
  }
  const std::size_t tasks = starts.size();
  starts.push_back(batch.lines.size());

  std::vector<Outcome> outcomes(batch.lines.size());
  BatchCalls calls(context);
  attempt_until_answered(tasks, calls, context, [&](std::size_t task) {
    std::deque<Attempt> attempts;
    std::vector<TaskRecord> records;
    for (std::size_t line = starts[task]; line < starts[task + 1]; ++line) {
      records.push_back({stored_record(batch.lines[line]),
                         attempts.emplace_back(batch.lines[line], calls, &tracking)});
    }
    stage.process(records, overview);
    if (std::ranges::any_of(attempts, &Attempt::is_waiting)) return false;
    std::size_t line = starts[task];
    for (Attempt& attempt : attempts) outcomes[line++] = attempt.finish();
    context.meter.done += attempts.size();
    return true;
  });
  context.meter.computed += batch.lines.size();
  return outcomes;
}

FreshPart make_part(std::vector<Outcome> outcomes) {
  PartBuilder builder;
  builder.part().entries.reserve(outcomes.size());
  std::size_t bytes = 0;
  for (const Outcome& outcome : outcomes) bytes += outcome.lines.size();
  builder.expect(bytes);
  for (Outcome& outcome : outcomes) {
    for (const std::string_view line : split_lines(outcome.lines)) {
      builder.add_output(line, sha256(line));
    }
    builder.part().entries.push_back(std::move(outcome.entry));
  }
  return builder.finish();
}

std::size_t batch_threads(const Cores& cores, bool calls_providers) {
  constexpr std::size_t waiting_batches = 32;
  return cores.jobs() + (calls_providers ? waiting_batches : 1);
}

}  // namespace transcreate
