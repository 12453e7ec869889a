#pragma once

#include <string_view>
#include <vector>

#include "language/grammar/sounds.hpp"
#include "language/profile.hpp"

/// What the text before a slot asks of the word that fills it. Each list has all that the text
/// allows, the likeliest first.
namespace transcreate {

/// The cases of a name there; none in a language without cases.
std::vector<std::string_view> cases_after(const SlotGrammar& grammar, std::string_view text);
/// The same where the text after the name is known too, which is where a postposition stands.
std::vector<std::string_view> cases_between(const SlotGrammar& grammar, std::string_view before,
                                            std::string_view following);

/// The genders and numbers of the noun that an adjective there would follow; none where there is
/// no such noun.
std::vector<Traits> nouns_before(const LanguageProfile& profile, std::string_view text);

/// `m`, `f`, `mp` or `fp`: the inflection that agrees with such a noun.
std::string_view inflection_for(Traits noun);

}  // namespace transcreate
