#include "cli/keeping_old.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/console.hpp"
#include "core/file.hpp"

namespace transcreate {

void keeping_old(const std::string& path, const std::function<void()>& write) {
  if (!is_regular_file(path)) {
    write();
    return;
  }
  const std::string old = read_file(path);
  const std::filesystem::path name(path);
  std::string aside;
  for (int number = 1; aside.empty() || path_exists(aside); ++number) {
    aside = name.parent_path() /
            fmt::format(".{}.{}{}", name.stem().string(), number, name.extension().string());
  }
  write_file(aside, old, Access::owner_only);
  write();
  if (read_file(path) == old) {
    std::filesystem::remove(aside);
  } else {
    print_note(fmt::format("kept the earlier {} as {}", path, aside));
  }
}

}  // namespace transcreate
