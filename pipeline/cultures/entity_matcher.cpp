#include "cultures/entity_matcher.hpp"

#include <algorithm>
#include <tuple>

#include "text/composed_text.hpp"

namespace transcreate {

namespace {

/// Noting a lookup asks for its fingerprint at once, which would search the text a second time.
struct LatestSearch {
  const EntityMatcher* matcher = nullptr;  ///< Null but while the lookup is noted.
  std::string key;
  std::vector<EntityMatch> found;
};
thread_local LatestSearch latest_search;

Digest hash_matches(const std::vector<EntityMatch>& matches) {
  KeyHasher hasher("names");
  for (const EntityMatch& match : matches) hash_match(hasher, match);
  return hasher.finish();
}

}  // namespace

EntityMatcher::EntityMatcher(const Packs& packs, const LanguageProfiles& profiles)
    : profiles_(profiles) {
  static SharedValues<Phrases<Name>> made;
  names_ = made.get(KeyHasher("names").add(packs.files_hash()).add(profiles.files_hash()).finish(),
                    [&] { return std::make_shared<Phrases<Name>>(names_in(packs)); });
}

Phrases<EntityMatcher::Name> EntityMatcher::names_in(const Packs& packs) const {
  Phrases<Name> names;
  for (const Pack& pack : packs.all()) {
    for (const Entity& entity : pack.entities) {
      for (const Naming& naming : entity.namings) {
        for (const std::string& spelling : naming.names) add({spelling, &entity, &naming}, names);
      }
    }
    for (const std::string& spelling : pack.ignored) names.add(spelling, {spelling});
  }
  return names;
}

void EntityMatcher::add(const Name& name, Phrases<Name>& names) const {
  names.add(name.spelling, name);
  // No profile need be read for the many names that no prefix can change.
  if (script_of(code_point_at(name.spelling, 0)) == Script::latin) return;
  for (const auto& [after, start, becomes] : profiles_.of(name.naming->language).names.elisions) {
    if (!name.spelling.starts_with(start)) continue;
    names.add(becomes + std::string(name.spelling.substr(start.size())),
              {name.spelling, name.entity, name.naming, after});
  }
}

std::vector<EntityMatch> EntityMatcher::find(std::string_view text, std::string_view language,
                                             std::string_view culture, Reads& reads) const {
  LatestSearch& search_now = latest_search;
  search_now.key.assign(language).append(1, '\n').append(culture).append(1, '\n').append(text);
  search_now.found = search({text, language, culture});
  search_now.matcher = this;
  reads.note(*this, search_now.key);
  search_now.matcher = nullptr;
  return std::move(search_now.found);
}

Digest EntityMatcher::fingerprint(std::string_view key) const {
  if (latest_search.matcher == this && latest_search.key == key) {
    return hash_matches(latest_search.found);
  }
  const std::size_t first = key.find('\n');
  const std::size_t second = key.find('\n', first + 1);
  return hash_matches(search(
      {key.substr(second + 1), key.substr(0, first), key.substr(first + 1, second - first - 1)}));
}

void hash_match(KeyHasher& hasher, const EntityMatch& match) {
  const auto& [span, entity, naming] = match;
  hasher.add(span.begin).add(span.end).add(entity->culture).add(entity->key).add(entity->type);
  hasher.add(entity->shared ? "shared" : "").add(naming->form);
  // These decide which role a mask records.
  const Naming* name = entity->naming(naming->language);
  if (!name || !name->article) return;
  hasher.add(*name->article ? "the" : "no article");
  for (const Naming& other : entity->namings) {
    if (other.language == naming->language) hasher.add(other.form).add(join(other.names, "\n"));
  }
}

std::vector<EntityMatch> EntityMatcher::search(const Query& query) const {
  const ComposedText composed(query.text);
  std::vector<EntityMatch> found = match({composed.text(), query.language, query.culture}).entities;
  for (EntityMatch& one : found) one.span = composed.in_original(one.span);
  return found;
}

PackMatches EntityMatcher::match(const Query& query) const {
  const auto choose = [&](const PhraseSpan& found, std::span<const Name> names) {
    return best_name(names, found, query);
  };
  PackMatches matches;
  for (const auto& [found, name] : names_->find({query.text, profiles_}, choose)) {
    const Fit fit = fit_of(*name, found, query.text);
    if (fit == Fit::entity) matches.entities.push_back({found.whole, name->entity, name->naming});
    if (fit == Fit::ignored) matches.ignored.push_back(found.whole);
    if (fit == Fit::loosely_ignored) matches.loosely_ignored.push_back(found.whole);
    if (fit == Fit::uncapitalized) matches.uncapitalized.push_back({found, name->spelling});
  }
  return matches;
}

EntityMatcher::Fit EntityMatcher::fit_of(const Name& name, const PhraseSpan& found,
                                         std::string_view text) {
  // Ignoring `PDF` covers `pdf`, but ignoring `turkey` does not cover `Turkey`.
  if (!name.entity) {
    if (!keeps_capitals(found.spelled, name.spelling)) return Fit::none;
    return keeps_capitals(name.spelling, found.spelled) ? Fit::ignored : Fit::loosely_ignored;
  }
  if (!name.only_after.empty()) {
    return text.substr(0, found.whole.begin).ends_with(name.only_after) ? Fit::entity : Fit::none;
  }
  const bool is_named = !is_one_word(name.spelling) || keeps_capitals(name.spelling, found.spelled);
  return is_named ? Fit::entity : Fit::uncapitalized;
}

const EntityMatcher::Name* EntityMatcher::best_name(std::span<const Name> names,
                                                    const PhraseSpan& found, const Query& query) {
  const auto merit = [&](const Name& name) {
    const Fit fit = fit_of(name, found, query.text);
    if (fit != Fit::entity) return std::tuple(fit, false, false, false, false);
    return std::tuple(fit, name.entity->culture == query.culture,
                      name.naming->language == query.language, name.naming->form.empty(),
                      name.spelling == found.spelled);
  };
  const Name& best = *std::ranges::max_element(names, {}, merit);
  return fit_of(best, found, query.text) == Fit::none ? nullptr : &best;
}

}  // namespace transcreate
