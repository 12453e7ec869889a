#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace transcreate {

constexpr bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_ascii_letter(char c) { return is_ascii_upper(c) || is_ascii_lower(c); }
constexpr bool is_ascii_alnum(char c) { return is_ascii_letter(c) || is_ascii_digit(c); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The lines of a text whose every line ends with `\n`.
std::vector<std::string_view> split_lines(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The whole text must be the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_double(std::string_view text);

template <class Texts>
std::string join(const Texts& texts, std::string_view separator) {
  std::size_t size = 0;
  for (const auto& text : texts) size += std::string_view(text).size() + separator.size();
  std::string out;
  out.reserve(size);
  std::string_view before;
  for (const auto& text : texts) {
    out.append(before).append(text);
    before = separator;
  }
  return out;
}

/// `a, b, c and 4 more`.
std::string join_some(const std::vector<std::string>& texts, std::size_t most = 5);
/// `1 record`, `2 records`.
std::string counted(std::size_t count, std::string_view noun);
/// The way out of an unknown name: `did you mean 'x'?`, or else the known names.
std::string suggest(std::string_view wrong, const std::vector<std::string_view>& known);

struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const {
    return std::hash<std::string_view>{}(text);
  }
};

/// A hash map that can be searched by `string_view`. Its order must never reach a result.
template <class T>
using StringMap = std::unordered_map<std::string, T, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

/// The value under `key` in any map, or null.
template <class Map, class Key>
auto* find_in(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace transcreate
