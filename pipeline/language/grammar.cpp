#include "language/grammar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/grammar/fitting.hpp"
#include "language/profile.hpp"

namespace transcreate {

Traits Fitting::agreement() const {
  Traits traits = filler.plural ? trait::plural : trait::singular;
  if (filler.gender == "m") traits |= trait::masculine;
  if (filler.gender == "f") traits |= trait::feminine;
  if (filler.gender == "n") traits |= trait::neuter;
  return traits;
}

std::string_view Fitting::choose_by_gender(const std::vector<std::string_view>& choices) const {
  if (choices.size() > 1 && filler.gender.empty()) warn_of_no_gender(choices.front());
  std::size_t index = filler.gender == "f" ? 1 : 0;
  if (choices.size() == 3 && filler.gender == "n") index = 2;
  if (choices.size() == 4 && filler.plural) index += 2;
  return choices[std::min(index, choices.size() - 1)];
}

void Fitting::warn_of_no_gender(std::string_view written) const {
  warnings.push_back(
      fmt::format("'{}' has no gender, so '{}' is a guess; give it a `gender` in its pack",
                  filler.text, written));
}

void append_filler(const LanguageProfile& profile, const Filler& filler, SlotWords words,
                   Refit refit, std::string& text, std::string_view& following,
                   std::vector<std::string>& warnings) {
  const Fitting fitting{*profile.grammar, filler, text, warnings};
  const bool refits = refit == Refit::yes && !filler.text.empty();
  if (!words.before.empty()) {
    append_article(fitting, words.before);
  } else if (refits && !fitting.grammar.articles.empty()) {
    refit_article(fitting);
  }
  text += filler.text;
  if (!words.after.empty()) {
    append_particle(fitting, words.after);
  } else if (refits && !fitting.grammar.particles.empty()) {
    refit_particle(fitting, following);
  }
}

}  // namespace transcreate
