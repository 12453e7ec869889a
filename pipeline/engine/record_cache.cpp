#include "engine/record_cache.hpp"

#include <algorithm>
#include <utility>

#include "core/stopped.hpp"
#include "engine/outcome_reader.hpp"

namespace transcreate {

/// An input chunk on its way to a part.
struct RecordCache::Draft {
  std::string text;
  std::vector<std::string_view> lines;
  std::vector<Outcome> outcomes;
  std::vector<std::size_t> missing;  ///< Positions whose outcome has only its input's hash.
  LookupList lookups;
};

/// Finds earlier results that still hold, for one input chunk.
class RecordCache::Recycler {
 public:
  Recycler(RecordCache& cache, const History& own) : cache_(cache), own_(own) {}

  const EarlierResult* find(const Digest& input) {
    if (const EarlierResult* earlier = find_in_history(own_, input)) return earlier;
    for (const Digest& part : cache_.displaced_with(input)) {
      if (const EarlierResult* earlier = find_in_history(displaced(part), input)) return earlier;
    }
    return nullptr;
  }

 private:
  const History& displaced(const Digest& part) {
    std::shared_ptr<const History>& history = displaced_[part];
    if (history) return *history;
    history = cache_.displaced_.get(part.view(), [&] {
      auto loaded = std::make_shared<History>();
      loaded->add(cache_.parts_.load_part(part));
      return loaded;
    });
    return *history;
  }

  const EarlierResult* find_in_history(const History& history, const Digest& input) {
    const std::vector<EarlierResult>* candidates = find_in(history.results, input);
    if (!candidates) return nullptr;
    for (const EarlierResult& earlier : *candidates) {
      const auto entry_holds = [&](const Entry& entry) { return holds(*earlier.part, entry); };
      if (std::ranges::all_of(earlier.entries, entry_holds)) return &earlier;
    }
    return nullptr;
  }

  bool holds(const Part& part, const Entry& entry) {
    if (!is_reusable(entry)) return false;
    if (part.lookup_sources == cache_.work_.lookup_sources) return true;
    return std::ranges::all_of(entry.lookups, [&](std::size_t position) {
      const Lookup& lookup = part.lookups.at(position);
      const auto [verdict, is_new] = verdicts_.try_emplace(&lookup);
      if (is_new) verdict->second = cache_.tables_.if_holds(lookup) != nullptr;
      return verdict->second;
    });
  }

