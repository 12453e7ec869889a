#pragma once

#include <string>
#include <vector>

#include "formats/table.hpp"
#include "transcreate/notices.hpp"

/// For tests that do not look at notices.
namespace transcreate::testing {

/// Packs, profiles, a taxonomy and the like.
template <class Loaded>
Loaded load(const std::vector<std::string>& files = {}) {
  Notices unheard;
  return Loaded(files, unheard);
}

inline SmallTable load_table(const std::string& path) {
  Notices unheard;
  return read_small_table(path, unheard);
}

}  // namespace transcreate::testing
