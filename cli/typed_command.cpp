#include "cli/typed_command.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "core/file.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

/// From where the program was started.
std::filesystem::path& entered_folder() {
  static std::filesystem::path folder;
  return folder;
}

std::string as_shell_word(const std::string& text) {
  const auto is_plain = [](char c) {
    return is_ascii_alnum(c) || !is_ascii(c) ||
           std::string_view("/._-").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(text, is_plain) ? text : '\'' + replace_all(text, "'", "'\\''") + '\'';
}

}  // namespace

bool enter_project(const std::string& folder) {
  if (::chdir(folder.c_str()) != 0) return false;
  if (folder != ".") entered_folder() /= folder;
  return true;
}

std::string typed_command(std::string_view arguments) {
  const std::string folder = entered_folder();
  return fmt::format("transcreate {}{}", folder.empty() ? "" : "-C " + as_shell_word(folder) + ' ',
                     arguments);
}

std::string name_sheet_command() {
  std::string path = "names.xlsx";
  for (int number = 2; path_exists(path); ++number) path = fmt::format("names-{}.xlsx", number);
  return typed_command("entities export --suggest " + path);
}

}  // namespace transcreate
