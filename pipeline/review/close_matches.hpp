#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "review/queue.hpp"
#include "review/source_words.hpp"

namespace transcreate::review {

struct CloseMatch {
  const Entry* entry = nullptr;
  /// The share of the longer source's words that need no edit, from 0.6 to 1.
  double likeness = 0;
};

/// A translation memory of the queue's editable texts. The queue must outlive it. Sources of more
/// than 10,000 bytes have no matches.
class CloseMatches {
 public:
  explicit CloseMatches(const Queue& queue);

  /// Up to three other entries in the same two languages that are approved now, the closest first.
  /// No two have the same source and text. `may_show` may be asked about every approved entry.
  std::vector<CloseMatch> find(const Entry& entry,
                               const std::function<bool(const Entry&)>& may_show) const;

 private:
  /// A bit for each word and each pair of neighbours, to guess quickly which sources are close.
  struct Sketch {
    explicit Sketch(std::span<const WordHash> row);

    std::bitset<512> bits;
    std::size_t bits_set = 0;
    std::size_t words = 0;
  };
  /// The entries whose sources have the same words.
  struct Source {
    Sketch sketch;
    std::vector<const Entry*> entries;
  };
  using Languages = std::pair<std::string, std::string>;
  using Entries = std::span<const Entry* const>;
  /// Each source's entries, by the percentage of bits that its sketch does not share.
  using Candidates = std::array<std::vector<Entries>, 101>;

  static Candidates candidates_for(const Sketch& wanted, std::span<const Source> sources);

  std::map<Languages, std::vector<Source>> sources_;
};

}  // namespace transcreate::review
