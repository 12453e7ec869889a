#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/task.hpp"

namespace transcreate {

/// How near to a release a task is, from best to worst.
enum class Readiness : std::uint8_t {
  ready,
  unfilled,    ///< Its texts are still molds.
  unapproved,  ///< A check or a review needs a person, though nothing holds it.
  held,        ///< It stays out of both parts of a release.
  withdrawn,   ///< The same, and for good, so it is no secret to protect either.
};

/// Whether a task may be released, and where to. A task is in the worst state of its records.
struct ReleaseState {
  Readiness readiness = Readiness::ready;
  bool is_private = false;  ///< It is marked as never to be published, whatever its `split` says.
  std::vector<Hold> holds;
  std::string awaited;  ///< Why a person has yet to approve it; empty where no one need.

  bool is_held() const { return readiness >= Readiness::held; }
  /// Takes in the state of another record of the same task.
  void add(ReleaseState other);

  static void members(auto& self, auto& archive) {
    archive(self.readiness, self.is_private, self.holds, self.awaited);
  }
};

/// The state that one record gives its task.
ReleaseState release_state(const Task& task);
/// A record that cannot be read may hide any mark, so it holds its task.
ReleaseState release_state(const Result<Task>& task);

}  // namespace transcreate
