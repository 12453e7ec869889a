#include "model/iccs.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {

bool is_iccs_code(std::string_view text) {
  const bool right_length = text.size() == 2 || (text.size() >= 4 && text.size() <= 6);
  const std::string_view section = text.substr(0, 2);
  return right_length && std::ranges::all_of(text, is_ascii_digit) && section >= "01" &&
         section <= "11";
}

std::string_view iccs_parent(std::string_view code) {
  if (!is_iccs_code(code) || code.size() == 2) return {};
  return code.substr(0, code.size() == 4 ? 2 : code.size() - 1);
}

}  // namespace transcreate
