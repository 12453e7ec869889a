#include "sampling/near_duplicates.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/strings.hpp"
#include "sampling/grams.hpp"
#include "sampling/signs.hpp"

namespace transcreate {
namespace {

constexpr std::size_t bins = TextSketch::bins;

std::size_t agreeing_bins(const TextSketch& a, const TextSketch& b) {
  std::size_t count = 0;
  for (std::size_t bin = 0; bin < bins; ++bin) count += a.minima[bin] == b.minima[bin] ? 1U : 0U;
  return count;
}

/// The longest bands, and so the fewest candidates, that still find 99% of pairs at the threshold.
std::size_t band_size_for(double threshold) {
  for (std::size_t size = 12; size > 1; --size) {
    const std::size_t bands = bins / size;
    if (std::pow(1 - std::pow(threshold, size), bands) < 0.01) return size;
  }
  return 1;
}

}  // namespace

TextSketch::TextSketch(std::string_view original) : text(comparable_text(original)) {
  find_minima();
}

TextSketch TextSketch::of_comparable(std::string text) {
  TextSketch sketch;
  sketch.text = std::move(text);
  sketch.find_minima();
  return sketch;
}

TextSketch TextSketch::with_signs(std::string_view original) {
  return of_comparable(text_with_signs(original));
}

/// One-permutation hashing: each n-gram competes in one bin, and empty bins borrow from others
/// (Shrivastava, "Optimal Densification for Fast and Accurate Minwise Hashing", 2017).
void TextSketch::find_minima() {
  if (text.empty()) return;
  constexpr std::uint64_t empty = std::numeric_limits<std::uint64_t>::max();
  std::array<std::uint64_t, bins> least{};
  least.fill(empty);
  for (const std::uint64_t gram : hash_grams(text, Openings::counted)) {
    least[gram % bins] = std::min(least[gram % bins], gram / bins);
  }
  for (std::size_t bin = 0; bin < bins; ++bin) {
    std::size_t from = bin;
    for (std::uint64_t attempt = 1; least[from] == empty; ++attempt) {
      from = mix_bits((attempt * bins) + bin) % bins;
    }
    minima[bin] = static_cast<std::uint16_t>(least[from]);
  }
}

NearDuplicateIndex::NearDuplicateIndex(double threshold, std::size_t expected_size)
    : threshold_(threshold),
      band_size_(band_size_for(threshold)),
      bands_(threshold < 1 ? bins / band_size_ : 0),
      newest_(std::bit_ceil(std::max<std::size_t>(expected_size * bands_, 1024))) {}

std::size_t NearDuplicateIndex::bucket_of(const TextSketch& sketch, std::size_t band) const {
  std::uint64_t hash = band;
  for (std::size_t bin = band * band_size_; bin < (band + 1) * band_size_; ++bin) {
    hash = (hash * 0x9E3779B97F4A7C15U) + sketch.minima[bin];
  }
  return mix_bits(hash) & (newest_.size() - 1);
}

std::size_t NearDuplicateIndex::add(TextSketch sketch) {
  const std::size_t number = sketches_.size();
  const TextSketch& kept = sketches_.emplace_back(std::move(sketch));
  const bool is_new = !kept.text.empty() && first_with_text_.emplace(kept.text, number).second;
  for (std::size_t band = 0; band < bands_; ++band) {
    const auto entry = static_cast<std::uint32_t>(older_.size());
    older_.push_back(is_new ? std::exchange(newest_[bucket_of(kept, band)], entry) : 0);
  }
  return number;
}

bool NearDuplicateIndex::answers_as_at(std::size_t earlier_size, const TextSketch& sketch) const {
  // An equal text shares every band, so only without bands need it be sought.
  if (bands_ == 0) {
    const std::size_t* twin = find_in(first_with_text_, sketch.text);
    return twin == nullptr || *twin < earlier_size;
  }
  for (std::size_t band = 0; band < bands_; ++band) {
    if (newest_[bucket_of(sketch, band)] > earlier_size * bands_) return false;
  }
  return true;
}

std::vector<std::uint32_t> NearDuplicateIndex::candidates(const TextSketch& sketch) const {
  // Texts from one template crowd some buckets. A true match also shares a quieter one, so these
  // bounds keep the time linear at little cost.
  constexpr std::size_t most_per_bucket = 16;
  constexpr std::size_t most_measured = 8;
  constexpr double estimate_slack = 0.15;
  const auto needed = static_cast<std::size_t>(std::max(threshold_ - estimate_slack, 0.0) * bins);

  std::vector<std::pair<std::size_t, std::uint32_t>> ranked;
  for (std::size_t band = 0; band < bands_; ++band) {
    std::uint32_t entry = newest_[bucket_of(sketch, band)];
    for (std::size_t step = 0; entry != 0 && step < most_per_bucket;
         ++step, entry = older_[entry]) {
      const auto number = static_cast<std::uint32_t>((entry - 1) / bands_);
      const std::size_t agreeing = agreeing_bins(sketch, sketches_[number]);
      if (agreeing >= needed) ranked.emplace_back(bins - agreeing, number);
    }
  }
  std::ranges::sort(ranked);
  ranked.erase(std::ranges::unique(ranked).begin(), ranked.end());
  std::vector<std::uint32_t> numbers;
  for (const auto& [distance, number] : ranked) {
    if (numbers.size() < most_measured) numbers.push_back(number);
  }
  return numbers;
}

std::vector<NearDuplicateIndex::Match> NearDuplicateIndex::matches(const TextSketch& sketch) const {
  std::vector<Match> found;
  if (sketch.text.empty()) return found;
  if (const std::size_t* twin = find_in(first_with_text_, sketch.text)) {
    found.push_back({*twin, 1, true});
  }
  std::vector<std::uint64_t> grams;
  for (const std::uint32_t number : candidates(sketch)) {
    if (sketches_[number].text == sketch.text) continue;
    if (grams.empty()) grams = gram_set(sketch.text, Openings::counted);
    const double likeness = jaccard(grams, gram_set(sketches_[number].text, Openings::counted));
    if (likeness >= threshold_) found.push_back({number, likeness});
  }
  std::ranges::sort(found, {}, &Match::number);
  return found;
}

std::optional<NearDuplicateIndex::Match> NearDuplicateIndex::nearest(
    const TextSketch& sketch) const {
  if (const std::size_t* twin = find_in(first_with_text_, sketch.text)) {
    return Match{*twin, 1, true};
  }
  const std::vector<Match> found = matches(sketch);
  if (found.empty()) return std::nullopt;
  return std::ranges::max(found, {}, &Match::likeness);
}

}  // namespace transcreate
