#pragma once

#include <functional>
#include <optional>
#include <string>

#include "crypto/age_keys.hpp"
#include "crypto/minisign.hpp"
#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

using PayloadVisitor = std::function<void(Record record, const Place& place)>;

/// Verifies the folder of one part of a release, then visits its records as they were released.
/// The plain text never reaches the disk. Returns the manifest. Throws `Error` for any damage, and
/// where no key fits. With no key at all, a canary XOR copy is read if there is one. With
/// `trusted`, the manifest must have that key's signature.
Object read_release(const std::string& folder, const AgeKeyring& keys, const PayloadVisitor& visit,
                    const std::optional<VerifyingKey>& trusted = std::nullopt);

/// The folder of the release that this file is the manifest or a payload of, whole or damaged; none
/// for any other file.
std::optional<std::string> release_holding(const std::string& path);

}  // namespace transcreate
