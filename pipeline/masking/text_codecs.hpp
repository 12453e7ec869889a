#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "masking/obfuscation.hpp"

namespace transcreate {

struct EncodedText {
  std::string text;
  /// Positions, in code points and rising, of characters that looked encoded to begin with: a
  /// full-width letter, a loose jamo. Decoding leaves them alone.
  std::vector<std::size_t> kept;
};

/// For every scheme but `mask`.
EncodedText encode_text(std::string_view text, Scheme scheme);
std::optional<std::string> decode_text(const EncodedText& encoded, Scheme scheme);

}  // namespace transcreate
