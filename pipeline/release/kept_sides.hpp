#pragma once

#include <map>
#include <string>

#include "model/task.hpp"
#include "transcreate/options.hpp"

/// Until a release, `split` draws again as tasks are finished. Once the public side has been shown
/// to someone who must not see the holdout, that would move what they saw into it. So the sides are
/// then written to a file, which `split` puts before its draw.
namespace transcreate {

using Sides = std::map<std::string, Side, std::less<>>;  ///< By task.

/// Empty where `path` is, or names no file. Of two lines on a task, as after a merge, the one that
/// says `public` counts, since that task may have been seen. Throws `Error` for a bad line.
Sides read_kept_sides(const std::string& path);
void write_kept_sides(const std::string& path, const Sides& sides);

inline constexpr std::string_view kept_sides_option = "sides";
Option& declare_kept_sides(OptionSet& options, std::string& path);

}  // namespace transcreate
