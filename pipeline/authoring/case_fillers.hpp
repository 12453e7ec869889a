#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "authoring/template.hpp"
#include "language/profile.hpp"
#include "model/quotation.hpp"

namespace transcreate {

/// What a case has for one slot of a template.
struct CaseFiller {
  Quotation quotation;
  /// The same with the text and span that the template's sentence needs: the fact `A black van` is
  /// `black van` after `the`. A problem goes on from "but".
  Result<Quotation> fitted;
  /// The words without their article, which may be an entity's name.
  std::string bare_words;
};

/// One for each slot that takes from the case, in the template's order. `language` is the
/// template's.
std::vector<CaseFiller> case_fillers(const Template& recipe, const Record& case_record,
                                     std::string_view language, const LanguageProfiles& profiles);

}  // namespace transcreate
