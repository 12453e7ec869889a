#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "transcreate/error.hpp"

namespace transcreate::funnel {

/// What a person can do for held tasks. They are in the order of the work: deciding on a name
/// changes the text to translate, and translating changes what there is to review.
enum class Remedy : std::uint8_t {
  run_again,
  read_rejects,
  class_offences,
  write_templates,
  write_tasks,
  decide_names,
  translate,
  review,
  review_on_page,
  triage,
  read_holds,
  none,  ///< For what was left out on purpose.
};

/// A remedy with all that its command needs.
struct Action {
  Remedy remedy = Remedy::triage;
  std::string about;  ///< The stage to read, the language to translate into, or the pair to review.

  auto operator<=>(const Action&) const = default;
  static void members(auto& self, auto& archive) { archive(self.remedy, self.about); }
};

/// One thing that keeps a task from a release.
struct Obstacle {
  Action action;
  Cause cause = Cause::other;

  auto operator<=>(const Obstacle&) const = default;
  static void members(auto& self, auto& archive) { archive(self.action, self.cause); }
};

/// For a task or a case that `stage` rejected, left out or holds. `language` is the record's.
Obstacle obstacle_of(const Problem& problem, const std::string& stage, const std::string& language);

}  // namespace transcreate::funnel
