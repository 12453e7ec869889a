#pragma once

#include <string_view>
#include <vector>

#include "cli/review/holdout.hpp"
#include "cli/review/team/viewer.hpp"

namespace transcreate::review {

/// The queue as one person may see it. Whatever the page is sent has passed through here.
class Sight {
 public:
  /// `holdout` is null only for someone who may see it.
  Sight(const Queue& queue, const Viewer& viewer, const Holdout* holdout)
      : queue_(queue), viewer_(viewer), holdout_(holdout) {}

  const Queue& queue() const { return queue_; }
  const Viewer& viewer() const { return viewer_; }

  bool sees_task(std::string_view task) const { return !holdout_ || !holdout_->has(task); }
  /// A text that a public task shares with the holdout is public.
  bool sees(const Entry& entry) const;
  /// A case is in the source language, and may name real people.
  bool sees_case_of(const Entry& entry) const;
  /// Null for a handle that is unknown or forbidden, which must not be told apart.
  const Entry* find(std::string_view handle) const;

  /// The entry's records in the tasks that they may see.
  std::vector<const Member*> members_of(const Entry& entry) const;
  /// Of those, the one in that task, or else the first. They must see the entry.
  const Member& owner_in(const Entry& entry, std::string_view task) const;
  /// What was decided on the entry, after what was decided on earlier texts in its place. Of a word
  /// that was given beside a hidden task, only what it did to the shared text is left.
  std::vector<Decision> history_of(const Entry& entry) const;

 private:
  const Queue& queue_;
  const Viewer& viewer_;
  const Holdout* holdout_;
};

}  // namespace transcreate::review
