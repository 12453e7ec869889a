#pragma once

#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

struct LeftoverUnit {
  Span span;
  bool is_money = false;
};

/// Amounts in the source culture's currency or units, where the target culture has others.
std::vector<LeftoverUnit> find_leftover_units(std::string_view text, const LanguageProfile& profile,
                                              std::string_view source_culture,
                                              std::string_view target_culture);

}  // namespace transcreate
