#pragma once

#include <functional>
#include <string>

#include "crypto/age_keys.hpp"
#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

using PayloadVisitor = std::function<void(Record record, const Place& place)>;

/// Verifies the folder of one part of a release, then visits its records as they were released.
/// The plain text never reaches the disk. Returns the manifest. Throws `Error` for any damage, and
/// where no key fits.
Object read_release(const std::string& folder, const AgeKeyring& keys, const PayloadVisitor& visit);

}  // namespace transcreate
