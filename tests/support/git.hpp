#pragma once

#include <stdexcept>
#include <string>

#include "support/program.hpp"

namespace transcreate::testing {

/// Runs git in the folder, with line ends converted as on Windows. Throws unless it succeeds.
inline std::string git(const Scratch& folder, const Arguments& arguments) {
  Arguments all{"env", "GIT_CONFIG_GLOBAL=/dev/null", "git", "-C", folder.path()};
  for (const char* setting : {"user.name=A", "user.email=a@example.org", "core.autocrlf=true"}) {
    all.insert(all.end(), {"-c", setting});
  }
  all.insert(all.end(), arguments.begin(), arguments.end());
  const ProcessResult result = run_process(all);
  if (result.status != 0) throw std::runtime_error(result.output + result.errors);
  return result.output;
}

inline void commit_all(const Scratch& folder) {
  git(folder, {"add", "--all"});
  git(folder, {"commit", "--message", "Work"});
}

}  // namespace transcreate::testing
