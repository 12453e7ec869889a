#include "cli/start/new_pairs.hpp"

#include <fmt/core.h>

#include "cli/workflow_files.hpp"
#include "cultures/atlas/atlas.hpp"
#include "language/profile.hpp"
#include "text/language.hpp"

namespace transcreate::start {

Pair read_pair(std::string_view text) {
  Result<Pair> pair = Pair::parse(text);
  if (!pair) throw ConfigError(pair.reason());
  if (!is_known_language(pair->language)) {
    throw ConfigError(
        fmt::format("'{}': '{}' is no known language; the language comes first, as in "
                    "ko-KR or ja-JP",
                    text, pair->language));
  }
  return *std::move(pair);
}

std::string empty_pack(std::string_view culture) {
  return fmt::format(
      "# The named things of one culture. `transcreate entities import` adds to this file.\n"
      "culture: {}\n",
      culture);
}

std::vector<std::string> gaps_for(const Pair& pair, Workflow& workflow) {
  Notices unheard;
  std::vector<std::string> gaps;
  if (!LanguageProfiles(files_under(workflow, "profiles"), unheard).of(pair.language).known) {
    gaps.push_back(
        fmt::format("{0} has no profile, so its grammar is not checked; 'transcreate new "
                    "language {0}' writes one",
                    pair.language));
  }
  if (Atlas(atlas_files(workflow), unheard).file(pair.culture).entries.empty()) {
    gaps.push_back(fmt::format(
        "the atlas has no file for {}, so you must name most counterparts yourself", pair.culture));
  }
  return gaps;
}

}  // namespace transcreate::start
