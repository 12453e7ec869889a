#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace transcreate {

/// A text made ready for comparing. Making one is most of the work, and needs no index, so it can
/// be done on many threads.
struct TextSketch {
  static constexpr std::size_t bins = 96;

  TextSketch() = default;
  /// Without ASCII signs, so that a guard takes more texts for alike. Ledgers hold such sketches.
  explicit TextSketch(std::string_view original);
  static TextSketch of_comparable(std::string text);
  /// Tells `8+2` from `8-2`.
  static TextSketch with_signs(std::string_view original);

  std::string text;  ///< In one case, without punctuation, with single spaces.
  std::array<std::uint16_t, bins> minima{};

 private:
  void find_minima();
};

/// Finds the texts that are much like a given one, in about constant time each. Likeness is the
/// Jaccard index of their sets of character 5-grams (3-grams in scripts without spaces). MinHash
/// proposes candidates and each is then measured exactly, so no match is false; about one in a
/// hundred is missed just at the threshold, and fewer above it. An empty text is like no other.
class NearDuplicateIndex {
 public:
  struct Match {
    std::size_t number = 0;  ///< Counted from 0 in the order added.
    double likeness = 0;
    bool is_exact = false;  ///< The same but for case, spacing and punctuation.
  };

  /// A `threshold` of 1 finds only exact matches. `expected_size` only sizes the tables.
  NearDuplicateIndex(double threshold, std::size_t expected_size);

  /// Returns its number.
  std::size_t add(TextSketch sketch);
  /// The likest text; of equals, the earliest. Safe on many threads while nothing is added.
  std::optional<Match> nearest(const TextSketch& sketch) const;
  /// By number. Of a great many that are alike it gives only some.
  std::vector<Match> matches(const TextSketch& sketch) const;
  std::size_t size() const { return sketches_.size(); }
  /// Whether it answers for this text just as it did when it had that size.
  bool answers_as_at(std::size_t earlier_size, const TextSketch& sketch) const;

 private:
  std::size_t bucket_of(const TextSketch& sketch, std::size_t band) const;
  std::vector<std::uint32_t> candidates(const TextSketch& sketch) const;

  double threshold_;
  std::size_t band_size_;
  std::size_t bands_;
  std::deque<TextSketch> sketches_;
  std::unordered_map<std::string_view, std::size_t> first_with_text_;
  // Each bucket is a list, newest first, linked through entries numbered `1 + text * bands + band`.
  std::vector<std::uint32_t> newest_;
  std::vector<std::uint32_t> older_{0};
};

}  // namespace transcreate
