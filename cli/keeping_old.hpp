#pragma once

#include <functional>
#include <string>

namespace transcreate {

/// Calls `write`, and keeps what was at the path under a hidden name beside it, since a file that
/// is written over may hold work that was not imported yet.
void keeping_old(const std::string& path, const std::function<void()>& write);

}  // namespace transcreate
