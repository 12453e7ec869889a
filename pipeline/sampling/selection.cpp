#include "sampling/selection.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>

#include "sampling/reach.hpp"

namespace transcreate {
namespace {

using Lanes = TextBatch::Lanes;

constexpr auto larger = [](Cosine a, Cosine b) { return std::max(a, b); };

/// Raises each target's cosine to its nearest pick, now that `text` is one.
void cover(const TfidfIndex& index, std::size_t text, std::vector<Cosine>& nearest) {
  thread_local std::vector<Cosine> cosines;
  index.similarities(text, cosines);
  for (std::size_t i = 0; i < nearest.size(); ++i) nearest[i] = std::max(nearest[i], cosines[i]);
}

void compare_all(const TfidfIndex& index, std::span<const std::size_t> texts,
                 const TextBatch::Visitor& visit) {
  for (std::size_t done = 0; done < texts.size(); done += TextBatch::width) {
    TextBatch(index, texts.subspan(done, std::min(TextBatch::width, texts.size() - done)))
        .compare_from(0, visit);
  }
}

/// For each target, a cosine that `count` picks will all but surely beat: its second best among a
/// quarter as many random texts. Leaving gains below it out makes each text's reach short at once.
std::vector<Cosine> floors_for(const TfidfIndex& index, std::size_t count) {
  std::vector<Cosine> second(index.targets());
  std::vector<Cosine> best(second.size());
  std::vector<std::size_t> texts(count / 4);
  std::iota(texts.begin(), texts.end(), 0);
  compare_all(index, texts, [&](std::size_t target, std::span<const Lanes> cosines) {
    for (const Lanes& lanes : cosines) {
      for (const Cosine cosine : lanes) {
        if (cosine <= second[target]) continue;
        second[target] = std::min(best[target], cosine);
        best[target] = std::max(best[target], cosine);
      }
      ++target;
    }
  });
  // Many copies of one text must still be worth a pick.
  std::vector<Cosine> sorted = second;
  const auto upper_quartile = sorted.begin() + static_cast<std::ptrdiff_t>(sorted.size() * 3 / 4);
  std::ranges::nth_element(sorted, upper_quartile);
  const Cosine highest = std::min(*upper_quartile, static_cast<Cosine>(full_cosine / 2));
  for (Cosine& floor : second) floor = std::min(floor, highest);
  return second;
}

/// Greedily picks the text that brings all targets nearest. A text's gain only falls as picks are
/// made, so an old gain is a bound, and only texts whose bound leads need computing again.
class FacilityLocation {
 public:
  FacilityLocation(const TfidfIndex& index, const ParallelFor& parallel_for)
      : index_(index),
        parallel_for_(parallel_for),
        nearest_(index.targets()),
        reaches_(index.size()) {}

  std::vector<std::size_t> pick(std::size_t count, std::size_t earlier) {
    constexpr std::size_t many = 200;
    const std::size_t open = index_.size() - earlier;
    if (count >= many) nearest_ = floors_for(index_, count);
    for (std::size_t text = open; text < index_.size(); ++text) cover(index_, text, nearest_);
    if (count >= many) reaches_ = all_reaches(index_, nearest_, parallel_for_);
    round_ = earlier;
    for (std::size_t text = 0; text < open; ++text) {
      const std::optional<Reach>& reach = reaches_[text];
      bids_.push({reach ? sum_gain(*reach) : index_.total_similarity(text), text, 0});
    }
    std::vector<std::size_t> picks;
    for (; picks.size() < count; ++round_) {
      while (!is_current(bids_.top())) renew_leading_bids();
      picks.push_back(bids_.top().text);
      bids_.pop();
      if (const auto& reach = reaches_[picks.back()]) {
        for (const auto& [target, cosine] : *reach)
          nearest_[target] = std::max(nearest_[target], cosine);
      } else {
        cover(index_, picks.back(), nearest_);
      }
    }
    return picks;
  }

 private:
  struct Bid {
    std::uint64_t gain;
    std::size_t text;
    std::size_t round;
    bool operator<(const Bid& other) const {
      return gain != other.gain ? gain < other.gain : text > other.text;
    }
  };

  bool is_current(const Bid& bid) const { return bid.round == round_ || bid.gain == 0; }

