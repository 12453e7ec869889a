#include "sampling/near_pairs.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>
#include <numeric>
#include <utility>

#include "sampling/grams.hpp"

/// With grams ordered from rare to common, two near texts must share one of their first few. This
/// is the prefix and position filter of Xiao et al., "Efficient Similarity Joins for Near Duplicate
/// Detection" (2008). What passes it and a filter on bitmaps is measured. A task's cells in one
/// language share most of their rare grams, so they go through both filters as one bundle.
namespace transcreate {
namespace {

using Bits = GramOutline::Bits;

/// Rounds up, but not a product that is whole but for its last digits.
std::size_t at_least(double amount) { return static_cast<std::size_t>(amount + (1 - 1e-9)); }

/// Of the sum of two sizes, how much the overlap must be.
double share_needed(double threshold) { return threshold / (1 + threshold); }

std::uint64_t& word_for(std::uint64_t gram, Bits& bits) { return bits[(gram / 64) % bits.size()]; }
std::uint64_t bit_for(std::uint64_t gram) { return std::uint64_t{1} << (gram % 64); }

template <class Word>
std::size_t count_bits(const Word& word_at) {
  int count = 0;
  for (std::size_t at = 0; at < std::tuple_size_v<Bits>; ++at) count += std::popcount(word_at(at));
  return static_cast<std::size_t>(count);
}

std::size_t distance_between(const GramOutline& a, const GramOutline& b) {
  return count_bits([&](std::size_t at) { return a.bits[at] ^ b.bits[at]; });
}

/// Orders grams from rare to common. Any order gives the same pairs, so a sample will do.
class GramOrder {
 public:
  explicit GramOrder(std::span<const std::string> texts) {
    const std::size_t step = std::clamp<std::size_t>(texts.size() / 4096, 1, 9);
    std::size_t bytes = 0;
    for (std::size_t at = 0; at < texts.size(); at += step) bytes += texts[at].size();
    counts_.resize(std::bit_ceil(std::clamp<std::size_t>(bytes / 4, 1U << 16U, 1U << 23U)));
    for (std::size_t at = 0; at < texts.size(); at += step) {
      for (const std::uint64_t gram : hash_grams(texts[at], Openings::left_out)) {
        std::uint16_t& count = counts_[(gram >> 16U) & (counts_.size() - 1)];
        if (count < std::numeric_limits<std::uint16_t>::max()) ++count;
      }
    }
  }

  /// Its low bits are a hash of the gram.
  std::uint64_t rank_of(std::uint64_t gram) const {
    const std::uint64_t hash = gram >> 16U;
    return (std::uint64_t{counts_[hash & (counts_.size() - 1)]} << 48U) | hash;
  }

 private:
  std::vector<std::uint16_t> counts_;
};

struct RareGram {
  std::uint32_t hash = 0;
  /// No larger text can be near, if this is the rarest gram that the two share.
  std::uint32_t largest_partner = 0;
};

/// Alike texts of one group.
struct Bundle {
  // Each gram sets a bit. One that all have here and none there is a difference in every pair.
  Bits in_all{};
  Bits in_any{};
  std::uint32_t least_size = 0;
  std::uint32_t most_size = 0;
  std::vector<std::uint32_t> texts;
  std::vector<RareGram> rarest;

  void add(std::uint32_t text, std::span<const std::uint64_t> grams) {
    Bits own{};
    for (const std::uint64_t gram : grams) word_for(gram, own) |= bit_for(gram);
    for (std::size_t at = 0; at < own.size(); ++at) {
      in_all[at] = texts.empty() ? own[at] : in_all[at] & own[at];
      in_any[at] |= own[at];
    }
    const auto size = static_cast<std::uint32_t>(grams.size());
    least_size = texts.empty() ? size : std::min(least_size, size);
    most_size = std::max(most_size, size);
    texts.push_back(text);
  }

  void merge_rarest() {
    std::ranges::sort(rarest, std::greater{}, [](const RareGram& gram) {
      return (std::uint64_t{gram.hash} << 32U) | gram.largest_partner;
    });
    rarest.erase(std::ranges::unique(rarest, {}, &RareGram::hash).begin(), rarest.end());
    rarest.shrink_to_fit();
  }

  /// Only bundles with no smaller text will look for it, so fewer grams do than for a probe.
  bool posts(const RareGram& gram) const { return gram.largest_partner >= least_size; }
};

class Bundler {
 public:
  Bundler(std::span<const std::string> texts, const NearPairSearch& search,
          std::span<GramOutline> outlines)
      : texts_(texts), search_(search), outlines_(outlines), order_(texts) {}

  std::vector<Bundle> run() const {
    constexpr std::size_t texts_per_job = 512;
    std::vector<std::vector<Bundle>> by_job((texts_.size() + texts_per_job - 1) / texts_per_job);
    search_.for_each(by_job.size(), [&](std::size_t job) {
      by_job[job] = bundle(job * texts_per_job, std::min((job + 1) * texts_per_job, texts_.size()));
    });
    std::size_t count = 0;
    for (const std::vector<Bundle>& some : by_job) count += some.size();
    std::vector<Bundle> all;
    all.reserve(count);
    for (auto& some : by_job) std::ranges::move(std::exchange(some, {}), std::back_inserter(all));
    return all;
  }

