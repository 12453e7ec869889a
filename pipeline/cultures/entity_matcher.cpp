#include "cultures/entity_matcher.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "language/word_edges.hpp"

namespace transcreate {
namespace {

char32_t fold(char32_t c) {
  if (c < 0x80) return is_ascii_upper(static_cast<char>(c)) ? c + ('a' - 'A') : c;
  if (c == U'’') return '\'';
  if (c == U'\u00A0') return ' ';
  return static_cast<char32_t>(u_foldCase(static_cast<UChar32>(c), U_FOLD_CASE_DEFAULT));
}

/// Every capital of a one-word name must be there; a longer name may be in any case.
bool keeps_its_capitals(std::string_view name, std::string_view found) {
  if (name == found || name.find(' ') != std::string_view::npos) return true;
  return std::ranges::equal(
      to_code_points(name), to_code_points(found),
      [](char32_t wanted, char32_t seen) { return !is_upper(wanted) || is_upper(seen); });
}

}  // namespace

EntityMatcher::EntityMatcher(const Packs& packs, const LanguageProfiles& profiles)
    : profiles_(profiles) {
  for (const Pack& pack : packs.all()) {
    for (const Entity& entity : pack.entities) {
      for (const Naming& naming : entity.namings) {
        for (const std::string& spelling : naming.names) add({spelling, &entity, &naming});
      }
    }
  }
}

void EntityMatcher::add(const Name& name) {
  std::u32string folded = to_code_points(name.spelling);
  if (folded.empty()) return;
  std::ranges::transform(folded, folded.begin(), fold);
  std::uint32_t& position = folded_names_[folded];
  if (position == 0) {
    position = static_cast<std::uint32_t>(names_at_.size());
    names_at_.emplace_back();
  }
  names_at_[position].push_back(name);
}

std::vector<EntityMatch> EntityMatcher::find(std::string_view text, std::string_view language,
                                             std::string_view culture, Reads& reads) const {
  thread_local std::string key;
  reads.note(*this,
             key.assign(language).append(1, '\n').append(culture).append(1, '\n').append(text));
  return search({text, language, culture});
}

Digest EntityMatcher::fingerprint(std::string_view key) const {
  const std::size_t first = key.find('\n');
  const std::size_t second = key.find('\n', first + 1);
  KeyHasher hasher("names");
  for (const auto& [span, entity, naming] : search({key.substr(second + 1), key.substr(0, first),
                                                    key.substr(first + 1, second - first - 1)})) {
    hasher.add(span.begin).add(span.end).add(entity->culture).add(entity->key).add(entity->type);
    hasher.add(entity->shared ? "shared" : "").add(naming->form);
  }
  return hasher.finish();
}

std::vector<EntityMatch> EntityMatcher::search(const Query& query) const {
  std::vector<EntityMatch> matches;
  const std::string_view text = query.text;
  for (std::size_t at = 0; at < text.size() && !folded_names_.empty();) {
    if (const auto match = longest_at(query, at)) {
      matches.push_back(*match);
      at = match->span.end;
    } else {
      next_code_point(text, at);
    }
    if (is_ascii_alnum(text[at - 1])) {
      while (at < text.size() && is_ascii_alnum(text[at])) ++at;
    }
  }
  return matches;
}

std::optional<EntityMatch> EntityMatcher::longest_at(const Query& query, std::size_t begin) const {
  std::optional<EntityMatch> longest;
  Trie::Step step = Trie::start;
  for (std::size_t end = begin; end < query.text.size();) {
    step = folded_names_.next(step, fold(next_code_point(query.text, end)));
    if (step.node == 0) break;
    if (step.value == 0) continue;
    const Span span{begin, end};
    const Name* name = best_name(step.value, query, span.in(query.text));
    if (name && can_end_name(query.text, end, profiles_)) {
      longest = {span, name->entity, name->naming};
    }
  }
  return longest && can_start_name(query.text, begin, profiles_) ? longest : std::nullopt;
}

const EntityMatcher::Name* EntityMatcher::best_name(std::uint32_t position, const Query& query,
                                                    std::string_view found) const {
  const auto merit = [&](const Name& name) {
    return std::tuple(name.entity->culture == query.culture,
                      name.naming->language == query.language, name.naming->form.empty(),
                      name.spelling == found);
  };
  const Name* best = nullptr;
  for (const Name& name : names_at_[position]) {
    if (keeps_its_capitals(name.spelling, found) && (!best || merit(*best) < merit(name))) {
      best = &name;
    }
  }
  return best;
}

}  // namespace transcreate