  /// Cheap bids are renewed at once. Costly ones are gathered, a fixed number whatever `--jobs` is.
  void renew_leading_bids() {
    constexpr std::size_t batch = 512;
    constexpr std::size_t per_job = TextBatch::width;
    std::vector<Bid> costly;
    while (costly.size() < batch && !bids_.empty() && !is_current(bids_.top())) {
      const Bid bid = bids_.top();
      bids_.pop();
      if (auto& reach = reaches_[bid.text]) {
        bids_.push({gain_within(*reach), bid.text, round_});
      } else {
        costly.push_back({0, bid.text, round_});
      }
    }
    if (costly.empty()) return;
    parallel_for_((costly.size() + per_job - 1) / per_job, [&](std::size_t job) {
      const std::span<Bid> rest = std::span(costly).subspan(job * per_job);
      compute_gains(rest.first(std::min(per_job, rest.size())));
    });
    for (const Bid& bid : costly) bids_.push(bid);
  }

  /// Also remembers the targets that each text would bring nearer, once they are few.
  void compute_gains(std::span<Bid> bids) {
    std::vector<std::size_t> texts;
    texts.reserve(bids.size());
    for (const Bid& bid : bids) texts.push_back(bid.text);
    std::vector<Reach> reaches = reaches_of(index_, texts, nearest_);
    for (std::size_t i = 0; i < bids.size(); ++i) {
      bids[i].gain = sum_gain(reaches[i]);
      if (reaches[i].size() <= longest_kept_reach) reaches_[bids[i].text] = std::move(reaches[i]);
    }
  }

  std::uint64_t gain_within(Reach& reach) const {
    std::erase_if(reach, [&](const Reached& one) { return one.cosine <= nearest_[one.target]; });
    return sum_gain(reach);
  }

  std::uint64_t sum_gain(const Reach& reach) const {
    std::uint64_t gain = 0;
    for (const auto& [target, cosine] : reach) gain += std::uint64_t{cosine} - nearest_[target];
    return gain;
  }

  const TfidfIndex& index_;
  const ParallelFor& parallel_for_;
  std::vector<Cosine> nearest_;
  std::priority_queue<Bid> bids_;
  std::vector<std::optional<Reach>> reaches_;
  std::size_t round_ = 0;
};

}  // namespace

std::vector<std::size_t> pick_by_facility_location(const TfidfIndex& index, std::size_t count,
                                                   std::size_t earlier,
                                                   const ParallelFor& parallel_for) {
  return FacilityLocation(index, parallel_for).pick(count, earlier);
}

std::vector<std::size_t> pick_farthest_first(const TfidfIndex& index, std::size_t count,
                                             std::size_t earlier) {
  // Both lie past any cosine. A text without terms is far from all others, but tells nothing.
  constexpr Cosine without_terms = 65'534;
  constexpr Cosine picked = 65'535;
  std::vector<Cosine> nearest(index.size() - earlier);
  for (std::size_t text = 0; text < nearest.size(); ++text) {
    if (index.is_empty(text)) nearest[text] = without_terms;
  }
  for (std::size_t text = nearest.size(); text < index.size(); ++text) cover(index, text, nearest);
  std::vector<std::size_t> picks;
  while (picks.size() < count) {
    picks.push_back(static_cast<std::size_t>(std::ranges::min_element(nearest) - nearest.begin()));
    cover(index, picks.back(), nearest);
    nearest[picks.back()] = picked;
  }
  return picks;
}

double closeness(const TfidfIndex& index, std::span<const std::size_t> picks,
                 const ParallelFor& parallel_for) {
  constexpr std::size_t per_job = 8 * TextBatch::width;
  std::vector<Cosine> nearest(index.targets());
  std::mutex mutex;
  parallel_for((picks.size() + per_job - 1) / per_job, [&](std::size_t job) {
    const auto rest = picks.subspan(job * per_job);
    std::vector<Cosine> own(nearest.size());
    compare_all(index, rest.first(std::min(per_job, rest.size())),
                [&](std::size_t target, std::span<const Lanes> cosines) {
                  for (const Lanes& lanes : cosines) {
                    own[target] = std::accumulate(lanes.begin(), lanes.end(), own[target], larger);
                    ++target;
                  }
                });
    const std::scoped_lock lock(mutex);
    std::ranges::transform(nearest, own, nearest.begin(), larger);
  });
  if (nearest.empty()) return 0;
  return std::accumulate(nearest.begin(), nearest.end(), 0.0) / full_cosine /
         static_cast<double>(nearest.size());
}

}  // namespace transcreate
