#include "cli/review/team/rota.hpp"

#include <algorithm>
#include <map>

namespace transcreate::review {
namespace {

bool is_among(const std::vector<const Rota::Person*>& people, const Rota::Person& person) {
  return std::ranges::find(people, &person) != people.end();
}

bool settles_disputes(const Listing::Row& row, const Rota::Person& person) {
  const bool is_invited_curator = person.viewer.is_invited && person.viewer.is_curator;
  return is_invited_curator || row.entry->setup->policy.is_curator(person.key);
}

}  // namespace

bool awaits_word_of(const Listing::Row& row, const Rota::Person& person) {
  if (!row.is_open()) return row.is_unwritten_case();
  if (!row.has_votes) return true;
  if (row.cause == Need::disputed && settles_disputes(row, person)) return true;
  return !row.entry->standing.has_had_say(person.key);
}

void Rota::refresh(const Queue& queue, const Listing& listing, std::size_t generation) {
  queue_ = &queue;
  listing_ = &listing;
  const std::int64_t outside_changes = store_.outside_changes();
  if (outside_changes != outside_changes_ || generation != generation_) {
    read_people();
    read_assignments();
    outside_changes_ = outside_changes;
    generation_ = generation;
  }
  place_claims();
}

void Rota::read_people() {
  const std::vector<Person> before = std::exchange(people_, {});
  for (Viewer& viewer : store_.invited())
    people_.push_back({person_key(viewer.name), std::move(viewer)});
  for (const Person& person : before) {
    if (!find(person.key)) claims_.drop_all_of(person.key);
  }
}

Job Rota::job_of(const Listing::Group& group) const {
  return {std::string(group.task), listing_->rows()[group.rows.front()].entry->item.language};
}

void Rota::read_assignments() {
  std::map<Job, People> by_job;
  for (Assignment& assignment : store_.assignments()) {
    const auto person = std::ranges::find(people_, assignment.person, &Person::key);
    if (person != people_.end()) by_job[std::move(assignment.job)].push_back(&*person);
  }
  assignees_.clear();
  for (const Listing::Group& group : listing_->groups()) {
    People* people = by_job.empty() ? nullptr : find_in(by_job, job_of(group));
    assignees_.push_back(people ? std::move(*people) : People());
  }
}

void Rota::place_claims() {
  claimants_.clear();
  has_claim_.assign(listing_->groups().size(), false);
  for (const Claims::Claim& claim : claims_.current()) {
    const Entry* entry = queue_->find(claim.handle);
    const auto person = std::ranges::find(people_, claim.person, &Person::key);
    if (!entry || person == people_.end()) continue;
    const Row& row = listing_->row_of(*entry);
    claimants_[&row].push_back(&*person);
    has_claim_[row.group] = true;
  }
}

bool Rota::has_someone_without_holdout() const {
  return std::ranges::any_of(people_,
                             [](const Person& person) { return !person.viewer.sees_holdout; });
}

const Rota::Person* Rota::find(std::string_view name) const {
  const auto found = std::ranges::find(people_, person_key(name), &Person::key);
  return found == people_.end() ? nullptr : &*found;
}

bool Rota::awaits(const Row& row, const Person& person) const {
  if (!listing_->shows(row, person.viewer) || !awaits_word_of(row, person)) return false;
  if (row.cause != Need::disputed || settles_disputes(row, person)) return true;
  // A third vote would settle nothing. Without a curator, an edit is the way out.
  return std::ranges::none_of(people_, [&](const Person& other) {
    return settles_disputes(row, other) && listing_->shows(row, other.viewer);
  });
}

std::size_t Rota::count_awaiting(const Listing::Group& group, const Person& person) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      group.rows, [&](Listing::Index row) { return awaits(listing_->rows()[row], person); }));
}

const Rota::People& Rota::claimants_of(const Row& row) const {
  static const People nobody;
  const People* people = has_claim_[row.group] ? find_in(claimants_, &row) : nullptr;
  return people ? *people : nobody;
}

bool Rota::has_seat_for(const Row& row, const Person& person) const {
  const People& assignees = assignees_[row.group];
  const People& claimants = claimants_of(row);
  if (is_among(claimants, person)) return true;
  std::size_t taken = 0;
  for (const Person* claimant : claimants) taken += awaits(row, *claimant) ? 1U : 0U;
  // Those who have it open come before those who are only assigned it.
  if (is_among(assignees, person)) return taken < row.people_needed;
  for (const Person* assignee : assignees) {
    if (!is_among(claimants, *assignee) && awaits(row, *assignee)) ++taken;
  }
  return taken < row.people_needed;
}

bool Rota::is_assigned(const Row& row, const Person& person) const {
  return is_among(assignees_[row.group], person);
}

bool Rota::is_held_by(const Row& row, const Person& person) const {
  return is_among(claimants_of(row), person);
}

Rota::People Rota::awaited_among(const People& people, const Row& row) const {
  People awaited = people;
  std::erase_if(awaited, [&](const Person* person) { return !awaits(row, *person); });
  return awaited;
}

Rota::People Rota::holders_of(const Row& row) const {
  return awaited_among(claimants_of(row), row);
}

Rota::People Rota::assignees_of(const Row& row) const {
  return awaited_among(assignees_[row.group], row);
}

void Rota::open(const Row& row, const Member& owner, const Person& person) {
  const auto is_free = [&](const Row& one) {
    return awaits(one, person) && has_seat_for(one, person);
  };
  if (!is_free(row)) return;
  std::vector<std::string> handles;
  for (const Listing::Index number : listing_->groups()[row.group].rows) {
    const Row& sibling = listing_->rows()[number];
    if (is_free(sibling)) handles.push_back(sibling.entry->item.handle());
  }
  for (const Member::Part& part : owner.parts) {
    if (is_free(listing_->row_of(*part.entry))) handles.push_back(part.entry->item.handle());
  }
  claims_.take(person.key, handles);
  place_claims();
}

void Rota::note_draft(const Row& row, const Person& person, bool has_draft) {
  claims_.note_draft(person.key, row.entry->item.handle(), has_draft);
}

void Rota::assign(const Person& person, std::span<const Listing::Index> groups) {
  std::vector<Job> jobs;
  for (const Listing::Index group : groups) jobs.push_back(job_of(listing_->groups()[group]));
  store_.assign(person.key, jobs);
  for (const Listing::Index group : groups) {
    if (!is_among(assignees_[group], person)) assignees_[group].push_back(&person);
  }
}

std::size_t Rota::unassign(const Person& person, const Viewer& curator) {
  std::size_t count = 0;
  for (const std::string& language : listing_->languages()) {
    if (curator.reads(language)) count += store_.unassign(person.key, language);
  }
  read_assignments();
  return count;
}

}  // namespace transcreate::review
