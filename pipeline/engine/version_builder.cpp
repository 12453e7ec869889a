#include "engine/version_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {
namespace {

/// The most frequent first, and no more than a person would read.
std::vector<std::string> summarize_warnings(const std::map<std::string, std::size_t>& warnings) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::pair<std::string, std::size_t>> sorted(warnings.begin(), warnings.end());
  std::ranges::stable_sort(sorted, std::greater{}, [](const auto& pair) { return pair.second; });
  std::vector<std::string> lines;
  for (const auto& [message, times] : sorted) {
    if (lines.size() == most_shown) {
      lines.push_back("and " + counted(sorted.size() - most_shown, "other warning"));
      break;
    }
    lines.push_back(times == 1 ? message : fmt::format("{} ({} times)", message, times));
  }
  return lines;
}

}  // namespace

void VersionBuilder::add(const SavedPart& saved) {
  const PartSummary& part = saved.summary;
  version_.parts.push_back(saved.hash);
  version_.chunks.insert(version_.chunks.end(), part.chunks.begin(), part.chunks.end());
  version_.records += part.outputs.size();
  version_.inputs_seen += part.inputs.size();
  version_.rejected += part.rejects.size();
  version_.settled = version_.settled && part.is_settled;
  for (const Digest& output : part.outputs) records_.update(output.view());
  for (const Digest& reject : part.rejects) rejects_.update(reject.view());
  for (const DropTotal& drops : part.drops) add(drops);
  for (const MarkTotal& marks : part.marks) add(marks);
}

void VersionBuilder::add(const DropTotal& drops) {
  version_.dropped[drops.reason] += drops.count;
  version_.dropped_by_cause[drops.cause] += drops.count;
}

void VersionBuilder::add(const MarkTotal& marks) {
  if (marks.kind == Mark::Kind::warning) {
    warnings_[marks.label] += marks.count;
    return;
  }
  if (marks.kind == Mark::Kind::answer || marks.kind == Mark::Kind::block) {
    blocks_[marks.label].add(false, marks.kind == Mark::Kind::block, marks.count);
    return;
  }
  constexpr std::size_t most_repeats = 1000;
  auto& [tally, first_ids] = counters_[marks.label];
  tally.count += marks.count;
  for (const auto& [content, id] : marks.contents) {
    const auto [first, is_new] = first_ids.try_emplace(content, id);
    if (is_new) {
      ++tally.distinct;
    } else if (tally.repeats.size() < most_repeats) {
      tally.repeats.push_back({id, first->second});
    }
  }
}

Version VersionBuilder::finish(const CachedStage& stage) {
  std::vector<Tally> tallies;
  for (auto& [label, counter] : counters_) {
    counter.tally.label = label;
    tallies.push_back(std::move(counter.tally));
  }
  version_.report.warnings = summarize_warnings(warnings_);
  for (const auto& [provider, counts] : blocks_) {
    if (!are_suspicious_blocks(counts.blocked, counts.calls)) continue;
    version_.report.warnings.push_back(fmt::format(
        "'{0}' blocked or refused {1} of {2}. If the account was blocked, 'transcreate answers "
        "forget --provider {0} --status blocked' has them asked again",
        provider, counts.blocked, counted(counts.calls, "request")));
  }
  stage.summarize(tallies, version_.report);
  return seal();
}

Version VersionBuilder::finish(SerialResult result) {
  version_.report = std::move(result.report);
  if (result.rest.count > 0) add(result.rest);
  for (const std::string& path : result.written) {
    // A draft names the ledger too, which may not exist yet.
    version_.written[path] = (path_exists(path) ? sha256_of_file(path) : Digest()).hex();
  }
  return seal();
}

Version VersionBuilder::seal() {
  version_.hash = KeyHasher("version/1").add(records_.finish()).add(rejects_.finish()).finish();
  return std::move(version_);
}

}  // namespace transcreate
