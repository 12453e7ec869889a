#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/setting.hpp"

namespace transcreate {

/// What a word beside a slot can depend on, a bit each: gender, number, and a profile's sounds.
using Traits = std::uint32_t;

namespace trait {
constexpr Traits masculine = 1U << 0U;
constexpr Traits feminine = 1U << 1U;
constexpr Traits neuter = 1U << 2U;
constexpr Traits singular = 1U << 3U;
constexpr Traits plural = 1U << 4U;
constexpr Traits definite = 1U << 5U;  ///< The name takes the definite article.
constexpr Traits person = 1U << 6U;    ///< Russian declines a person otherwise than a place.
constexpr Traits place = 1U << 7U;
constexpr Traits first_sound = 1U << 8U;
constexpr Traits gender = masculine | feminine | neuter;
constexpr Traits number = singular | plural;
}  // namespace trait

/// `gender` is `m`, `f` or `n`, or empty where it is not known.
Traits traits_of(std::string_view gender, bool plural);

/// How one end of a filler sounds: the `starts` or `ends` of a profile's grammar.
class Sounds {
 public:
  /// `rules` may be null.
  explicit Sounds(const Setting* rules);

  /// The first `read` rule that matches respells the text; then every sound that matches holds.
  Traits of(std::string_view text) const;
  /// Traits named by words such as `f plural vowel`. `blamed` fails for an unknown one.
  Traits parse(std::string_view words, const Setting& blamed) const;

 private:
  class Patterns;

  std::shared_ptr<const Patterns> spellings_;
  std::vector<std::string> readings_;
  std::shared_ptr<const Patterns> sounds_;
  std::vector<std::string> names_;
};

/// Without the quotes and brackets that open it.
std::string_view spoken_start(std::string_view text);
/// Without closing punctuation, and without a remark in brackets, which a particle passes over.
std::string_view spoken_end(std::string_view text);
bool is_quote_or_bracket(char32_t code_point);

}  // namespace transcreate
