#include "model/release_state.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace transcreate {
namespace {

std::string awaited_approval(const Task& task) {
  const std::optional<ReviewNote>& review = task.review();
  const ReviewStatus status = review ? review->status : ReviewNote{}.status;
  if (status == ReviewStatus::approved) return "";
  if (status != ReviewStatus::not_needed) return fmt::format("its review is {}", name_of(status));
  if (task.check_verdict() == Verdict::flag) return "backcheck flagged it";
  if (const auto audit = task.audit(); audit && audit->has_error()) return "audit found an error";
  if (task.has_translation_faults()) return "its translation broke a slot";
  return task.has_translation_gaps() ? "a text is not translated" : "";
}

Readiness readiness_of(const Task& task, bool awaits_approval) {
  const std::vector<Hold>& holds = task.holds();
  if (std::ranges::count(holds, Cause::withdrawn, &Hold::cause) > 0) return Readiness::withdrawn;
  if (!holds.empty()) return Readiness::held;
  if (awaits_approval) return Readiness::unapproved;
  return task.has_molds() ? Readiness::unfilled : Readiness::ready;
}

}  // namespace

void ReleaseState::add(ReleaseState other) {
  readiness = std::max(readiness, other.readiness);
  is_private = is_private || other.is_private;
  for (Hold& hold : other.holds) {
    if (std::ranges::count(holds, hold) == 0) holds.push_back(std::move(hold));
  }
  if (awaited.empty()) awaited = std::move(other.awaited);
}

ReleaseState release_state(const Task& task) {
  std::string awaited = awaited_approval(task);
  return {readiness_of(task, !awaited.empty()), task.is_private(), task.holds(),
          std::move(awaited)};
}

ReleaseState release_state(const Result<Task>& task) {
  if (task) return release_state(*task);
  return {.readiness = Readiness::held, .holds = {{task.problem().cause, task.reason()}}};
}

}  // namespace transcreate
