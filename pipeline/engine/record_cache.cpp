#include "engine/record_cache.hpp"

#include <algorithm>
#include <map>

namespace transcreate {
namespace {

/// Points an entry's lookups from one part's list into another's.
void carry_over(Entry& entry, const std::vector<Lookup>& from, LookupList& to) {
  for (std::size_t& position : entry.lookups) {
    const Lookup& lookup = from.at(position);
    position = to.add(lookup.table, lookup.key, [&] { return lookup.fingerprint; });
  }
}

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

/// Turns earlier entries back into outcomes, for one input chunk.
class RecordCache::Recycler {
 public:
  Recycler(const RecordCache& cache, LookupList& lookups) : cache_(cache), lookups_(lookups) {}

  std::optional<Outcome> find(const History& history, const Digest& input) {
    const std::vector<EarlierEntry>* candidates = find_in(history.entries, input);
    if (!candidates) return std::nullopt;
    for (const EarlierEntry& earlier : *candidates) {
      if (holds(earlier)) return recycle(earlier);
    }
    return std::nullopt;
  }

 private:
  struct LoadedChunk {
    std::string text;
    std::vector<std::string_view> lines;
  };

  bool holds(const EarlierEntry& earlier) {
    if (earlier.part->lookup_sources == cache_.hashes_.lookup_sources) return true;
    return std::ranges::all_of(earlier.entry->lookups, [&](std::size_t position) {
      const Lookup& lookup = earlier.part->lookups.at(position);
      const auto [verdict, is_new] = verdicts_.try_emplace(&lookup);
      if (is_new) verdict->second = cache_.tables_.if_holds(lookup) != nullptr;
      return verdict->second;
    });
  }

  Outcome recycle(const EarlierEntry& earlier) {
    Outcome outcome{*earlier.entry};
    carry_over(outcome.entry, earlier.part->lookups, lookups_);
    for (std::size_t i = 0; i < outcome.entry.outputs; ++i) {
      outcome.lines.append(line_of(*earlier.part, earlier.first_output + i)).push_back('\n');
    }
    return outcome;
  }

  std::string_view line_of(const Part& part, std::size_t position) {
    auto chunk = part.chunks.begin();
    for (; position >= chunk->records; ++chunk) position -= chunk->records;
    LoadedChunk& loaded = chunks_[chunk->hash];
    if (loaded.lines.empty()) {
      loaded.text = cache_.parts_.load(chunk->hash);
      loaded.lines = split_lines(loaded.text);
    }
    return loaded.lines.at(position);
  }

  const RecordCache& cache_;
  LookupList& lookups_;
  std::unordered_map<const Lookup*, bool> verdicts_;
  std::unordered_map<Digest, LoadedChunk> chunks_;
};

void RecordCache::History::add(Part part) {
  const Part& kept = parts.emplace_back(std::move(part));
  std::size_t outputs = 0;
  for (const Entry& entry : kept.entries) {
    if (is_reusable(entry)) entries[entry.input].push_back({&kept, &entry, outputs});
    outputs += entry.outputs;
  }
}

RecordCache::RecordCache(const ConfiguredStage& stage, const StageHashes& hashes,
                         std::span<const Chunk> inputs, PartStore& parts)
    : stage_(dynamic_cast<const RecordStage&>(stage.stage())),
      hashes_(hashes),
      tables_(stage.lookup_tables()),
      parts_(parts) {
  // Bounds the memory and time that a long history can cost.
  const std::size_t most_displaced = std::max<std::size_t>(2048, 2 * inputs.size());
  for (const Chunk& chunk : inputs) parts_by_input_[chunk.hash];
  for (const MemoRow& row : parts.memo(hashes.key)) {
    if (std::vector<Digest>* same_input = find_in(parts_by_input_, row.input_chunk)) {
      same_input->push_back(row.part);
    } else if (displaced_hashes_.size() < most_displaced) {
      displaced_hashes_.push_back(row.part);
    }
  }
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
    carry_over(draft.outcomes[position].entry, batch.lookups, draft.lookups);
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
  return part.lookup_sources == hashes_.lookup_sources ||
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
  draft.text = parts_.load(input.hash);
  draft.lines = split_lines(draft.text);
  draft.outcomes.resize(draft.lines.size());
  const History& moved = displaced();
  Recycler recycler(*this, draft.lookups);
  for (std::size_t i = 0; i < draft.lines.size(); ++i) {
    const Digest hash = sha256(draft.lines[i]);
    std::optional<Outcome> earlier = recycler.find(own, hash);
    if (!earlier) earlier = recycler.find(moved, hash);
    if (earlier) {
      draft.outcomes[i] = std::move(*earlier);
    } else {
      draft.outcomes[i].entry.input = hash;
      draft.missing.push_back(i);
    }
  }
}

SavedPart RecordCache::complete(const Chunk& input, Draft& draft, const RunContext& context) {
  context.meter.done += draft.lines.size() - draft.missing.size();
  std::vector<std::string_view> lines;
  lines.reserve(draft.missing.size());
  for (const std::size_t position : draft.missing) lines.push_back(draft.lines[position]);
  const LookupTracking tracking{tables_, draft.lookups};
  std::vector<Outcome> computed = process_batch(stage_, lines, context, &tracking);
  for (std::size_t i = 0; i < computed.size(); ++i) {
    Outcome& outcome = draft.outcomes[draft.missing[i]];
    computed[i].entry.input = outcome.entry.input;
    outcome = std::move(computed[i]);
  }
  FreshPart fresh = make_part(std::move(draft.outcomes));
  fresh.part.lookups = draft.lookups.all();
  fresh.part.lookup_sources = hashes_.lookup_sources;
  const Digest hash = parts_.save(fresh, MemoKey{hashes_.key, input.hash});
  return {hash, std::move(fresh.part)};
}

}  // namespace transcreate
