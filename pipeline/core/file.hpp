#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "transcreate/lookup.hpp"

/// Files by descriptor, so that every failure is an `Error` with the path and the system's cause.
namespace transcreate {

/// Throws `Error`: `path: cannot ACTION: cause`, from `errno`.
[[noreturn]] void throw_system_error(std::string_view path, std::string_view action);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor() { close(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_;
};

class ByteSource : public Interface {
 public:
  /// Fills the buffer unless the data ends first; returns the bytes read.
  virtual std::size_t read(std::span<char> buffer) = 0;
  std::string read_rest();
};

class ByteSink : public Interface {
 public:
  virtual void write(std::string_view bytes) = 0;
};

class InputFile final : public ByteSource {
 public:
  /// `-` is standard input.
  explicit InputFile(const std::string& path);
  std::size_t read(std::span<char> buffer) override;
  /// The path as messages show it.
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  Descriptor descriptor_;
};

/// Reads bytes that the caller keeps alive.
class StringSource final : public ByteSource {
 public:
  explicit StringSource(std::string_view bytes) : rest_(bytes) {}
  std::size_t read(std::span<char> buffer) override;

 private:
  std::string_view rest_;
};

struct StringSink final : ByteSink {
  void write(std::string_view more) override { bytes += more; }
  std::string bytes;
};

class StandardOutput final : public ByteSink {
 public:
  void write(std::string_view bytes) override;
};

enum class Access : bool { shared, owner_only };

/// Appears under its name whole, on `commit`, or not at all. A path that is no regular file, such
/// as /dev/null or a pipe, is written directly.
class OutputFile final : public ByteSink {
 public:
  explicit OutputFile(std::string path, Access access = Access::shared);
  OutputFile(const OutputFile&) = delete;
  OutputFile(OutputFile&&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  OutputFile& operator=(OutputFile&&) = delete;
  ~OutputFile() override;

  void write(std::string_view bytes) override;
  void commit();

 private:
  std::string path_;
  std::string temporary_;  // Empty while the file has no name, and after the commit.
  Descriptor descriptor_;
  bool direct_ = false;
};

std::string read_file(const std::string& path);
/// Replaces the file atomically, making its folder if need be.
void write_file(const std::string& path, std::string_view bytes, Access access = Access::shared);
void write_all(int descriptor, std::string_view bytes, std::string_view name);
std::string folder_of(const std::string& path);
void make_folders(const std::string& path);
/// Waits until no other process holds the folder, and holds it while the result lives. Some network
/// file systems cannot lock a folder; there it goes on without the lock.
Descriptor lock_folder(const std::string& path);
bool path_exists(const std::string& path);
bool is_folder(const std::string& path);
bool is_regular_file(const std::string& path);

/// The files that a path, a folder or a glob names, sorted. Folders are searched to any depth,
/// leaving out hidden files and the lock files of office programs.
std::vector<std::string> expand_path(const std::string& pattern);

}  // namespace transcreate
