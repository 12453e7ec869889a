#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crypto/minisign.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

inline constexpr std::string_view manifest_name = "manifest.json";
inline constexpr std::string_view signature_name = "manifest.json.minisig";
inline constexpr int manifest_format = 1;

/// The file's bytes. They end with a checksum, so that damage shows in an unsigned manifest too.
std::string seal_manifest(Object manifest);
/// The manifest of a release folder, if it is there and whole.
Result<Object> read_manifest(const std::string& folder);

struct Verification {
  enum class Signature : std::uint8_t {
    absent,
    unchecked,  ///< There is one, and no key was given to check it against.
    trusted,
  };

  std::size_t files = 0;
  Signature signature = Signature::absent;
  std::vector<std::string> damage;  ///< Each as `file: cause`.
};

/// Compares a folder with its manifest. Hidden files, such as .gitattributes, are ignored.
Verification verify_release(const std::string& folder, const std::optional<VerifyingKey>& trusted);

}  // namespace transcreate
