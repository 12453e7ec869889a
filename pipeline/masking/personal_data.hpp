#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"
#include "transcreate/options.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

struct PatternMatch {
  Span span;
  std::string_view type;  ///< `email`, `card`, `national_id`, `phone`, or the curator's name.
};

/// Finds e-mail addresses, card, national ID and phone numbers, and what the curator's patterns
/// match; see docs/personal-data.md. Takes time in proportion to the text. Safe for many threads.
class PersonalData {
 public:
  /// `own` maps type names to RE2 patterns; where one has a group, only that is taken. Throws
  /// `OptionError` for `patterns`.
  explicit PersonalData(const TextMap& own = {});

  /// In order and without overlaps; of two that start together, the longer and then the curator's.
  std::vector<PatternMatch> find(std::string_view text) const;
  /// Whether one of the curator's patterns has that name.
  bool has_own_type(std::string_view type) const;

 private:
  struct Rule {
    std::string type;
    std::shared_ptr<const re2::RE2> pattern;
  };

  std::vector<Rule> own_;
};

/// The option `patterns`, which a workflow may give once for all its stages.
void declare_patterns(OptionSet& options, TextMap& patterns);

/// Sorts by start, the longer first, and removes each that overlaps an earlier one.
template <class Match>
void keep_leftmost_longest(std::vector<Match>& matches) {
  if (matches.size() < 2) return;
  std::ranges::stable_sort(matches, [](const Match& a, const Match& b) {
    return a.span.begin != b.span.begin ? a.span.begin < b.span.begin : a.span.end > b.span.end;
  });
  std::vector<Match> kept;
  for (Match& match : matches) {
    if (kept.empty() || kept.back().span.end <= match.span.begin) kept.push_back(std::move(match));
  }
  matches = std::move(kept);
}

}  // namespace transcreate
