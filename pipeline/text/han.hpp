#pragma once

#include <string>
#include <string_view>

namespace transcreate {

/// Chinese text in the characters that the language's variety writes, Simplified or Traditional.
std::string in_han_of(std::string_view language, std::string_view text);
/// Whether the text is in Simplified characters where the tag means Traditional ones, or the other
/// way round. Never for plain `zh`, which may be either, nor for another language.
bool is_in_other_han(std::string_view language, std::string_view text);
/// What to say of such a translation.
std::string other_han_message(std::string_view language);

}  // namespace transcreate
