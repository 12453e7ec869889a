#include "evaluation/designs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "text/language.hpp"

namespace transcreate::evaluation {

void DesignFinder::add(const Record& record) {
  const Pair source = source_pair_of(record);
  origins_.add(pair_of(record), source);
  if (source.language.empty()) {
    if (record.contains(field::canary))
      first_cells_.try_emplace(task_id_of(record), pair_of(record));
    return;
  }
  if (!record.object(field::from_release)) return;
  release_sources_.insert(source);
  for (const std::string& name : texts_in(field_of(record, field::from_release)["pairs"])) {
    const Result<Pair> pair = Pair::parse(name);
    if (pair && std::ranges::count(release_pairs_, *pair) == 0) release_pairs_.push_back(*pair);
  }
}

std::vector<Design> DesignFinder::settle(Report& report) const {
  const Pair source = settle_source(report);
  const std::vector<Pair> all = all_targets(source);
  const std::vector<Pair>& targets = targets_.empty() ? all : targets_;
  if (targets.empty()) throw Error("all records are in the source's cell; name a `target`");
  std::vector<Design> designs;
  for (const Pair& target : targets) {
    if (target == source) {
      throw OptionError("target", fmt::format("{} is the source", target.name()));
    }
    designs.push_back({source, target, all});
  }
  return designs;
}

Pair DesignFinder::settle_source(Report& report) const {
  if (release_sources_.size() > 1) {
    throw Error(fmt::format(
        "the records come from releases with the sources {} and {}; score each on its own",
        release_sources_.begin()->name(), release_sources_.rbegin()->name()));
  }
  Pair source = release_sources_.empty() ? origins_.source(declared_).value_or(declared_.source())
                                         : *release_sources_.begin();
  if (source.culture.empty()) source.culture = region_of_language(source.language);
  if (source == declared_.source()) {
    if (!first_cells_.empty()) doubt_source(report);
    return source;
  }
  const bool is_turned_round = std::ranges::count(targets_, source) > 0;
  if (is_turned_round) {
    report.warnings.push_back(fmt::format(
        "the records' source is {}, which `target` names, so each effect has the opposite sign to "
        "the benchmark's own",
        source.name()));
    return declared_.source();
  }
  if (declared_.declares_source()) {
    report.notes.push_back(fmt::format("the records' own source, {}, is used in place of {}",
                                       source.name(), declared_.source().name()));
  }
  return source;
}

/// A release lists each task's source cell first, unless its records were sorted. That is too
/// little to score by, and enough to stop.
void DesignFinder::doubt_source(Report& report) const {
  const Pair& assumed = declared_.source();
  for (const Pair& target : targets_.empty() ? all_targets(assumed) : std::vector<Pair>()) {
    if (!tasks_start_in(target)) continue;
    throw Error(fmt::format(
        "these released records do not state their source, and every task starts with {0}, so "
        "scoring them from {1} may turn the sign of every effect. Give ingest the release's "
        "folder, "
        "whose manifest may state it; or set `source` and `pairs` as its publisher states them. "
        "If the source is {1} after all, say so with `target: {0}`",
        target.name(), assumed.name()));
  }
  report.warnings.push_back(fmt::format(
      "these released records state no source or tiers, so the effects assume that the source is "
      "{}, and have the wrong sign if it is the target; ingest finds both in a release's folder, "
      "if "
      "its manifest states them",
      assumed.name()));
}

bool DesignFinder::tasks_start_in(const Pair& pair) const {
  const bool has_own_language = pair.language != declared_.source().language;
  return std::ranges::all_of(first_cells_, [&](const auto& task) {
    const Pair& cell = task.second;
    return cell == pair || (cell == Pair{pair.language} && has_own_language);
  });
}

std::vector<Pair> DesignFinder::all_targets(const Pair& source) const {
  if (!release_pairs_.empty()) return release_pairs_;
  if (!targets_.empty()) return targets_;
  if (declared_.pairs().empty()) return origins_.suggested_pairs(source);
  if (source == declared_.source()) return declared_.pairs();
  const std::vector<Pair> declared = origins_.pairs(source, declared_);
  return declared.empty() ? origins_.suggested_pairs(source) : declared;
}

}  // namespace transcreate::evaluation
