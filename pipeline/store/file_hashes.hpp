#pragma once

#include <string>

#include "store/store.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {

/// A file's size, inode and times as one text; empty if it is missing.
std::string file_stamp(const std::string& path);
/// The same, but empty while the last change is so recent that another might leave the same stamp.
std::string settled_stamp(const std::string& path);

/// The hash of a file's content; all zeros if it is missing. The store remembers it with the file's
/// stamp, but only once the file is older than a coarse clock's tick: until then a second write
/// could leave the stamp as it was.
Digest file_hash(Store& store, const std::string& path);

}  // namespace transcreate