  RecordCache& cache_;
  const History& own_;
  std::unordered_map<Digest, std::shared_ptr<const History>> displaced_;
  std::unordered_map<const Lookup*, bool> verdicts_;
};

void RecordCache::History::add(Part part) {
  const Part& kept = parts.emplace_back(std::move(part));
  std::size_t outputs = 0;
  for (auto first = kept.entries.begin(); first != kept.entries.end();) {
    const auto end =
        std::ranges::find_if_not(first + 1, kept.entries.end(), continues_task, &Entry::input);
    results[first->input].push_back({&kept, {first, end}, outputs});
    for (; first != end; ++first) outputs += first->outputs;
  }
}

CachedWork work_per_record(const RecordStage& stage, PartStore& parts) {
  CachedWork work;
  work.load = [&parts](const Chunk& chunk) {
    InputLines input{parts.load(chunk.hash)};
    for (const std::string_view line : split_lines(input.text))
      input.inputs.push_back(sha256(line));
    return input;
  };
  work.compute = [&stage](const BatchLines& batch, const RunContext& context,
                          const LookupTracking& tracking) {
    return process_batch(stage, batch.lines, context, &tracking);
  };
  return work;
}

RecordCache::RecordCache(CachedWork work, std::span<const Chunk> inputs, PartStore& parts)
    : work_(std::move(work)),
      inputs_(inputs),
      tables_(work_.tables),
      parts_(parts),
      checked_name_(note_name("checked parts/1").add(work_.key).add(work_.lookup_sources).finish()),
      checked_before_(
          parts.recall_as<std::set<Digest>>(checked_name_).value_or(std::set<Digest>())) {
  // Bounds the memory and time that a long history can cost.
  const std::size_t most_displaced = std::max<std::size_t>(2048, 2 * inputs.size());
  for (const Chunk& chunk : inputs) parts_by_input_[chunk.hash];
  for (const MemoRow& row : parts.memo(work_.key)) {
    if (std::vector<Digest>* same_input = find_in(parts_by_input_, row.input_chunk)) {
      same_input->push_back(row.part);
    } else if (displaced_hashes_.size() < most_displaced) {
      displaced_hashes_.push_back(row.part);
    }
  }
}

void RecordCache::run(const RunContext& context, bool calls_providers, const SavedPartSink& sink) {
  auto next = inputs_.begin();
  run_in_order(batch_threads(context.cores, calls_providers), [&]() -> Job {
    throw_if_stopped(context.stop);
    if (next == inputs_.end()) return {};
    return [&, &chunk = *next++]() -> Finish {
      const std::scoped_lock core(context.cores);
      return [&sink, saved = part_for(chunk, context)] { sink(saved); };
    };
  });
  if (!std::ranges::includes(checked_before_, checked_))
    parts_.remember(checked_name_, pack(checked_));
}

SavedPart RecordCache::part_for(const Chunk& input, const RunContext& context) {
  History own;
  if (std::optional<SavedPart> saved = find(input, own)) {
    context.meter.done += input.records;
    return std::move(*saved);
  }
  Draft draft;
  recycle(input, own, draft);
  return complete(input, draft, context);
}

bool RecordCache::has(const Chunk& input) {
  History own;
  return find(input, own).has_value();
}

InputLines RecordCache::missing_lines(const Chunk& input) {
  History own;
  if (find(input, own)) return {};
  Draft draft;
  recycle(input, own, draft);
  InputLines missing;
  for (const std::size_t position : draft.missing) {
    missing.text.append(draft.lines[position]) += '\n';
    missing.inputs.push_back(draft.outcomes[position].entry.input);
  }
  return missing;
}

void RecordCache::accept(const Chunk& input, ComputedBatch batch, const RunContext& context) {
  History own;
  if (!parts_by_input_.contains(input.hash) || find(input, own)) return;
  Draft draft;
  recycle(input, own, draft);
  std::unordered_multimap<Digest, std::size_t> offered;
  for (std::size_t at = 0; at < batch.outcomes.size(); ++at) {
    const Digest& its_input = batch.outcomes[at].entry.input;
    if (!continues_task(its_input)) offered.emplace(its_input, at);
  }
  std::size_t next = 0;  // The offered outcome for the next record; past the end for none.
  for (const std::size_t position : std::exchange(draft.missing, {})) {
    Outcome& outcome = draft.outcomes[position];
    if (!continues_task(outcome.entry.input)) {
      const auto match = offered.extract(outcome.entry.input);
      next = match ? match.mapped() : batch.outcomes.size();
    }
    if (next == batch.outcomes.size()) {
      draft.missing.push_back(position);
      continue;
    }
    outcome = std::move(batch.outcomes[next++]);
    draft.lookups.carry_over(outcome.entry, batch.lookups);
    ++context.meter.computed;
  }
  const Digest hash = complete(input, draft, context).hash;
  const std::scoped_lock lock(accepted_mutex_);
  accepted_.emplace(input.hash, hash);
}

std::optional<SavedPart> RecordCache::find(const Chunk& input, History& own) {
  {
    const std::scoped_lock lock(accepted_mutex_);
    if (const Digest* hash = find_in(accepted_, input.hash)) return parts_.load_summary(*hash);
  }
  const auto checked = [&](SavedPart saved) {
    const std::scoped_lock lock(checked_mutex_);
    if (saved.summary.lookup_sources != work_.lookup_sources) checked_.insert(saved.hash);
    return saved;
  };
  std::vector<SavedPart> doubtful;
  for (const Digest& hash : parts_by_input_.at(input.hash)) {
    SavedPart saved = parts_.load_summary(hash);
    if (is_known_to_hold(saved)) return checked(std::move(saved));
    doubtful.push_back(std::move(saved));
  }
  for (SavedPart& saved : doubtful) {
    Part part = parts_.load_part(saved.hash);
    if (saved.summary.is_reusable && holds(part)) return checked(std::move(saved));
    own.add(std::move(part));
  }
  return std::nullopt;
}

bool RecordCache::is_known_to_hold(const SavedPart& saved) const {
  return saved.summary.is_reusable && (saved.summary.lookup_sources == work_.lookup_sources ||
                                       checked_before_.contains(saved.hash));
}

bool RecordCache::holds(const Part& part) const {
  return std::ranges::all_of(part.lookups,
                             [&](const Lookup& lookup) { return tables_.if_holds(lookup); });
}

std::vector<Digest> RecordCache::displaced_with(const Digest& input) {
  std::vector<Digest> found;
  if (displaced_hashes_.empty()) return found;
  const std::scoped_lock lock(displaced_mutex_);
  if (!displaced_inputs_) {
    std::vector<std::pair<std::uint64_t, std::size_t>> all;
    for (std::size_t at = 0; at < displaced_hashes_.size(); ++at) {
      const SavedPart saved = parts_.load_summary(displaced_hashes_[at]);
      for (const std::uint64_t prefix : saved.summary.inputs) {
        if (prefix != 0) all.emplace_back(prefix, at);
      }
    }
    std::ranges::sort(all);
    displaced_inputs_ = std::move(all);
  }
  const auto prefix_of = [](const auto& entry) { return entry.first; };
  for (const auto& [prefix, at] :
       std::ranges::equal_range(*displaced_inputs_, input.prefix(), {}, prefix_of)) {
    found.push_back(displaced_hashes_[at]);
  }
  return found;
}

void RecordCache::recycle(const Chunk& input, const History& own, Draft& draft) {
  InputLines loaded = work_.load(input);
  draft.text = std::move(loaded.text);
  draft.lines = split_lines(draft.text);
  draft.outcomes.resize(draft.lines.size());
  Recycler recycler(*this, own);
  OutcomeReader reader(parts_);
  for (std::size_t i = 0; i < draft.lines.size();) {
    const EarlierResult* earlier =
        continues_task(loaded.inputs[i]) ? nullptr : recycler.find(loaded.inputs[i]);
    if (!earlier) {
      draft.outcomes[i].entry.input = loaded.inputs[i];
      draft.missing.push_back(i++);
      continue;
    }
    std::size_t output = earlier->first_output;
    for (const Entry& entry : earlier->entries) {
      draft.outcomes.at(i++) = reader.read(*earlier->part, entry, output, draft.lookups);
      output += entry.outputs;
    }
  }
}

SavedPart RecordCache::complete(const Chunk& input, Draft& draft, const RunContext& context) {
  context.meter.done += draft.lines.size() - draft.missing.size();
  BatchLines batch;
  for (const std::size_t position : draft.missing) {
    batch.lines.push_back(draft.lines[position]);
    batch.inputs.push_back(draft.outcomes[position].entry.input);
  }
  std::vector<Outcome> computed = work_.compute(batch, context, {tables_, draft.lookups});
  for (std::size_t i = 0; i < computed.size(); ++i) {
    Outcome& outcome = draft.outcomes[draft.missing[i]];
    computed[i].entry.input = outcome.entry.input;
    outcome = std::move(computed[i]);
  }
  FreshPart fresh = make_part(std::move(draft.outcomes));
  fresh.part.lookups = draft.lookups.all();
  fresh.part.lookup_sources = work_.lookup_sources;
  return parts_.save_with_summary(fresh, MemoKey{work_.key, input.hash});
}

}  // namespace transcreate
