#include "store/file_hashes.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <ctime>

#include "crypto/sha256.hpp"

namespace transcreate {
namespace {

/// FAT keeps times to two seconds.
constexpr std::time_t settling_seconds = 3;

std::string stamp_of(const struct stat& file) {
  return fmt::format("{} {} {}.{} {}.{}", file.st_ino, file.st_size, file.st_mtim.tv_sec,
                     file.st_mtim.tv_nsec, file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

bool has_settled(const struct stat& file) {
  return std::time(nullptr) - std::max(file.st_mtim.tv_sec, file.st_ctim.tv_sec) >=
         settling_seconds;
}

}  // namespace

std::string file_stamp(const std::string& path) {
  struct stat file{};
  return ::stat(path.c_str(), &file) == 0 ? stamp_of(file) : "";
}

std::string settled_stamp(const std::string& path) {
  struct stat file{};
  return ::stat(path.c_str(), &file) == 0 && has_settled(file) ? stamp_of(file) : "";
}

Digest file_hash(Store& store, const std::string& path) {
  struct stat file{};
  if (::stat(path.c_str(), &file) != 0) return {};
  const std::string stamp = stamp_of(file);
  if (Statement known(store.database(), "SELECT hash FROM file_stamps WHERE path = ? AND stamp = ?",
                      path, stamp);
      known.next()) {
    return known.digest(0);
  }
  const bool is_settled = has_settled(file);
  const Digest hash = sha256_of_file(path);
  if (store.is_writable() && is_settled) {
    Statement(store.database(), "INSERT OR REPLACE INTO file_stamps VALUES (?, ?, ?)", path, stamp,
              hash)
        .run();
  }
  return hash;
}

}  // namespace transcreate
