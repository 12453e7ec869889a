#include "translation/varieties.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "text/language.hpp"
#include "text/script.hpp"

namespace transcreate {
namespace {

std::string sharing_message(const Pair& kept, const Pair& renamed, std::string_view outcome) {
  return fmt::format(
      "{0} and {1} share the language {2}, so {3}; write {1} as {4} to give it texts of its own",
      kept.name(), renamed.name(), kept.language, outcome,
      Pair{renamed.variety(), renamed.culture}.name());
}

void check_against_source(const Pair& source, const Pair& pair, Notices& notices) {
  if (written_standard(source.variety()) == written_standard(pair.variety())) return;
  notices.add(sharing_message(source, pair, "both keep the wording of the originals"));
}

void check_two_targets(Pair kept, Pair renamed, const Matrix& matrix, Notices& notices) {
  if (matrix.is_per_pair()) {
    notices.add(sharing_message(kept, renamed, "both get the translation made for the first"));
    return;
  }
  if (renamed.culture == region_of_language(renamed.language)) std::swap(kept, renamed);
  notices.add(sharing_message(kept, renamed, "both get one translation, made for neither region"));
}

}  // namespace

const Variety& Varieties::of_target(std::string_view language) const {
  return known_.get(language, [&] { return Variety(language, matrix_.variety(language)); });
}

const Variety& Varieties::of_source(std::string_view language, const Pair& source) const {
  const Pair pair = source.or_else(matrix_.source());
  if (pair.language != language) return of_target(language);
  return known_.get(pair.language + ' ' + pair.culture,
                    [&] { return Variety(language, pair.variety()); });
}

void Varieties::mention_shared_languages(Notices& notices) const {
  std::vector<Pair> earlier;
  for (const Pair& pair : matrix_.pairs()) {
    if (pair.variety() == pair.language) continue;
    if (matrix_.declares_source() && pair.language == matrix_.source().language) {
      check_against_source(matrix_.source(), pair, notices);
      continue;
    }
    const auto first = std::ranges::find(earlier, pair.language, &Pair::language);
    if (first != earlier.end()) check_two_targets(*first, pair, matrix_, notices);
    earlier.push_back(pair);
  }
}

void Varieties::mention_unasked(const Providers& providers, Notices& notices) const {
  const std::string& from = matrix_.source().language;
  for (const Pair& pair : matrix_.pairs()) {
    const Variety& to = of_target(pair.language);
    if (to.language == from || to.is_major || to.tag == to.language) continue;
    const bool is_off_centre = parts_of(to.tag).region != region_of_language(to.language);
    const auto able = std::ranges::find_if(providers, [&](const NamedProvider& named) {
      const Provider& provider = *named.provider;
      return provider.follows_instructions()
                 ? is_off_centre
                 : provider.route(from, to.tag) != provider.route(from, to.language);
    });
    if (able == providers.end()) continue;
    notices.add(fmt::format(
        "{} is asked for plain {} and not for {}; set 'varieties: all' in translate to change "
        "that, which repeats those calls",
        able->name, english_name_of(to.language), to.tag));
  }
}

}  // namespace transcreate
