#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "transcreate/notices.hpp"

namespace transcreate {

struct MemoryLanguages {
  std::string from;
  std::string to;
};

/// One translation, in one direction only: read backwards, a memory would "check" its own
/// translations and never find a fault.
struct MemoryUnit {
  std::string from;
  std::string to;
  std::string source;
  std::string target;
  std::size_t line = 0;
  bool may_repeat = false;  ///< If another unit has this source, the first wins without an error.
};

/// Reads a table whose languages are in its header (`en`, `ko`), in `given` or in its name
/// (`en-ko.tsv`). Other columns, such as `note`, are ignored. A `.tmx` file is read from its
/// source language, or from `given.from`.
std::vector<MemoryUnit> read_memory_file(const std::string& path, const MemoryLanguages& given,
                                         Notices& notices);

}  // namespace transcreate
