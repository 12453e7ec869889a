#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// From best to worst.
enum class ReviewStatus : std::uint8_t { not_needed, approved, waiting, stale, rejected };

inline constexpr std::array<std::string_view, 5> review_status_names{
    "not_needed", "approved", "waiting", "stale", "rejected"};

constexpr std::string_view name_of(ReviewStatus status) {
  return review_status_names.at(static_cast<std::size_t>(status));
}

/// What people have made of one record: its field `review`.
struct ReviewNote {
  ReviewStatus status = ReviewStatus::not_needed;  ///< The worst of its texts.
  /// By key, the texts that needed a person.
  std::vector<std::pair<std::string, ReviewStatus>> texts;
  std::optional<std::size_t> reviewers;
  /// By key, a short hash for each person who decided on the text. A count would not tell whether
  /// a later review had the same people.
  std::map<std::string, std::set<std::string>, std::less<>> readers;

  void add_reader(std::string_view key, std::string_view person);
  std::optional<ReviewStatus> status_of(std::string_view key) const;
  void set_status_of(std::string_view key, ReviewStatus text_status);
};

/// None where the record has no `review`.
Result<std::optional<ReviewNote>> read_review_note(Record& record);
/// Leaves what else the field holds.
void write_review_note(const ReviewNote& note, Record& record);

}  // namespace transcreate
