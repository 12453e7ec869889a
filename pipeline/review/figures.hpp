#pragma once

#include <array>
#include <map>
#include <string>

#include "review/queue.hpp"

namespace transcreate::review {

struct StatusCounts {
  std::array<std::size_t, status_names.size()> counts{};

  std::size_t of(Status status) const { return counts.at(static_cast<std::size_t>(status)); }
  std::size_t open() const { return of(Status::waiting) + of(Status::stale); }
};

/// Items by status.
struct Progress {
  StatusCounts all;
  std::map<std::string, StatusCounts> by_language;
};

Progress progress_of(const Queue& queue);
/// `{items: {STATUS: count}, languages: {LANGUAGE: {STATUS: count}}}`.
Object to_object(const Progress& progress);

/// The approvals, edits and rejections whose text or source has changed since.
std::size_t count_stale_decisions(const Queue& queue);

/// `[{language, provider, reviewed, edited, edit_rate, rated_twice, kappa, alpha}]`, over the
/// texts that people have judged.
Array agreement_figures(const Queue& queue);

}  // namespace transcreate::review