 private:
  std::vector<Bundle> bundle(std::size_t first, std::size_t end) const {
    std::vector<Bundle> bundles;
    std::size_t first_of_family = 0;
    for (std::size_t text = first; text < end; ++text) {
      if (!is_in_family_of_last(text)) first_of_family = bundles.size();
      std::vector<std::uint64_t> grams = gram_set(texts_[text], Openings::left_out);
      outlines_[text] = GramOutline::of(grams);
      if (grams.empty()) continue;
      const auto family = std::span(bundles).subspan(first_of_family);
      const auto alike =
          std::ranges::find_if(family, [&](const auto& one) { return fits(text, one); });
      Bundle& own = alike == family.end() ? bundles.emplace_back() : *alike;
      own.add(static_cast<std::uint32_t>(text), grams);
      add_rarest(std::move(grams), own);
    }
    for (Bundle& one : bundles) one.merge_rarest();
    bundles.shrink_to_fit();
    return bundles;
  }

  bool is_in_family_of_last(std::size_t text) const {
    return text > 0 && !search_.families.empty() &&
           search_.families[text] == search_.families[text - 1];
  }

  bool fits(std::size_t text, const Bundle& bundle) const {
    // Outlines of long texts that have nothing in common differ in about half of their bits.
    constexpr std::size_t most_bits = 300;
    constexpr std::size_t most_texts = 16;
    const std::uint32_t first = bundle.texts.front();
    const std::size_t allowed = std::min<std::size_t>(outlines_[text].size * 3 / 4, most_bits);
    return search_.groups[text] == search_.groups[first] && bundle.texts.size() < most_texts &&
           distance_between(outlines_[text], outlines_[first]) <= allowed;
  }

  void add_rarest(std::vector<std::uint64_t> grams, Bundle& bundle) const {
    const auto size = static_cast<double>(grams.size());
    const std::size_t may_lack = grams.size() - at_least(search_.threshold * size);
    for (std::uint64_t& gram : grams) gram = order_.rank_of(gram);
    const auto rarest = std::span(grams).first(may_lack + 1);
    std::ranges::nth_element(grams, grams.begin() + std::ssize(rarest) - 1);
    std::ranges::sort(rarest);
    const double share = share_needed(search_.threshold);
    for (double grams_left = size; const std::uint64_t rank : rarest) {
      const double largest_partner = (grams_left-- / share) - size + 1e-6;
      bundle.rarest.push_back(
          {static_cast<std::uint32_t>(rank), static_cast<std::uint32_t>(largest_partner)});
    }
  }

  std::span<const std::string> texts_;
  const NearPairSearch& search_;
  std::span<GramOutline> outlines_;
  GramOrder order_;
};

class NearPairFinder {
 public:
  NearPairFinder(std::span<const std::string> texts, const NearPairSearch& search,
                 std::span<const GramOutline> outlines, std::vector<Bundle> bundles)
      : texts_(texts), search_(search), outlines_(outlines), bundles_(std::move(bundles)) {
    std::ranges::sort(bundles_, {},
                      [](const Bundle& one) { return std::pair(one.least_size, one.texts[0]); });
    for (const Bundle& bundle : bundles_) {
      heads_.push_back(
          {bundle.least_size, static_cast<std::uint32_t>(search.groups[bundle.texts[0]])});
    }
    parents_.resize(texts.empty() ? 0 : std::ranges::max(search.groups) + 1);
    std::iota(parents_.begin(), parents_.end(), 0);
    lay_out_lists();
  }

  void run() {
    for (std::uint32_t bundle = 0; bundle < bundles_.size(); ++bundle) {
      probe(bundle);
      post(bundle);
    }
  }

 private:
  /// The little of a bundle that each of its postings leads to, kept apart to fit the cache.
  struct Head {
    std::uint32_t least_size = 0;
    std::uint32_t group = 0;
    std::uint32_t last_probe = 0;  ///< 1 + the last bundle compared with it.
  };

  /// One bundle in a bucket's list, which runs from the smallest to the largest.
  struct Posting {
    std::uint32_t bundle = 0;
    std::uint32_t largest_partner = 0;
    std::uint32_t run = 1;  ///< So many postings, from this one on, are of its group.
  };

  struct Bucket {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  Bucket& bucket_of(const RareGram& gram) { return buckets_[gram.hash & (buckets_.size() - 1)]; }

  void lay_out_lists() {
    std::size_t grams = 0;
    for (const Bundle& bundle : bundles_) grams += bundle.rarest.size();
    buckets_.resize(std::bit_ceil((grams / 8) + 1024));
    for (const Bundle& bundle : bundles_) {
      for (const RareGram& gram : bundle.rarest)
        bucket_of(gram).end += bundle.posts(gram) ? 1U : 0U;
    }
    std::uint32_t total = 0;
    for (Bucket& bucket : buckets_) {
      bucket.first = total;
      total += std::exchange(bucket.end, total);
    }
    postings_.resize(total);
  }

