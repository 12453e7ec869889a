#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace transcreate::testing {

std::string source_path(std::string_view relative = {});
std::string build_path(std::string_view relative = {});
/// A path in ../shared/data, or in TRANSCREATE_DATA where that is set.
std::string data_path(std::string_view relative = {});
bool has_shared_data();
/// Whether the program was built with AddressSanitizer.
bool is_sanitized();

/// A new folder that is removed with all it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch();

  std::string path(std::string_view relative = {}) const;
  /// Returns the file's full path.
  std::string write(std::string_view relative, std::string_view bytes) const;
  std::string read(std::string_view relative) const;
  /// Replaces text that must be in the file.
  void edit(std::string_view relative, std::string_view from, std::string_view to) const;

 private:
  std::string root_;
};

}  // namespace transcreate::testing

#define SKIP_WITHOUT_SHARED_DATA()                \
  if (!::transcreate::testing::has_shared_data()) \
  GTEST_SKIP() << "needs the public test data in ../shared/data"
