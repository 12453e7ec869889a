#pragma once

#include <sys/types.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/file.hpp"

namespace transcreate {

/// Follows the files of a folder, to any depth and without hidden ones. On a local disk the kernel
/// names what has changed, so a look costs nothing for the other files. Elsewhere the folder is
/// listed whenever its own stamp may have changed.
class WatchedFolder {
 public:
  using Stamps = std::map<std::string, std::string>;  ///< By path.

  struct Changes {
    std::vector<std::string> added;
    bool has_only_grown = true;  ///< No file has changed or gone.
  };

  /// The folder need not exist.
  explicit WatchedFolder(std::string path) : path_(std::move(path)) {}

  /// What has happened since the last look.
  Changes look();
  /// As of the last look.
  const Stamps& files() const { return files_; }

 private:
  /// The paths that the kernel has named since the last call; none where that may not be all.
  std::optional<std::set<std::string>> take_reports();
  Stamps list();
  /// False if any of the folders cannot be watched.
  bool watch_and_list(const std::string& folder, Stamps& files);

  std::string path_;
  Stamps files_;
  Descriptor reports_;
  std::map<int, std::string> folders_;  // By the number of their watch.
  bool is_watched_ = false;
  ino_t inode_ = 0;
  std::string settled_stamp_;  // Only of a folder that is not watched.
};

}  // namespace transcreate
