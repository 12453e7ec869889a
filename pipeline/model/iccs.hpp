#pragma once

#include <string_view>

/// Codes of the UN's International Classification of Crime for Statistical Purposes.
namespace transcreate {

/// 2, 4, 5 or 6 digits, in one of the eleven sections.
bool is_iccs_code(std::string_view text);
/// Its prefix one level up; empty for a section or for what is no code.
std::string_view iccs_parent(std::string_view code);

}  // namespace transcreate
