#pragma once

#include <cstddef>
#include <string>

#include "transcreate/error.hpp"

/// What the readers of outside files refuse, so that a damaged file cannot exhaust memory.
/// docs/input.md states these, so change it with them.
namespace transcreate::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t field_bytes = 16 * mebibyte;
inline constexpr std::size_t record_bytes = 64 * mebibyte;
/// Parsed, a JSON value takes about 70 bytes, however short its text.
inline constexpr std::size_t record_values = 4'000'000;
inline constexpr std::size_t columns = 16384;
inline constexpr std::size_t xml_depth = 256;
/// Files that are held whole: YAML, side tables, workbooks and a workbook's shared strings.
inline constexpr std::size_t whole_file_bytes = 512 * mebibyte;

/// Compressed data may unpack to `unpacked_allowance` plus `unpacked_ratio` times its own size.
inline constexpr std::size_t unpacked_allowance = 128 * mebibyte;
inline constexpr std::size_t unpacked_ratio = 200;

constexpr bool unpacks_too_far(std::size_t packed, std::size_t unpacked) {
  return unpacked > unpacked_allowance && (unpacked - unpacked_allowance) / unpacked_ratio > packed;
}

}  // namespace transcreate::limits

namespace transcreate {

/// Each throws an `Error` that states the limit and the way out.
[[noreturn]] void refuse_long_field(const Place& place);
[[noreturn]] void refuse_long_record(const Place& place);
[[noreturn]] void refuse_wide_row(const Place& place);
[[noreturn]] void refuse_whole_file(const std::string& name);
[[noreturn]] void refuse_unpacked_size(const std::string& name);

}  // namespace transcreate
