#include "release/near_copies.hpp"

#include <algorithm>

#include "model/fields.hpp"

namespace transcreate {

void declare_likeness(OptionSet& options, double& threshold) {
  options.add("likeness", threshold, "From here two prompts are near copies; 1 for exact ones only")
      .at_least(0.3)
      .at_most(1);
}

std::vector<TextSketch> sketch_prompts(const Record& record) {
  std::vector<TextSketch> sketches;
  for (const std::string_view name : field::prompts) {
    if (!record.text(name).empty()) sketches.emplace_back(record.text(name));
  }
  return sketches;
}

std::vector<NearCopy> find_near_copies(TableRun& run, std::span<const std::optional<Side>> sides,
                                       double threshold) {
  const auto hidden = static_cast<std::size_t>(std::ranges::count(sides, Side::holdout));
  if (hidden == 0) return {};
  std::vector<std::vector<TextSketch>> sketches(sides.size());
  run.scan_parallel([&](std::size_t at, const Record& record) {
    if (sides[at] == Side::holdout) sketches[at] = sketch_prompts(record);
  });
  NearDuplicateIndex index(threshold, 2 * hidden);
  std::vector<std::size_t> owners;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    for (TextSketch& sketch : std::exchange(sketches[at], {})) {
      index.add(std::move(sketch));
      owners.push_back(at);
    }
  }

  std::vector<std::optional<std::size_t>> originals(sides.size());
  run.scan_parallel([&](std::size_t at, const Record& record) {
    if (sides[at] != Side::published) return;
    for (const TextSketch& sketch : sketch_prompts(record)) {
      if (const auto match = index.nearest(sketch)) originals[at] = owners[match->number];
    }
  });
  std::vector<NearCopy> copies;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    if (const std::optional<std::size_t> original = originals[at])
      copies.push_back({at, *original});
  }
  return copies;
}

}  // namespace transcreate
