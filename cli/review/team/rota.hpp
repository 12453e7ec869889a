#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "cli/review/listing.hpp"
#include "cli/review/team/claims.hpp"
#include "cli/review/team/team_store.hpp"

namespace transcreate::review {

/// Who works on what. An open item has as many seats as it needs people. A seat is taken by each
/// person who has the item open or is assigned its task, until they have had their say.
class Rota {
 public:
  using Row = Listing::Row;

  struct Person {
    std::string key;
    Viewer viewer;
  };

  explicit Rota(TeamStore& store) : store_(store) {}

  /// Call before the methods below, at each request. `generation` tells listings apart.
  void refresh(const Queue& queue, const Listing& listing, std::size_t generation);

  const std::vector<Person>& people() const { return people_; }
  bool has_someone_without_holdout() const;
  /// Null for someone without a link.
  const Person* find(std::string_view name) const;

  /// Whether the item is open, and the person may see it and can still decide on it.
  bool awaits(const Row& row, const Person& person) const;
  std::size_t count_awaiting(const Listing::Group& group, const Person& person) const;
  bool has_seat_for(const Row& row, const Person& person) const;
  bool is_assigned(const Row& row, const Person& person) const;
  /// Those whom the item still awaits.
  std::vector<const Person*> holders_of(const Row& row) const;
  std::vector<const Person*> assignees_of(const Row& row) const;
  bool is_held_by(const Row& row, const Person& person) const;

  /// Holds for the person the item, its group, and the texts that `owner` shares with other tasks,
  /// as far as they have a seat. An item that has none changes nothing.
  void open(const Row& row, const Member& owner, const Person& person);
  void note_draft(const Row& row, const Person& person, bool has_draft);

  /// Groups, by their number.
  void assign(const Person& person, std::span<const Listing::Index> groups);
  /// Counts the tasks that are taken back, which are those in the curator's languages.
  std::size_t unassign(const Person& person, const Viewer& curator);

 private:
  using People = std::vector<const Person*>;

  Job job_of(const Listing::Group& group) const;
  void read_people();
  void read_assignments();
  void place_claims();
  People awaited_among(const People& people, const Row& row) const;
  const People& claimants_of(const Row& row) const;

  TeamStore& store_;
  const Queue* queue_ = nullptr;
  const Listing* listing_ = nullptr;
  std::optional<std::size_t> generation_;
  std::optional<std::int64_t> outside_changes_;
  std::vector<Person> people_;
  std::vector<People> assignees_;  // By group.
  Claims claims_;
  std::unordered_map<const Row*, People> claimants_;
  std::vector<bool> has_claim_;  // By group, to spare most rows the look into `claimants_`.
};

/// Whether the entry is open or an unwritten case, and the person can still decide on it.
bool awaits_word_of(const Listing::Row& row, const Rota::Person& person);

}  // namespace transcreate::review
