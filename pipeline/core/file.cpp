#include "core/file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <glob.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "transcreate/error.hpp"

namespace transcreate {
namespace {

namespace fs = std::filesystem;

std::string temporary_name(const std::string& path) {
  return fmt::format("{}/.{}.{}.tmp", folder_of(path), fs::path(path).filename().string(),
                     ::getpid());
}

bool is_clutter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with("~$");
}

void add_files(const std::string& path, std::vector<std::string>& files) {
  if (!is_folder(path)) {
    files.push_back(path);
    return;
  }
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    const bool could_loop = entry.is_symlink() && entry.is_directory();
    if (!is_clutter(entry.path()) && !could_loop) add_files(entry.path().string(), files);
  }
  if (error) throw Error(Place{path}, "cannot list the folder: " + error.message());
}

}  // namespace

void throw_system_error(std::string_view path, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  throw Error(fmt::format("{}: cannot {}: {}", path, action, cause));
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  close();
  number_ = std::exchange(other.number_, -1);
  return *this;
}

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

std::string ByteSource::read_rest() {
  std::string bytes;
  std::size_t filled = 0;
  while (filled == bytes.size()) {
    bytes.resize(std::max<std::size_t>(8192, 2 * filled));
    filled += read(std::span(bytes).subspan(filled));
  }
  bytes.resize(filled);
  return bytes;
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!descriptor_.is_open()) throw_system_error(name_, "open");
}

std::size_t InputFile::read(std::span<char> buffer) {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const ssize_t count = ::read(descriptor_.get(), buffer.data() + filled, buffer.size() - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw_system_error(name_, "read");
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  return filled;
}

std::size_t StringSource::read(std::span<char> buffer) {
  const std::size_t count = rest_.copy(buffer.data(), buffer.size());
  rest_.remove_prefix(count);
  return count;
}

void StandardOutput::write(std::string_view bytes) {
  write_all(STDOUT_FILENO, bytes, "standard output");
}

OutputFile::OutputFile(std::string path, Access access) : path_(std::move(path)) {
  struct stat existing{};
  direct_ = ::stat(path_.c_str(), &existing) == 0 && !S_ISREG(existing.st_mode);
  if (direct_) {
    descriptor_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    // Replace what a link points to, not the link.
    if (fs::is_symlink(path_)) path_ = fs::weakly_canonical(path_).string();
    const mode_t mode = access == Access::owner_only ? 0600 : 0666;
    // A file with no name leaves nothing behind when the process is killed.
    if (path_exists("/proc/self/fd")) {
      descriptor_ =
          Descriptor(::open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
    }
    if (!descriptor_.is_open()) {
      temporary_ = temporary_name(path_);
      ::unlink(temporary_.c_str());
      descriptor_ =
          Descriptor(::open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
    }
  }
  if (!descriptor_.is_open()) throw_system_error(path_, "create");
}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) { write_all(descriptor_.get(), bytes, path_); }

void OutputFile::commit() {
  if (direct_) return;
  if (::fsync(descriptor_.get()) != 0) throw_system_error(path_, "write");
  if (temporary_.empty()) {
    temporary_ = temporary_name(path_);
    ::unlink(temporary_.c_str());
    const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor_.get());
    if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      throw_system_error(path_, "create");
    }
  }
  if (std::rename(temporary_.c_str(), path_.c_str()) != 0) throw_system_error(path_, "replace");
  temporary_.clear();
}

std::string read_file(const std::string& path) { return InputFile(path).read_rest(); }

std::string folder_of(const std::string& path) {
  const fs::path parent = fs::path(path).parent_path();
  return parent.empty() ? "." : parent.string();
}

void write_file(const std::string& path, std::string_view bytes, Access access) {
  make_folders(folder_of(path));
  OutputFile file(path, access);
  file.write(bytes);
  file.commit();
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) throw_system_error(name, "write");
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void make_folders(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw Error(Place{path}, "cannot create the folder: " + error.message());
}

Descriptor lock_folder(const std::string& path) {
  Descriptor lock(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock.is_open()) throw_system_error(path, "open");
  // A wait that is cut short means that another process does hold the folder.
  const bool is_interrupted = ::flock(lock.get(), LOCK_EX) != 0 && errno == EINTR;
  if (is_interrupted) throw_system_error(path, "lock");
  return lock;
}

bool path_exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_regular_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::vector<std::string> expand_path(const std::string& pattern) {
  std::vector<std::string> matches;
  if (path_exists(pattern)) {
    matches.push_back(pattern);
  } else {
    glob_t found{};
    if (::glob(pattern.c_str(), GLOB_NOSORT | GLOB_BRACE, nullptr, &found) == 0) {
      matches.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
      std::erase_if(matches, [](const std::string& path) { return is_clutter(path); });
    }
    ::globfree(&found);
  }
  std::vector<std::string> files;
  for (const std::string& match : matches) add_files(match, files);
  std::ranges::sort(files);
  return files;
}

}  // namespace transcreate
