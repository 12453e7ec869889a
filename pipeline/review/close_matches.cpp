#include "review/close_matches.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_map>

#include "core/vectorized.hpp"
#include "sampling/grams.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t most_close_matches = 3;
constexpr std::size_t longest_matched_source = 10'000;
// These bound the work of one search.
constexpr std::size_t most_sources_compared = 200;
constexpr std::size_t most_comparing_steps = 300'000;
constexpr std::size_t most_word_edits = 400;

/// None for an item that takes no part.
std::vector<WordHash> words_to_match(const Item& item) {
  if (!item.is_editable() || item.source.size() > longest_matched_source) return {};
  return source_words(item);
}

/// What leaves a likeness of 60%.
std::size_t edits_allowed_in(std::size_t words) { return std::min(words * 2 / 5, most_word_edits); }

WordHash hash_of_row(std::span<const WordHash> words) {
  WordHash hash = 0;
  for (const WordHash word : words) hash = mix_bits(hash + word);
  return hash;
}

/// Processors with AVX2 count bits in one instruction.
TRANSCREATE_VECTORIZED std::size_t count_shared_bits(const std::bitset<512>& a,
                                                     const std::bitset<512>& b) {
  return (a & b).count();
}

bool is_approved_now(const Entry* entry) { return entry->standing.status == Status::approved; }

/// The first few that may be shown and differ from each other.
std::vector<const Entry*> offers_among(std::span<const Entry* const> entries, const Entry& asking,
                                       const std::function<bool(const Entry&)>& may_show) {
  std::vector<const Entry*> offers;
  for (const Entry* entry : entries) {
    if (!is_approved_now(entry) || entry == &asking) continue;
    const bool is_repeat = std::ranges::any_of(offers, [&](const Entry* offer) {
      return offer->standing.text == entry->standing.text &&
             offer->item.source == entry->item.source;
    });
    if (is_repeat || !may_show(*entry)) continue;
    offers.push_back(entry);
    if (offers.size() == most_close_matches) break;
  }
  return offers;
}

}  // namespace

CloseMatches::Sketch::Sketch(std::span<const WordHash> row) : words(row.size()) {
  WordHash previous = 0;
  for (const WordHash word : row) {
    bits.set(word % bits.size());
    bits.set(mix_bits((previous << 1U) + word) % bits.size());
    previous = word;
  }
  bits_set = bits.count();
}

CloseMatches::CloseMatches(const Queue& queue) {
  std::map<Languages, std::unordered_map<WordHash, std::size_t>> numbers;
  for (const Entry& entry : queue.entries()) {
    const std::vector<WordHash> words = words_to_match(entry.item);
    if (words.empty()) continue;
    const Languages languages{entry.item.source_language, entry.item.language};
    std::vector<Source>& sources = sources_[languages];
    const auto [number, is_new] =
        numbers[languages].try_emplace(hash_of_row(words), sources.size());
    if (is_new) sources.push_back({Sketch(words)});
    sources[number->second].entries.push_back(&entry);
  }
}

CloseMatches::Candidates CloseMatches::candidates_for(const Sketch& wanted,
                                                      std::span<const Source> sources) {
  // Close sources share about 40% of their bits at the least.
  constexpr std::size_t least_percent = 25;
  Candidates candidates;
  for (const Source& source : sources) {
    const auto [fewer, more] = std::minmax(source.sketch.words, wanted.words);
    if (more - fewer > edits_allowed_in(more)) continue;
    const std::size_t percent = 200 * count_shared_bits(source.sketch.bits, wanted.bits) /
                                (source.sketch.bits_set + wanted.bits_set);
    if (percent >= least_percent) candidates.at(100 - percent).emplace_back(source.entries);
  }
  return candidates;
}

std::vector<CloseMatch> CloseMatches::find(
    const Entry& entry, const std::function<bool(const Entry&)>& may_show) const {
  const std::vector<WordHash> words = words_to_match(entry.item);
  const auto sources = sources_.find({entry.item.source_language, entry.item.language});
  if (words.empty() || sources == sources_.end()) return {};

  std::vector<CloseMatch> matches;
  std::size_t compared = 0;
  std::size_t steps = 0;
  const Candidates candidates = candidates_for(Sketch(words), sources->second);
  for (const Entries alike : candidates | std::views::join) {
    const std::vector<const Entry*> offers = offers_among(alike, entry, may_show);
    if (offers.empty()) continue;
    const std::vector<WordHash> other = source_words(offers.front()->item);
    const std::size_t longer = std::max(words.size(), other.size());
    steps += offers.front()->item.source.size();
    if (const auto edits = word_edits(words, other, edits_allowed_in(longer), steps)) {
      const double likeness = static_cast<double>(longer - *edits) / static_cast<double>(longer);
      for (const Entry* offer : offers) matches.push_back({offer, likeness});
    }
    if (++compared == most_sources_compared || steps > most_comparing_steps) break;
  }
  std::ranges::stable_sort(matches, std::greater{}, &CloseMatch::likeness);
  matches.resize(std::min(matches.size(), most_close_matches));
  return matches;
}

}  // namespace transcreate::review
