#include "cli/start/new_project.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <ranges>
#include <set>

#include "cli/console.hpp"
#include "cli/git_files.hpp"
#include "cli/typed_command.hpp"
#include "core/file.hpp"
#include "crypto/age_keys.hpp"
#include "crypto/minisign.hpp"
#include "engine/workflow.hpp"
#include "store/decision_files.hpp"

namespace transcreate::start {
namespace {

namespace fs = std::filesystem;

void add_lines(const std::string& file, std::string_view lines) {
  write_file(file, (path_exists(file) ? read_file(file) + '\n' : "").append(lines));
}

void copy_file(const std::string& from, const std::string& to) {
  make_folders(folder_of(to));
  InputFile input(from);
  OutputFile output(to);
  std::string block(std::size_t{1} << 20U, '\0');
  while (const std::size_t size = input.read(block)) {
    output.write(std::string_view(block).substr(0, size));
  }
  output.commit();
}

}  // namespace

void require_one_file(const std::string& path) {
  if (is_regular_file(path)) return;
  throw ConfigError(Place{path}, path_exists(path) ? "name one file, not a folder or pipe"
                                                   : "there is no such file");
}

NewProject::NewProject(std::string folder) : folder_(std::move(folder)) {
  require_absent(workflow_file);
}

void NewProject::require_absent(std::string_view path) const {
  if (!path_exists(inside(path))) return;
  throw Error(Place{inside(path)}, "it exists, and init overwrites nothing; choose a new folder");
}

std::string NewProject::add_copy(const std::string& original, std::string_view folder) {
  require_one_file(original);
  std::string path = fmt::format("{}/{}", folder, fs::path(original).filename().string());
  std::error_code is_absent;
  if (!fs::equivalent(original, inside(path), is_absent)) files_[path] = {.original = original};
  return path;
}

void NewProject::add_age_key(std::string_view stem) {
  const AgeIdentity identity = AgeIdentity::generate();
  files_[fmt::format("{}.key", stem)] = {identity.file_text(), true};
  add(fmt::format("{}.pub", stem), identity.recipient().text() + '\n');
}

void NewProject::add_all_keys() {
  add_release_key();
  add_age_key("keys/holdout");
  const SigningKey key = SigningKey::generate();
  files_["keys/signing.key"] = {key.file_text(), true};
  add("keys/signing.pub", key.verifying_key().file_text());
}

std::string NewProject::inside(std::string_view path) const {
  return fmt::format("{}/{}", folder_, path);
}

void NewProject::write_own_files() const {
  for (const auto& [path, content] : files_) {
    if (content.original.empty()) {
      write_file(inside(path), content.bytes,
                 content.is_secret ? Access::owner_only : Access::shared);
    } else {
      copy_file(content.original, inside(path));
    }
  }
}

void NewProject::make(const StageTable* stages) const {
  std::set<fs::path> new_paths;  // Each folder comes before what is in it.
  for (const std::string& path : std::views::keys(files_)) {
    require_absent(path);
    for (fs::path made = fs::absolute(inside(path)); !path_exists(made);
         made = made.parent_path()) {
      new_paths.insert(made);
    }
  }
  try {
    write_own_files();
    if (!enter_project(folder_)) throw_system_error(folder_, "enter it");
    if (stages) {
      const auto workflow = Workflow::load(*stages, Notices(print_note));
      workflow->build(workflow->all_positions());
    }
  } catch (const Error&) {
    std::error_code ignored;
    for (const fs::path& path : std::views::reverse(new_paths)) fs::remove(path, ignored);
    print_note("No project was made.");
    throw;
  }
  add_lines(".gitignore", git_ignore_lines);
  add_lines(".gitattributes", git_attribute_lines);
  // Git carries no empty folder, and a missing one would be taken for lost.
  write_file(fmt::format("{}/.gitkeep", decisions_folder), "");
}

}  // namespace transcreate::start
