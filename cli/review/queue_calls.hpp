#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/review/visit.hpp"

/// The page's lists.
namespace transcreate::review {

inline constexpr std::size_t page_size = 100;

/// An empty field lets all through.
struct QueueFilter {
  explicit QueueFilter(const Visit& visit);

  std::string status;  ///< A status, or `open`: what this reviewer can still decide.
  std::string language;
  std::string kind;
  std::string cause;
  std::string search;
  std::string assignee;
  std::size_t offset = 0;
};

/// The rows that the viewer may see and that fit the filter, whatever their status.
std::vector<Listing::Index> rows_matching(const Visit& visit, const QueueFilter& filter);

/// One page of the queue, the most severe first, with the total and the progress.
Reply list_items(Visit& visit, const QueueFilter& filter);
/// The threads of comments, the latest first.
Reply list_threads(Visit& visit, const QueueFilter& filter);

}  // namespace transcreate::review
