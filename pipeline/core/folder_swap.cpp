#include "core/folder_swap.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "core/file.hpp"

namespace transcreate {
namespace {

namespace fs = std::filesystem;

bool is_on_one_disk(const std::string& a, const std::string& b) {
  struct stat first{};
  struct stat second{};
  return ::stat(a.c_str(), &first) != 0 || ::stat(b.c_str(), &second) != 0 ||
         first.st_dev == second.st_dev;
}

}  // namespace

void sync_folder(const std::string& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some network file systems cannot sync a folder, and say EINVAL.
  if (!opened.is_open() || (::fsync(opened.get()) != 0 && errno != EINVAL)) {
    throw_system_error(folder, "sync");
  }
}

FolderSwap::FolderSwap(const std::string& folder) {
  fs::path path = fs::weakly_canonical(fs::absolute(folder));
  if (!path.has_filename()) path = path.parent_path();
  folder_ = path;
  // A rename cannot cross from one disk to another.
  const fs::path beside = is_on_one_disk(path, path.parent_path()) ? path.parent_path() : path;
  staging_ = beside / fmt::format(".{}.staging", path.filename().string());
  fs::remove_all(staging_);
  make_folders(staging_);
}

FolderSwap::~FolderSwap() {
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
}

std::string FolderSwap::stage(std::string_view name) {
  staged_.emplace_back(name);
  return fs::path(staging_) / name;
}

bool FolderSwap::swap_whole(const std::set<std::string>& outdated) const {
  if (!path_exists(folder_)) return std::rename(staging_.c_str(), folder_.c_str()) == 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename();
    if (!outdated.contains(name) && std::ranges::find(staged_, name) == staged_.end()) return false;
  }
  fs::permissions(staging_, fs::status(folder_).permissions());
  return ::renameat2(AT_FDCWD, staging_.c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) == 0;
}

void FolderSwap::commit(const std::set<std::string>& outdated) {
  sync_folder(staging_);
  if (!swap_whole(outdated)) replace_files(outdated);
  sync_folder(folder_);
  sync_folder(fs::path(folder_).parent_path());
}

void FolderSwap::replace_files(const std::set<std::string>& outdated) const {
  for (const std::string& name : staged_) {
    const std::string target = fs::path(folder_) / name;
    if (std::rename((fs::path(staging_) / name).c_str(), target.c_str()) != 0) {
      throw_system_error(target, "replace");
    }
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename();
    if (outdated.contains(name) && std::ranges::find(staged_, name) == staged_.end()) {
      fs::remove(entry);
    }
  }
}

}  // namespace transcreate
