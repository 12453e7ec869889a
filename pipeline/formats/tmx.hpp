#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "text/unicode.hpp"

/// TMX 1.4, the exchange format of translation memories.
namespace transcreate {

/// An inline code that was read.
struct TmxCode {
  /// Where its text stands in the variant's. Empty where the file lacks it, as Trados's files do.
  Span span;
  bool is_paired = false;  ///< Whether it starts or ends a stretch of the text.
  std::string pair;        ///< What a start and its end have in common.
};

struct TmxVariant {
  std::string language;
  std::string text;
  std::vector<TmxCode> codes;
  std::size_t line = 0;  ///< Where it was read.

  bool operator==(const TmxVariant& other) const {
    return language == other.language && text == other.text;
  }
};

struct TmxUnit {
  std::vector<TmxVariant> variants;  ///< The source first.
  std::string note;
  std::string author;
  bool operator==(const TmxUnit&) const = default;
};

/// An inline code gives the text that it stands for, so `<ph>{agency}</ph>` reads as `{agency}`.
std::vector<TmxUnit> read_tmx(Input& input);
std::vector<TmxUnit> read_tmx(const std::string& path);
/// A whole document.
std::string write_tmx(std::span<const TmxUnit> units);

}  // namespace transcreate
