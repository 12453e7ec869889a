#include "engine/record_cache.hpp"

#include <algorithm>
#include <utility>

#include "core/stopped.hpp"
#include "engine/outcome_reader.hpp"

namespace transcreate {
namespace {

/// A removal that has no cause yet is made again, from stored answers.
bool is_reusable(const Entry& entry) {
  return entry.reusable && std::ranges::count(entry.removals, "", &Removal::code) == 0;
}

}  // namespace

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
  explicit Recycler(const RecordCache& cache) : cache_(cache) {}

  const EarlierResult* find(const History& history, const Digest& input) {
    const std::vector<EarlierResult>* candidates = find_in(history.results, input);
    if (!candidates) return nullptr;
    for (const EarlierResult& earlier : *candidates) {
      const auto entry_holds = [&](const Entry& entry) { return holds(*earlier.part, entry); };
      if (std::ranges::all_of(earlier.entries, entry_holds)) return &earlier;
    }
    return nullptr;
  }

 private:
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

  const RecordCache& cache_;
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
    CachedWork::Input input{parts.load(chunk.hash)};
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
    : work_(std::move(work)), inputs_(inputs), tables_(work_.tables), parts_(parts) {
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

std::string RecordCache::missing_lines(const Chunk& input) {
  History own;
  if (find(input, own)) return {};
  Draft draft;
  recycle(input, own, draft);
  std::string text;
  for (const std::size_t position : draft.missing) text.append(draft.lines[position]) += '\n';
  return text;
}

void RecordCache::accept(const Chunk& input, ComputedBatch batch, const RunContext& context) {
  History own;
  if (!parts_by_input_.contains(input.hash) || find(input, own)) return;
  Draft draft;
  recycle(input, own, draft);
  std::unordered_multimap<Digest, Outcome*> offered;
  for (Outcome& outcome : batch.outcomes) offered.emplace(outcome.entry.input, &outcome);
  context.meter.computed += std::erase_if(draft.missing, [&](std::size_t position) {
    const auto match = offered.extract(draft.outcomes[position].entry.input);
    if (!match) return false;
    draft.outcomes[position] = std::move(*match.mapped());
    draft.lookups.carry_over(draft.outcomes[position].entry, batch.lookups);
    return true;
  });
  const Digest hash = complete(input, draft, context).hash;
  const std::scoped_lock lock(accepted_mutex_);
  accepted_.emplace(input.hash, hash);
}

std::optional<SavedPart> RecordCache::find(const Chunk& input, History& own) {
  {
    const std::scoped_lock lock(accepted_mutex_);
    if (const Digest* hash = find_in(accepted_, input.hash)) {
      return SavedPart{*hash, parts_.load_part(*hash)};
    }
  }
  for (const Digest& hash : parts_by_input_.at(input.hash)) {
    Part part = parts_.load_part(hash);
    if (holds(part)) return SavedPart{hash, std::move(part)};
    own.add(std::move(part));
  }
  return std::nullopt;
}

bool RecordCache::holds(const Part& part) const {
  if (!std::ranges::all_of(part.entries, is_reusable)) return false;
  return part.lookup_sources == work_.lookup_sources ||
         std::ranges::all_of(part.lookups,
                             [&](const Lookup& lookup) { return tables_.if_holds(lookup); });
}

const RecordCache::History& RecordCache::displaced() {
  const std::scoped_lock lock(displaced_mutex_);
  while (displaced_.parts.size() < displaced_hashes_.size()) {
    displaced_.add(parts_.load_part(displaced_hashes_[displaced_.parts.size()]));
  }
  return displaced_;
}

void RecordCache::recycle(const Chunk& input, const History& own, Draft& draft) {
  CachedWork::Input loaded = work_.load(input);
  draft.text = std::move(loaded.text);
  draft.lines = split_lines(draft.text);
  draft.outcomes.resize(draft.lines.size());
  const History& moved = displaced();
  Recycler recycler(*this);
  OutcomeReader reader(parts_);
  for (std::size_t i = 0; i < draft.lines.size();) {
    const EarlierResult* earlier = recycler.find(own, loaded.inputs[i]);
    if (!earlier) earlier = recycler.find(moved, loaded.inputs[i]);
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
  const Digest hash = parts_.save(fresh, MemoKey{work_.key, input.hash});
  return {hash, std::move(fresh.part)};
}

}  // namespace transcreate
