#pragma once

#include <string_view>

#include "language/phrases.hpp"
#include "masking/prose.hpp"

/// One word of a full name, where it stands without the others.
namespace transcreate {

/// Not an initial, a title or a `van`.
bool can_stand_for_name(std::string_view word, const LanguageProfile& profile);

/// Whether words that spell a known person's name mean that person here. `Brown paper` and `in
/// Jackson County` do not. `of_case` tells ordinary words and places from names.
bool means_person(const Prose& prose, const PhraseSpan& found, const LanguageProfile& of_case);

}  // namespace transcreate
