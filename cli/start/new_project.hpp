#pragma once

#include <map>
#include <string>
#include <string_view>

#include "transcreate/stage.hpp"

namespace transcreate::start {

/// Throws `ConfigError` for a folder, a pipe or nothing.
void require_one_file(const std::string& path);

/// The files of a project that is about to be made. Paths are those within it.
class NewProject {
 public:
  /// Throws where the folder has a project already.
  explicit NewProject(std::string folder);

  void add(const std::string& path, std::string_view bytes) { files_[path] = {std::string(bytes)}; }
  /// Returns the path of the copy.
  std::string add_copy(const std::string& original, std::string_view folder);
  void add_release_key() { add_age_key("keys/release"); }
  /// Also those for the holdout and for signing.
  void add_all_keys();

  /// Writes all of them, or none, and enters the folder. It overwrites nothing. Given the stages,
  /// it first has the workflow checked.
  void make(const StageTable* stages) const;

 private:
  struct Content {
    std::string bytes;
    bool is_secret = false;
    std::string original;  ///< The file to copy, in place of `bytes`.
  };

  void add_age_key(std::string_view stem);
  std::string inside(std::string_view path) const;
  void require_absent(std::string_view path) const;
  void write_own_files() const;

  std::string folder_;
  std::map<std::string, Content> files_;
};

}  // namespace transcreate::start
