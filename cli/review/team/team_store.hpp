#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/review/team/viewer.hpp"
#include "store/database.hpp"

namespace transcreate::review {

/// A task's texts in one language, which is what people are given.
struct Job {
  std::string task;
  std::string language;
  auto operator<=>(const Job&) const = default;
};

struct Assignment {
  std::string person;  ///< A `person_key`.
  Job job;
};

std::string team_folder();
bool has_person(const std::vector<Viewer>& people, std::string_view name);

/// What a server keeps that is no decision: invitations, assignments and drafts. It is a database
/// of its own, so that no run makes a reviewer wait. Threads and processes may share it. Names
/// count as `person_key` has them.
class TeamStore {
 public:
  /// Throws where the project has no store.
  TeamStore();

  /// Returns the key of a new link, of which only the hash is kept. The person's earlier link ends.
  std::string invite(const Viewer& person);
  /// Ends the link and frees the assignments. False for someone who has no link.
  bool revoke(std::string_view name);
  std::optional<Viewer> holder_of(std::string_view key);
  std::vector<Viewer> invited();
  /// Changes whenever another process has written.
  std::int64_t outside_changes();

  /// Empty until one is set.
  std::string public_url();
  void set_public_url(std::string_view url);
  /// Random, and the same for the life of this store.
  std::string id();

  std::vector<Assignment> assignments();
  void assign(std::string_view name, std::span<const Job> jobs);
  /// Counts the jobs that are taken back.
  std::size_t unassign(std::string_view name, std::string_view language);

  std::optional<std::string> draft(std::string_view name, std::string_view about);
  /// An empty text removes the draft.
  void keep_draft(std::string_view name, std::string_view about, std::string_view text);

 private:
  std::string setting(std::string_view name);

  Database database_;
};

}  // namespace transcreate::review
