#include "authoring/named_quotation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "language/grammar.hpp"
#include "language/grammar/rules.hpp"
#include "language/people_words.hpp"
#include "language/roles.hpp"
#include "masking/people/unexplained.hpp"

namespace transcreate {
namespace {

/// The part of a span that lies in the quotation, counted from its start.
Span within(Span span, Span quotation) {
  const auto place = [&](std::size_t at) {
    return std::clamp(at, quotation.begin, quotation.end) - quotation.begin;
  };
  return {place(span.begin), place(span.end)};
}

Problem unreplaceable(std::string_view name, std::string_view fault, bool suggests_finder = false) {
  const std::string_view finder = suggests_finder ? ", give 'extract' a 'finder'," : "";
  return {
      fmt::format("'{}' {}; if it is no private person, add it to a pack, as an entity or under "
                  "'ignore', and else list it in the case's 'case_people'{} or take other words",
                  name, fault, finder),
      Cause::person_named};
}

/// `the officer` for `an officer`, or `officer` after an article of the mold's.
std::string with_article(std::string_view role, bool is_bare, bool is_repeated,
                         const PeopleWords& words) {
  const std::size_t space = role.find(' ');
  if (space == std::string_view::npos) return std::string(role);
  const std::string* definite = find_text(words.again, role.substr(0, space));
  if (definite && is_bare) return std::string(role.substr(space + 1));
  return definite && is_repeated ? *definite + std::string(role.substr(space)) : std::string(role);
}

}  // namespace

NamedQuotation::NamedQuotation(const QuotedSlot& quoted, std::string_view case_text,
                               const CasePeople& people, const KnownNames& known,
                               const NameSources& sources)
    : quoted_(&quoted), profile_(&sources.profiles.of(quoted.language)) {
  const std::optional<Span>& place = quoted.quotation.span;
  const Source source{place ? case_text : text(),
                      place.value_or(Span{0, text().size()}),
                      {language(), sources.origin.culture},
                      !quoted.quotation.question.empty() && !people.is_searched()};
  std::vector<Span> explained;
  for (const Mention& mention : place ? people.mentions() : people.mentions_in_column(text())) {
    if (!mention.span.overlaps(source.quotation)) continue;
    explained.push_back(mention.span);
    add(mention, people.all()[mention.person], source, known);
  }
  if (!doubt_ && source.is_unread_answer)
    doubt_other_names(std::move(explained), source, people, known);
}

void NamedQuotation::add(const Mention& mention, const Person& person, const Source& source,
                         const KnownNames& known) {
  const std::string_view around = source.around;
  const Span quotation = source.quotation;
  const Pair& pair = source.pair;
  const std::string_view name = mention.span.in(around);
  if (known.is_ignored(person, name)) return;

  const Entity* figure = known.entity_of(person, pair);
  const Span inside = within(mention.span, quotation);
  const auto answers_for_it = [&](const EntityMatch& match) {
    const bool covers = match.span.begin <= inside.begin && inside.end <= match.span.end;
    const bool is_longer_name = match.span.size() > mention.span.size();
    return covers && (match.entity == figure || is_longer_name || person.is_doubtful);
  };
  if (std::ranges::any_of(known.matcher.find(text(), pair.language, pair.culture, known.reads),
                          answers_for_it))
    return;
  if (figure && !figure->naming(language())) return;

  MentionSetting setting = setting_of(around, mention.span, *profile_);
  const bool is_alone = within(setting.titled, quotation).size() == text().size();
  if (!figure && person.is_doubtful) {
    doubt_ = unreplaceable(name, "may be a person's name", source.is_unread_answer);
  } else if (mention.is_inflected || (setting.is_label && !is_alone)) {
    if (figure) return;
    doubt_ = unreplaceable(name, "is a person's name, in a place where no other fits");
  }
  const bool is_explained = setting.needless.begin > quotation.begin;
  setting.needless = is_explained ? within(setting.needless, quotation) : Span{};
  setting.titled = within(setting.titled, quotation);
  setting.described = within(setting.described, quotation);
  named_.push_back({mention.person, setting, figure});
}

/// The rules miss names, and a question such as `Who was harmed?` leads straight to them.
void NamedQuotation::doubt_other_names(std::vector<Span> explained, const Source& source,
                                       const CasePeople& people, const KnownNames& known) {
  const auto& [around, quotation, pair, is_unread_answer] = source;
  for (const EntityMatch& match :
       known.matcher.find(text(), pair.language, pair.culture, known.reads)) {
    explained.push_back({quotation.begin + match.span.begin, quotation.begin + match.span.end});
  }
  const auto is_ignored = [&](std::string_view name) {
    return known.packs.is_ignored(name, known.reads);
  };
  if (const auto name = find_unexplained_name({around, quotation, explained, is_ignored}, *profile_,
                                              people.cased_profile())) {
    doubt_ = unreplaceable(*name, "may be a person's name", is_unread_answer);
  }
}

bool NamedQuotation::is_one_person() const {
  return named_.size() == 1 && named_.front().setting.titled.size() == text().size();
}

const Entity* NamedQuotation::entity_of(const Named& named, Cast& cast) const {
  return named.figure ? named.figure : cast.entity_for(named.person, *profile_);
}

bool NamedQuotation::has_names_in(Cast& cast) const {
  return std::ranges::all_of(named_, [&](const Named& named) {
    const Entity* entity = entity_of(named, cast);
    return entity != nullptr && (is_one_person() || entity->naming(language()) != nullptr);
  });
}

bool NamedQuotation::states_role(Cast& cast) const {
  const Named& first = named_.front();
  return !first.setting.role.empty() || cast.has_role(first.person, *profile_);
}

const Entity* NamedQuotation::as_entity(Cast& cast, bool uses_names) const {
  if (!is_one_person()) return nullptr;
  return uses_names ? entity_of(named_.front(), cast) : named_.front().figure;
}

std::string NamedQuotation::with_names(Cast& cast) const {
  std::string out;
  std::size_t done = 0;
  for (const Named& named : named_) {
    append(entity_of(named, cast)->naming(language())->names.front(), named.setting.titled, done,
           out);
  }
  return out + text().substr(done);
}

std::optional<std::string> NamedQuotation::with_roles(Cast& cast, Opening opening) const {
  std::string out;
  std::size_t done = 0;
  std::set<std::size_t> introduced;
  for (const auto& [person, setting, figure] : named_) {
    if (figure) {
      append(figure->naming(language())->names.front(), setting.titled, done, out);
      continue;
    }
    const std::string_view role = cast.role_for(person, setting.role, *profile_);
    if (role.empty()) return std::nullopt;
    const bool is_repeated = !introduced.insert(person).second;
    if (setting.needless.size() > 0) {
      append("", setting.needless, done, out);
      continue;
    }
    const bool is_first = setting.described.begin == 0;
    const std::string words = with_article(role, is_first && opening == Opening::after_article,
                                           is_repeated, *profile_->people);
    const bool follows_stop =
        !is_first && text().substr(0, setting.described.begin).ends_with(". ");
    const bool opens_sentence = follows_stop || (is_first && opening == Opening::sentence);
    append(opens_sentence ? with_first_upper(words) : words, setting.described, done, out);
  }
  return out + text().substr(done);
}

void NamedQuotation::append(std::string_view stand_in, Span replaced, std::size_t& done,
                            std::string& out) const {
  const std::string_view whole = text();
  out += Span{done, std::max(done, replaced.begin)}.in(whole);
  std::string_view following = whole.substr(std::max(done, replaced.end));
  const std::size_t mark = possessive_size(*profile_, {out, following}, replaced.in(whole));
  if (mark > 0) {
    // `Jones' car` becomes `a person's car`.
    const std::string& ending = profile_->grammar->roles.possessive;
    out.append(stand_in).append(following.substr(0, mark));
    if (!following.substr(0, mark).ends_with(ending)) out += ending;
    following.remove_prefix(mark);
  } else if (lacks_word_spaces(code_point_at(following, 0))) {
    std::vector<std::string> guesses;
    append_filler(*profile_, {.text = stand_in}, {}, Refit::yes, out, following, guesses);
  } else {
    out += stand_in;
  }
  done = whole.size() - following.size();
}

}  // namespace transcreate
