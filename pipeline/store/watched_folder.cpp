#include "store/watched_folder.hpp"

#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <utility>

#include "core/strings.hpp"
#include "store/file_hashes.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

constexpr std::uint32_t watched_events =
    IN_CREATE | IN_MODIFY | IN_MOVE | IN_DELETE | IN_MOVE_SELF | IN_EXCL_UNLINK;
constexpr std::uint32_t events_beyond_one_file =
    IN_ISDIR | IN_MOVE_SELF | IN_IGNORED | IN_Q_OVERFLOW;

/// The kernel does not hear what other machines do to a network's file system.
bool is_on_local_disk(const std::string& folder) {
  constexpr std::uint32_t zfs_magic = 0x2FC12FC1;
  constexpr std::array<std::uint32_t, 7> local{
      EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC,       BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC,
      TMPFS_MAGIC,      OVERLAYFS_SUPER_MAGIC, zfs_magic};
  struct statfs disk{};
  return ::statfs(folder.c_str(), &disk) == 0 &&
         std::ranges::count(local, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

ino_t inode_of(const std::string& path) {
  struct stat file{};
  return ::stat(path.c_str(), &file) == 0 ? file.st_ino : 0;
}

bool is_hidden_name(std::string_view name) {
  return name.starts_with('.') || name.starts_with("~$");
}

struct FileEvent {
  int watch = 0;
  std::uint32_t kinds = 0;
  std::string name;
};

std::vector<FileEvent> read_events(const Descriptor& reports) {
  std::vector<FileEvent> events;
  std::array<char, 4096> buffer{};
  ssize_t size = 0;
  // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): it was opened not to block.
  while ((size = ::read(reports.get(), buffer.data(), buffer.size())) > 0) {
    for (std::string_view rest(buffer.data(), static_cast<std::size_t>(size)); !rest.empty();) {
      inotify_event event{};
      std::memcpy(&event, rest.data(), sizeof event);
      const std::string_view padded = rest.substr(sizeof event, event.len);
      events.push_back({event.wd, event.mask, std::string(padded.substr(0, padded.find('\0')))});
      rest.remove_prefix(sizeof event + event.len);
    }
  }
  return events;
}

}  // namespace

WatchedFolder::Changes WatchedFolder::look() {
  Changes changes;
  std::optional<std::set<std::string>> reported = take_reports();
  if (!reported) {
    if (!settled_stamp_.empty() && settled_stamp(path_) == settled_stamp_) return changes;
    Stamps now = list();
    changes.has_only_grown = std::ranges::includes(now, files_);
    for (const auto& [path, stamp] : now) {
      if (!files_.contains(path)) changes.added.push_back(path);
    }
    files_ = std::move(now);
    // Of two files that appear during a listing, it may have only the later.
    reported = take_reports();
  }
  for (const std::string& path : reported.value_or(std::set<std::string>())) {
    const std::string stamp = is_folder(path) ? "" : file_stamp(path);
    if (stamp.empty()) {
      if (files_.erase(path) > 0) changes.has_only_grown = false;
    } else if (const auto [known, is_new] = files_.try_emplace(path, stamp); is_new) {
      changes.added.push_back(path);
    } else if (std::exchange(known->second, stamp) != stamp) {
      changes.has_only_grown = false;
    }
  }
  return changes;
}

std::optional<std::set<std::string>> WatchedFolder::take_reports() {
  std::set<std::string> paths;
  for (const FileEvent& event : read_events(reports_)) {
    if ((event.kinds & events_beyond_one_file) != 0) is_watched_ = false;
    const std::string* folder = find_in(folders_, event.watch);
    if (folder && !is_hidden_name(event.name)) paths.insert(*folder + '/' + event.name);
  }
  is_watched_ = is_watched_ && inode_of(path_) == inode_;
  if (!is_watched_) return std::nullopt;
  return paths;
}

WatchedFolder::Stamps WatchedFolder::list() {
  Stamps files;
  folders_.clear();
  settled_stamp_.clear();
  if (!is_folder(path_)) return files;
  if (!reports_.is_open()) reports_ = Descriptor(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  inode_ = inode_of(path_);
  const std::string stamp = settled_stamp(path_);
  is_watched_ = watch_and_list(path_, files);
  if (!is_watched_) settled_stamp_ = stamp;
  return files;
}

bool WatchedFolder::watch_and_list(const std::string& folder, Stamps& files) {
  const int watch = is_on_local_disk(folder)
                        ? ::inotify_add_watch(reports_.get(), folder.c_str(), watched_events)
                        : -1;
  bool is_watched = watch >= 0;
  if (is_watched) folders_[watch] = folder;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string& path = entry.path().native();
    if (is_hidden_name(entry.path().filename().native())) continue;
    if (!entry.is_directory()) {
      files.emplace(path, file_stamp(path));
    } else if (!entry.is_symlink()) {
      is_watched = watch_and_list(path, files) && is_watched;
    }
  }
  if (error) throw Error(Place{folder}, "cannot list the folder: " + error.message());
  return is_watched;
}

}  // namespace transcreate