  std::uint32_t group_of(std::uint32_t bundle) {
    std::uint32_t& group = heads_[bundle].group;
    while (parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
    return group;
  }

  /// Compares it with the bundles posted so far.
  void probe(std::uint32_t bundle) {
    grams_.assign(bundles_[bundle].texts.size(), {});
    for (const RareGram& gram : bundles_[bundle].rarest) {
      const Bucket& bucket = bucket_of(gram);
      candidates_.clear();
      gather(bundle, gram, std::span(postings_).subspan(bucket.first, bucket.end - bucket.first));
      for (const std::uint32_t other : candidates_) {
        if (may_be_near(bundles_[bundle], bundles_[other])) compare(bundle, other);
      }
    }
  }

  void gather(std::uint32_t bundle, const RareGram& gram, std::span<Posting> list) {
    const std::uint32_t group = group_of(bundle);
    const std::uint32_t least_size = heads_[bundle].least_size;
    for (std::size_t at = 0; at < list.size();) {
      Posting& posting = list[at];
      Head& head = heads_[posting.bundle];
      if (head.least_size > gram.largest_partner) return;
      if (group_of(posting.bundle) == group) {
        // Without this leap, a great many texts that are all alike would take quadratic time.
        while (at + posting.run < list.size() && group_of(list[at + posting.run].bundle) == group) {
          posting.run += list[at + posting.run].run;
        }
        at += posting.run;
        continue;
      }
      ++at;
      if (posting.largest_partner < least_size || head.last_probe == bundle + 1) continue;
      head.last_probe = bundle + 1;
      candidates_.push_back(posting.bundle);
    }
  }

  bool may_be_near(const Bundle& a, const Bundle& b) const {
    const std::size_t differences = count_bits([&](std::size_t at) {
      return (a.in_all[at] & ~b.in_any[at]) | (b.in_all[at] & ~a.in_any[at]);
    });
    return static_cast<double>(differences) <=
           (share_allowed_ * (a.most_size + b.most_size)) + 1e-6;
  }

  void compare(std::uint32_t bundle, std::uint32_t other) {
    if (group_of(bundle) == group_of(other)) return;
    const std::vector<std::uint32_t>& own = bundles_[bundle].texts;
    for (const std::uint32_t theirs : bundles_[other].texts) {
      for (std::size_t at = 0; at < own.size(); ++at) {
        if (!are_near(own[at], grams_[at], theirs) || !search_.found(own[at], theirs)) continue;
        const std::uint32_t joined = group_of(other);
        parents_[group_of(bundle)] = joined;
        return;
      }
    }
  }

  /// `grams` are those of `text`, once they have been needed.
  bool are_near(std::uint32_t text, std::vector<std::uint64_t>& grams, std::uint32_t other) const {
    if (!outlines_[text].may_be_near(outlines_[other], search_.threshold)) return false;
    if (search_.matters && !search_.matters(text, other)) return false;
    if (texts_[text] == texts_[other]) return true;
    if (grams.empty()) grams = gram_set(texts_[text], Openings::left_out);
    return jaccard(grams, gram_set(texts_[other], Openings::left_out)) >= search_.threshold;
  }

  void post(std::uint32_t number) {
    const Bundle& bundle = bundles_[number];
    for (const RareGram& gram : bundle.rarest) {
      if (bundle.posts(gram)) postings_[bucket_of(gram).end++] = {number, gram.largest_partner};
    }
  }

  std::span<const std::string> texts_;
  const NearPairSearch& search_;
  std::span<const GramOutline> outlines_;
  /// Of the sum of two sizes, how many grams may differ.
  double share_allowed_ = 1 - (2 * share_needed(search_.threshold));
  std::vector<Bundle> bundles_;
  std::vector<Head> heads_;
  std::vector<Bucket> buckets_;
  std::vector<Posting> postings_;
  std::vector<std::uint32_t> parents_;  // By group, the one that it has merged into.
  std::vector<std::uint32_t> candidates_;
  std::vector<std::vector<std::uint64_t>> grams_;  // By text of the bundle being probed.
};

}  // namespace

GramOutline GramOutline::of(std::span<const std::uint64_t> grams) {
  GramOutline outline{static_cast<std::uint32_t>(grams.size())};
  for (const std::uint64_t gram : grams) word_for(gram, outline.bits) ^= bit_for(gram);
  return outline;
}

bool GramOutline::may_be_near(const GramOutline& other, double threshold) const {
  const std::size_t both = size + other.size;
  const std::size_t needed = at_least(share_needed(threshold) * static_cast<double>(both));
  return needed <= std::min(size, other.size) &&
         distance_between(*this, other) + (2 * needed) <= both;
}

std::vector<GramOutline> find_near_pairs(std::span<const std::string> texts,
                                         const NearPairSearch& search) {
  std::vector<GramOutline> outlines(texts.size());
  std::vector<Bundle> bundles = Bundler(texts, search, outlines).run();
  NearPairFinder(texts, search, outlines, std::move(bundles)).run();
  return outlines;
}

}  // namespace transcreate
