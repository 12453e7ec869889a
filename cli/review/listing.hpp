#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cli/review/sight.hpp"

namespace transcreate::review {

/// What lists need of a queue, packed so that a pass over 100,000 entries takes about a
/// millisecond: every request waits for those before it. The queue must outlive it.
class Listing {
 public:
  using Index = std::uint32_t;

  /// Smaller is more urgent: open items by cause and then by their chance of error, and then the
  /// rest.
  struct Urgency {
    Need cause = Need::none;
    float soundness = 1;
    auto operator<=>(const Urgency&) const = default;
  };

  struct Row {
    const Entry* entry = nullptr;
    Index group = 0;
    Urgency urgency;
    std::uint16_t language = 0;  ///< Its place in `languages`.
    std::uint16_t people_needed = 1;
    Kind kind = Kind::translation;
    Status status = Status::not_needed;
    Need cause = Need::none;
    bool has_votes = false;  ///< Someone has had their say.
    bool has_comments = false;
    bool is_public = false;  ///< Only `take_holdout` sets it.

    bool is_open() const { return status == Status::waiting || status == Status::stale; }
  };

  /// The entries of one language that first stand in one task. A model's answer stands alone.
  struct Group {
    std::string_view task;
    std::vector<Index> rows;
    /// The most that any of its rows has had, so that it stays in place while it is worked on.
    Urgency urgency;
  };

  explicit Listing(const Queue& queue);
  /// After the entry was judged again.
  void update(const Entry& entry);
  void take_holdout(const Holdout& holdout);

  /// In the queue's order.
  const std::vector<Row>& rows() const { return rows_; }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<std::string>& languages() const { return languages_; }
  const Row& row_of(const Entry& entry) const { return rows_[row_numbers_.at(&entry)]; }

  /// What `Sight::sees` says of the row's entry.
  bool shows(const Row& row, const Viewer& viewer) const {
    return (row.is_public || viewer.sees_holdout) &&
           (row.kind != Kind::answer || viewer.sees_answers) &&
           viewer.reads(languages_[row.language]);
  }
  /// By row: whether its source, its text or one of its places holds the words, in any case.
  std::vector<bool> search(std::string_view words, const Sight& sight) const;

 private:
  /// A stretch of `folded_`, up to the next one.
  struct Stretch {
    enum class Of : std::uint8_t { texts, places, old_texts };
    std::size_t begin = 0;
    Index row = 0;
    Of of = Of::texts;
  };

  void describe(Index number);
  void add_stretch(Index row, Stretch::Of of, std::string_view text);

  const Queue& queue_;
  std::vector<Row> rows_;
  std::vector<Group> groups_;
  std::vector<std::string> languages_;
  std::unordered_map<const Entry*, Index> row_numbers_;
  std::string folded_;
  std::vector<Stretch> stretches_;
  std::vector<std::size_t> text_stretches_;  // By row.
};

}  // namespace transcreate::review
