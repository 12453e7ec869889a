#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

namespace transcreate::review {

/// The nominal labels that people gave one unit, by person.
using Ratings = std::map<std::string, int>;

/// Cohen's kappa of each two people over the units that both rated, averaged by the number of
/// those. Nothing where no pair shares a unit, or where chance alone explains all agreement.
std::optional<double> cohen_kappa(std::span<const Ratings> units);
/// Krippendorff's alpha for nominal labels. Nothing where it is undefined.
std::optional<double> krippendorff_alpha(std::span<const Ratings> units);

}  // namespace transcreate::review
