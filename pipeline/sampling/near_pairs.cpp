#include "sampling/near_pairs.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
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
std::size_t at_least(double amount) { return static_cast<std::size_t>(amount + (1 - 1e-9)); }

class NearPairFinder {
 public:
  NearPairFinder(std::span<const std::string> texts, const NearPairSearch& search)
      : texts_(texts), search_(search), outlines_(texts.size()), last_probe_(texts.size()) {}

  void run() {
    count_grams();
    search_.for_each(texts_.size(), [&](std::size_t text) { outlines_[text] = outline_of(text); });
    lay_out_lists();
    parents_.resize(texts_.empty() ? 0 : std::ranges::max(search_.groups) + 1);
    std::iota(parents_.begin(), parents_.end(), 0);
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

  /// One text in a bucket's list, which runs from the smallest text to the largest.
  struct Posting {
    std::uint32_t text = 0;
    std::uint32_t group = 0;
    std::uint32_t size = 0;
    std::uint32_t grams_left = 0;  ///< This one, and all that are more common.
    std::uint32_t run = 1;         ///< So many postings, from this one on, are of its group.
  };

  struct Bucket {
    std::uint32_t count = 0;  ///< At first of its grams in all texts, and then of its postings.
    std::uint32_t first = 0;
  };

  std::uint32_t bucket_of(std::uint64_t gram) const {
    return static_cast<std::uint32_t>((gram >> 32U) & (buckets_.size() - 1));
  }

  std::size_t overlap_needed(std::size_t size, std::size_t other_size) const {
    return at_least(share_needed_ * static_cast<double>(size + other_size));
  }

  void count_grams() {
    std::size_t bytes = 0;
    for (const std::string& text : texts_) bytes += text.size();
    buckets_.resize(std::bit_ceil(std::clamp<std::size_t>(bytes, 1024, 1U << 23U)));
    for (const std::string& text : texts_) {
      for (const auto gram : hash_grams(text, Openings::left_out))
        ++buckets_[bucket_of(gram)].count;
    }
  }

  Outline outline_of(std::size_t text) const {
    Outline outline;
    std::vector<std::pair<std::uint32_t, std::uint64_t>> by_count;
    for (const std::uint64_t gram : gram_set(texts_[text], Openings::left_out)) {
      outline.bitmap.flip(gram % outline.bitmap.size());
      by_count.emplace_back(buckets_[bucket_of(gram)].count, gram);
    }
    if (by_count.empty()) return outline;
    outline.size = static_cast<std::uint32_t>(by_count.size());
    const std::size_t may_lack = outline.size - at_least(search_.threshold * outline.size);
    const auto rarest = std::span(by_count).first(may_lack + 1);
    std::ranges::partial_sort(by_count, by_count.begin() + std::ssize(rarest));
    for (const auto& [count, gram] : rarest) outline.rarest.push_back(bucket_of(gram));
    return outline;
  }

  /// Only texts at least as large will look for it, so fewer grams do than for a probe.
  std::span<const std::uint32_t> posted_buckets(const Outline& outline) const {
    if (outline.size == 0) return {};
    const std::size_t may_lack = outline.size - overlap_needed(outline.size, outline.size);
    return std::span(outline.rarest).first(may_lack + 1);
  }

  void lay_out_lists() {
    std::ranges::fill(buckets_, Bucket{});
    for (const Outline& outline : outlines_) {
      for (const std::uint32_t bucket : posted_buckets(outline)) ++buckets_[bucket].count;
    }
    std::uint32_t total = 0;
    for (Bucket& bucket : buckets_) {
      bucket.first = total;
      total += std::exchange(bucket.count, 0);
    }
    postings_.resize(total);
  }

  std::uint32_t root_of(std::size_t group) {
    while (parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
    return static_cast<std::uint32_t>(group);
  }

  /// Compares it with the texts posted so far, none of which is larger.
  void probe(std::uint32_t text) {
    const Outline& outline = outlines_[text];
    const std::size_t least_size = at_least(search_.threshold * outline.size);
    grams_.clear();
    std::uint32_t grams_left = outline.size;
    for (const std::uint32_t bucket : outline.rarest) {
      const auto list =
          std::span(postings_).subspan(buckets_[bucket].first, buckets_[bucket].count);
      const auto first = std::ranges::lower_bound(list, least_size, {}, &Posting::size);
      const auto last = std::partition_point(first, list.end(), [&](const Posting& posting) {
        return overlap_needed(outline.size, posting.size) <= grams_left;
      });
      compare(text, {first, last});
      --grams_left;
    }
  }

  void compare(std::uint32_t text, std::span<Posting> list) {
    std::uint32_t group = root_of(search_.groups[text]);
    for (std::size_t at = 0; at < list.size();) {
      Posting& posting = list[at];
      posting.group = root_of(posting.group);
      if (posting.group == group) {
        // Without this leap, a great many texts that are all alike would take quadratic time.
        while (at + posting.run < list.size() && root_of(list[at + posting.run].group) == group) {
          posting.run += list[at + posting.run].run;
        }
        at += posting.run;
        continue;
      }
      ++at;
      if (last_probe_[posting.text] == text + 1) continue;
      const std::size_t needed = overlap_needed(outlines_[text].size, posting.size);
      if (posting.grams_left < needed) continue;
      last_probe_[posting.text] = text + 1;
      if (are_near(text, posting.text, needed) && search_.found(text, posting.text)) {
        parents_[group] = posting.group;
        group = posting.group;
      }
    }
  }

  bool are_near(std::uint32_t text, std::uint32_t other, std::size_t needed) {
    const Outline& a = outlines_[text];
    const Outline& b = outlines_[other];
    if ((a.bitmap ^ b.bitmap).count() + (2 * needed) > a.size + b.size) return false;
    if (texts_[text] == texts_[other]) return true;
    if (grams_.empty()) grams_ = gram_set(texts_[text], Openings::left_out);
    return jaccard(grams_, gram_set(texts_[other], Openings::left_out)) >= search_.threshold;
  }

  void post(std::uint32_t text) {
    const Outline& outline = outlines_[text];
    std::uint32_t grams_left = outline.size;
    for (const std::uint32_t number : posted_buckets(outline)) {
      Bucket& bucket = buckets_[number];
      postings_[bucket.first + bucket.count++] = {text, root_of(search_.groups[text]), outline.size,
                                                  grams_left--};
    }
  }

  std::span<const std::string> texts_;
  const NearPairSearch& search_;
  double share_needed_ = search_.threshold / (1 + search_.threshold);
  std::vector<Outline> outlines_;
  std::vector<Bucket> buckets_;
  std::vector<Posting> postings_;
  std::vector<std::uint32_t> parents_;     // By group, the one that it has merged into.
  std::vector<std::uint32_t> last_probe_;  // By text, 1 + the last one compared with it.
  std::vector<std::uint64_t> grams_;       // Of the text being probed, once needed.
};

}  // namespace

void find_near_pairs(std::span<const std::string> texts, const NearPairSearch& search) {
  NearPairFinder(texts, search).run();
}

}  // namespace transcreate
