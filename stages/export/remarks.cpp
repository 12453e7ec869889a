#include "stages/export/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "release/manifest.hpp"

namespace transcreate::exporting {

void warn_about_options(const Plan& plan, const Census& published, Report& report) {
  const std::optional<NamedRelease> unnamed;
  const Object no_files;
  const Description about{.card = plan.card,
                          .design = plan.design,
                          .census = published,
                          .release = unnamed,
                          .files = no_files,
                          .is_draft = plan.options.draft};
  std::ranges::move(metadata_warnings(about), std::back_inserter(report.warnings));
  if (plan.options.draft && !plan.given.version.empty()) {
    report.warnings.push_back(fmt::format(
        "'draft: true' wins over 'version', so {} is not released", plan.given.version));
  }
  if (plan.keys_overlap) {
    report.warnings.emplace_back("a key that opens the public part opens the holdout too");
  }
  if (plan.options.canary_xor) {
    report.warnings.emplace_back("anyone can read public.xor.jsonl; it only keeps crawlers out");
  }
}

void warn_about_written_part(const std::string& folder, const std::string& content,
                             Report& report) {
  if (const auto damage = verify_release(folder, std::nullopt).damage; !damage.empty()) {
    report.warnings.push_back(
        fmt::format("{}; restore {} from version control, or move it away to have it written again",
                    join(damage, "; "), folder));
  }
  if (former_manifest(folder)["content"].text() != content) {
    report.warnings.push_back(fmt::format("the holdout has changed since {} was written", folder));
  }
}

void warn_of_shrinking(const std::string& folder, std::size_t tasks, Report& report) {
  const std::size_t before = released_tasks_in(folder);
  const bool shrinks_much = 10 * tasks < 9 * before;
  if (!shrinks_much) return;
  report.warnings.push_back(
      fmt::format("{} had {}, and now has {}", folder, counted(before, "task"), tasks));
}

void warn_about_strangers(const std::string& folder, Report& report) {
  std::vector<std::string> strangers = expand_path(folder);
  for (const std::string& own : own_files(folder)) std::erase(strangers, own);
  if (strangers.empty()) return;
  report.warnings.push_back("no part of the release, so move before you publish: " +
                            join_some(strangers));
}

std::string count_pairs_in_words(const Changes& changes) {
  std::vector<std::string> counts;
  counts.reserve(changes.by_pair.size());
  for (const auto& [pair, tasks] : changes.by_pair) {
    counts.push_back(fmt::format("{} for {}", tasks.now, pair));
  }
  return join(counts, ", ");
}

}  // namespace transcreate::exporting
