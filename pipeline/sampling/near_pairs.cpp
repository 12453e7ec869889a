#include "sampling/near_pairs.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "sampling/grams.hpp"

/// With grams ordered from rare to common, two near texts must share one of their first few. This
/// is the prefix and position filter of Xiao et al., "Efficient Similarity Joins for Near Duplicate
/// Detection" (2008). What passes it and a filter on bitmaps is measured.
namespace transcreate {
namespace {

/// Rounds up, but not a product that is whole but for its last digits.
std::size_t at_least(double amount) { return static_cast<std::size_t>(std::ceil(amount - 1e-9)); }

class NearPairFinder {
 public:
  NearPairFinder(std::span<const std::string> texts, const NearPairSearch& search)
      : texts_(texts), search_(search), outlines_(texts.size()), last_probe_(texts.size()) {}

  void run() {
    count_grams();
    search_.for_each(texts_.size(), [&](std::size_t text) { outlines_[text] = outline_of(text); });
    // The counts have served, and their table now holds the lists' heads.
    std::ranges::fill(buckets_, 0);
    std::vector<std::uint32_t> order(texts_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t text) { return outlines_[text].size; });
    for (const std::uint32_t text : order) {
      probe(text);
      post(text);
    }
  }

 private:
  struct Outline {
    std::uint32_t size = 0;
    std::vector<std::uint32_t> rarest;  ///< The buckets of its rarest grams, in order.
    /// Each gram flips a bit, so two texts differ in at least as many grams as bits.
    std::bitset<1024> bitmap;
  };

  /// One text in a bucket's list, which runs from the largest text to the smallest. 0 ends a list.
  struct Posting {
    std::uint32_t text = 0;
    std::uint32_t size = 0;
    std::uint32_t grams_left = 0;  ///< This one, and all that are more common.
    std::uint32_t next = 0;
    std::uint32_t after_group = 0;  ///< The postings up to there are of its group.
  };

  std::uint32_t bucket_of(std::uint64_t gram) const {
    return static_cast<std::uint32_t>((gram >> 32U) & (buckets_.size() - 1));
  }

  std::size_t overlap_needed(std::size_t size, std::size_t other_size) const {
    return at_least(search_.threshold / (1 + search_.threshold) *
                    static_cast<double>(size + other_size));
  }

  void count_grams() {
    std::size_t bytes = 0;
    for (const std::string& text : texts_) bytes += text.size();
    buckets_.resize(std::bit_ceil(std::clamp<std::size_t>(bytes, 1024, 1U << 24U)));
    for (const std::string& text : texts_) {
      for (const auto gram : hash_grams(text, Openings::left_out)) ++buckets_[bucket_of(gram)];
    }
  }

  Outline outline_of(std::size_t text) const {
    Outline outline;
    std::vector<std::pair<std::uint32_t, std::uint64_t>> by_count;
    for (const std::uint64_t gram : gram_set(texts_[text], Openings::left_out)) {
      outline.bitmap.flip(gram % outline.bitmap.size());
      by_count.emplace_back(buckets_[bucket_of(gram)], gram);
    }
    if (by_count.empty()) return outline;
    outline.size = static_cast<std::uint32_t>(by_count.size());
    const std::size_t may_lack = outline.size - at_least(search_.threshold * outline.size);
    const auto rarest = std::span(by_count).first(may_lack + 1);
    std::ranges::partial_sort(by_count, by_count.begin() + std::ssize(rarest));
    for (const auto& [count, gram] : rarest) outline.rarest.push_back(bucket_of(gram));
    return outline;
  }

  /// Compares it with the texts posted so far, none of which is larger.
  void probe(std::uint32_t text) {
    const Outline& outline = outlines_[text];
    const std::size_t least_size = at_least(search_.threshold * outline.size);
    grams_.clear();
    std::uint32_t grams_left = outline.size;
    for (const std::uint32_t bucket : outline.rarest) {
      std::uint32_t at = buckets_[bucket];
      while (at != 0 && postings_[at].size >= least_size) at = visit(at, text, grams_left);
      --grams_left;
    }
  }

  /// Returns the posting to visit next.
  std::uint32_t visit(std::uint32_t at, std::uint32_t text, std::uint32_t grams_left) {
    Posting& posting = postings_[at];
    const std::size_t group = search_.group_of(text);
    if (search_.group_of(posting.text) == group) {
      // Without this leap, a great many texts that are all alike would take quadratic time.
      std::uint32_t& after = posting.after_group;
      while (after != 0 && search_.group_of(postings_[after].text) == group) {
        after = postings_[after].after_group;
      }
      return after;
    }
    const std::size_t needed = overlap_needed(outlines_[text].size, posting.size);
    if (std::min(grams_left, posting.grams_left) < needed) return posting.next;
    const bool is_new = std::exchange(last_probe_[posting.text], text + 1) != text + 1;
    if (is_new && are_near(text, posting.text, needed)) search_.found(text, posting.text);
    return posting.next;
  }

  bool are_near(std::uint32_t text, std::uint32_t other, std::size_t needed) {
    const Outline& a = outlines_[text];
    const Outline& b = outlines_[other];
    if ((a.bitmap ^ b.bitmap).count() + (2 * needed) > a.size + b.size) return false;
    if (texts_[text] == texts_[other]) return true;
    if (grams_.empty()) grams_ = gram_set(texts_[text], Openings::left_out);
    return jaccard(grams_, gram_set(texts_[other], Openings::left_out)) >= search_.threshold;
  }

  /// Only texts at least as large will look for it, so fewer grams do than for a probe.
  void post(std::uint32_t text) {
    Outline& outline = outlines_[text];
    std::uint32_t grams_left = outline.size;
    for (const std::uint32_t bucket : std::exchange(outline.rarest, {})) {
      if (grams_left < overlap_needed(outline.size, outline.size)) break;
      const auto at = static_cast<std::uint32_t>(postings_.size());
      const std::uint32_t next = std::exchange(buckets_[bucket], at);
      postings_.push_back({text, outline.size, grams_left--, next, next});
    }
  }

  std::span<const std::string> texts_;
  const NearPairSearch& search_;
  std::vector<Outline> outlines_;
  std::vector<std::uint32_t> buckets_;
  std::vector<Posting> postings_{Posting{}};
  std::vector<std::uint32_t> last_probe_;  // By text, 1 + the last one compared with it.
  std::vector<std::uint64_t> grams_;       // Of the text being probed, once needed.
};

}  // namespace

void find_near_pairs(std::span<const std::string> texts, const NearPairSearch& search) {
  NearPairFinder(texts, search).run();
}

}  // namespace transcreate
