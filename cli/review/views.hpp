#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "review/queue.hpp"

/// What the page shows, as JSON.
namespace transcreate::review {

inline constexpr std::size_t page_size = 100;

/// An empty field lets all through.
struct QueueFilter {
  std::string status;  ///< A status, or `open`: what this reviewer can still decide.
  std::string language;
  std::string kind;
  std::string cause;
  std::string search;
  std::string reviewer;
  std::size_t offset = 0;
};

/// The entry's record in that task, or else its first.
const Member& owner_in(const Entry& entry, std::string_view task);
/// One page of the queue, the most severe first, with the total and the progress.
Object queue_view(const Queue& queue, const QueueFilter& filter);
/// `task` chooses among the tasks that share the item. Of verdicts it gives only the reviewer's
/// own.
Object item_view(const Queue& queue, const Entry& entry, std::string_view task,
                 std::string_view reviewer);
/// The task's cells and the checks, were `text` the entry's.
Object draft_view(const Queue& queue, const Entry& entry, std::string_view task,
                  const std::string& text);

}  // namespace transcreate::review
