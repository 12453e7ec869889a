#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace transcreate {

/// Makes the names in a folder last through a power cut, which syncing its files does not.
void sync_folder(const std::string& folder);

/// New content for a folder, built beside it and put in its place in one step. Until `commit` the
/// folder stays as it was, also if the process is killed.
class FolderSwap {
 public:
  explicit FolderSwap(const std::string& folder);
  FolderSwap(const FolderSwap&) = delete;
  FolderSwap(FolderSwap&&) = delete;
  FolderSwap& operator=(const FolderSwap&) = delete;
  FolderSwap& operator=(FolderSwap&&) = delete;
  ~FolderSwap();

  /// Where to write the file that will have this name in the folder.
  std::string stage(std::string_view name);
  /// Removes the `outdated` files of the folder that were not staged anew, and keeps all others.
  /// Where there are such others, such as a .git folder, or the file system cannot swap folders,
  /// the files are replaced one by one, each atomically.
  void commit(const std::set<std::string>& outdated);

 private:
  bool swap_whole(const std::set<std::string>& outdated) const;
  void replace_files(const std::set<std::string>& outdated) const;

  std::string folder_;
  std::string staging_;
  std::vector<std::string> staged_;
};

}  // namespace transcreate
