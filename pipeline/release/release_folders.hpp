#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "release/ledger.hpp"

namespace transcreate {

inline constexpr std::string_view version_mark = "{version}";

/// Where a named release's part goes, given export's `to` or `holdout`: there if that holds
/// `{version}`, and else to `releases/{version}` or `holdouts/{version}`.
std::string named_folder_pattern(const std::string& option, Side part);

/// One part of a named release, as its manifest describes it.
struct ReleaseFolder {
  std::string path;
  Side part = Side::published;
  std::string name;
  std::string previous;
  std::string content;
  std::string canary;
  std::size_t tasks = 0;
  std::size_t reviewed_texts = 0;
  std::vector<std::string> fields;
  std::vector<std::string> cells;

  /// None where it has no whole manifest, or that of a draft or of a release without a name.
  static std::optional<ReleaseFolder> read(const std::string& path);
};

/// Those where `to` and `holdout` would put a release of any name, those beside them, and those in
/// the usual places.
std::vector<ReleaseFolder> find_release_folders(const std::string& to, const std::string& holdout);

/// Throws `Error` where the ledger at `path` lacks some of what the folder shows was released.
void require_in_step(const Ledger& ledger, const std::string& path, const ReleaseFolder& folder);

}  // namespace transcreate
