#include "masking/named_people.hpp"

#include <algorithm>

#include "model/fields.hpp"

namespace transcreate {
namespace {

/// All that `CasePeople` reads of a task. Empty for one that was not made from a case.
Record case_within(const Record& task) {
  Record of_case;
  if (!task.contains(field::case_text) && !task.contains(field::case_people)) return of_case;
  of_case.append(field::text, field_of(task, field::case_text));
  of_case.append(field::language, field_of(task, case_language_field));
  of_case.append(field::case_people, field_of(task, field::case_people));
  of_case.append(field::case_quotations, field_of(task, field::case_quotations));
  return of_case;
}

}  // namespace

const Entity* KnownNames::entity_of(const Person& person, const Pair& pair) const {
  for (const EntityMatch& match : matcher.find(person.name, pair.language, pair.culture, reads)) {
    if (match.span.size() == person.name.size()) return match.entity;
  }
  return nullptr;
}

bool KnownNames::is_ignored(const Person& person, std::string_view mention) const {
  return packs.is_ignored(person.name, reads) || packs.is_ignored(mention, reads);
}

std::optional<Problem> PeopleCheck::take(const Record& task) {
  pair_ = pair_of(task);
  Record of_case = case_within(task);
  if (of_case != case_) {
    case_ = std::move(of_case);
    people_.reset();
    if (!case_.empty()) people_.emplace(case_, profiles_);
  }
  return people_ ? people_->problem() : std::nullopt;
}

std::vector<std::string> PeopleCheck::names_in(std::string_view text,
                                               const KnownNames& known) const {
  std::vector<std::string> names;
  if (!people_) return names;
  for (const Mention& mention : people_->mentions_in(text, pair_.language)) {
    const Person& person = people_->all()[mention.person];
    const std::string_view name = mention.span.in(text);
    const auto takes_it_in = [&](const EntityMatch& match) {
      return match.span.begin <= mention.span.begin && mention.span.end <= match.span.end;
    };
    const bool is_harmless =
        person.is_placeholder || known.is_ignored(person, name) ||
        known.entity_of(person, pair_) != nullptr ||
        std::ranges::any_of(known.matcher.find(text, pair_.language, pair_.culture, known.reads),
                            takes_it_in);
    if (!is_harmless && std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  return names;
}

}  // namespace transcreate
