#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct UConverter;

namespace transcreate {

using Decoder = std::unique_ptr<UConverter, void (*)(UConverter*)>;

/// A decoder that stops at the first bad byte; null for an unknown name. Names such as `cp949`,
/// `euc-kr`, `gbk` and `latin1` give the Windows superset that files with those labels are in.
Decoder open_decoder(std::string_view encoding);

/// The encoding that a byte-order mark at the start of `bytes` announces.
std::optional<std::string_view> marked_encoding(std::string_view bytes);
/// What ICU's detector takes these bytes for; none where it is unsure.
std::optional<std::string> detect_encoding(std::string_view bytes);

}  // namespace transcreate
