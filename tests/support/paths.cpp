#include "support/paths.hpp"

#include <cstdlib>
#include <filesystem>

#include "core/file.hpp"
#include "core/process.hpp"
#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

std::string under(const std::string& root, std::string_view relative) {
  return relative.empty() ? root : root + '/' + std::string(relative);
}

}  // namespace

std::string source_path(std::string_view relative) {
  return under(TRANSCREATE_SOURCE_DIR, relative);
}

std::string build_path(std::string_view relative) { return under(TRANSCREATE_BUILD_DIR, relative); }

std::string data_path(std::string_view relative) {
  const std::string chosen = environment_variable("TRANSCREATE_DATA");
  return under(chosen.empty() ? source_path("../shared/data") : chosen, relative);
}

bool is_sanitized() { return TRANSCREATE_SANITIZE != 0; }

bool has_shared_data() { return is_folder(data_path()); }

Scratch::Scratch() : root_((std::filesystem::temp_directory_path() / "transcreate-XXXXXX")) {
  if (!::mkdtemp(root_.data())) throw_system_error(root_, "create");
  // Reports show the folder's name, where random letters could spell what a test looks for.
  root_ += "/scratch";
  std::filesystem::create_directory(root_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(std::filesystem::path(root_).parent_path(), ignored);
}

std::string Scratch::path(std::string_view relative) const { return under(root_, relative); }

std::string Scratch::write(std::string_view relative, std::string_view bytes) const {
  write_file(path(relative), bytes);
  return path(relative);
}

std::string Scratch::read(std::string_view relative) const { return read_file(path(relative)); }

void Scratch::edit(std::string_view relative, std::string_view from, std::string_view to) const {
  const std::string before = read(relative);
  if (before.find(from) == std::string::npos) {
    throw Error(Place{path(relative)}, "does not hold " + std::string(from));
  }
  write(relative, replace_all(before, from, to));
}

}  // namespace transcreate::testing
