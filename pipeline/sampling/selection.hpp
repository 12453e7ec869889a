#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "text/tfidf.hpp"

/// Picks among an index's texts, in the order made. Ties go to the earlier text, so put them in
/// seeded order. The last `earlier` texts are picks already, and no targets. `count` must not
/// exceed the number of the others.
namespace transcreate {

using ParallelFor = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

std::vector<std::size_t> pick_by_facility_location(const TfidfIndex& index, std::size_t count,
                                                   std::size_t earlier,
                                                   const ParallelFor& parallel_for);
/// Every other text must be a target of the index.
std::vector<std::size_t> pick_farthest_first(const TfidfIndex& index, std::size_t count,
                                             std::size_t earlier);

/// The mean, over the index's targets, of the cosine to the nearest pick.
double closeness(const TfidfIndex& index, std::span<const std::size_t> picks,
                 const ParallelFor& parallel_for);

}  // namespace transcreate
