#include "masking/case_people.hpp"

#include <algorithm>

#include "language/people_words.hpp"
#include "language/word_edges.hpp"
#include "masking/people/glued_names.hpp"
#include "masking/people/introductions.hpp"
#include "masking/people/lone_words.hpp"
#include "masking/people/name_words.hpp"
#include "masking/personal_data.hpp"
#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "model/quotation.hpp"
#include "text/composed_text.hpp"

namespace transcreate {
namespace {

const LanguageProfile& profile_of_case(const Record& record, const LanguageProfiles& profiles) {
  const bool is_task = record.contains(field::case_text) && record.contains(field::case_id);
  const std::string stated = text_of(record, is_task ? case_language_field : field::language);
  const std::string_view assumed = stated.empty() ? std::string_view("en") : stated;
  return profiles.of(guess_language(case_text_of(record), assumed, profiles));
}

bool has_capitals(const LanguageProfile& profile) {
  const auto is_cased = [](const std::string& word) { return has_capital(with_first_upper(word)); };
  return profile.stop_words.empty() || std::ranges::any_of(profile.stop_words, is_cased);
}

/// Whether each word of the shorter name is one of the longer.
bool is_short_for(std::string_view shorter, std::string_view longer) {
  const std::string folded = fold_case(longer);
  const std::vector<std::string_view> known = split(folded, ' ');
  const std::string wanted = fold_case(shorter);
  return std::ranges::all_of(split(wanted, ' '), [&](std::string_view word) {
    return std::ranges::count(known, word) > 0;
  });
}

/// `Ernest Mandel` is one mention of Ernest E. Mandel, and so is `Mandel, Ernest`.
void join_neighbours(std::string_view text, std::vector<Mention>& mentions) {
  std::vector<Mention> joined;
  for (const Mention& mention : mentions) {
    const bool is_same = !joined.empty() && joined.back().person == mention.person;
    if (is_same && Span{joined.back().span.end, mention.span.begin}.in(text) == " ") {
      joined.back().span.end = mention.span.end;
    } else {
      joined.push_back(mention);
    }
  }
  mentions = std::move(joined);
}

/// `김철수(金哲洙)` is one mention.
std::vector<Mention> with_spellings(std::string_view text, std::vector<Mention> mentions) {
  for (Mention& mention : mentions) {
    if (const auto spelling = han_spelling_after(text, mention.span)) {
      mention.span.end = spelling->bracket_end;
    }
  }
  keep_leftmost_longest(mentions);
  return mentions;
}

std::vector<Mention> in_original_bytes(const ComposedText& text, std::vector<Mention> mentions) {
  for (Mention& mention : mentions) mention.span = text.in_original(mention.span);
  return mentions;
}

}  // namespace

CasePeople::CasePeople(const Record& record, const LanguageProfiles& profiles)
    : profiles_(profiles),
      profile_(profile_of_case(record, profiles)),
      cased_profile_(has_capitals(profile_) ? profile_ : profiles.of("en")) {
  const ComposedText composed(case_text_of(record));
  const std::vector<Introduction> introductions = introductions_in(composed.text());
  learn(composed.text(), introductions);

  const auto listed = read_list(field::case_people, field_of(record, field::case_people));
  if (!listed) problem_ = listed.problem();
  is_searched_ = record.array(field::case_people) != nullptr || (listed && !listed->empty());
  for (const std::string& names : listed ? *listed : std::vector<std::string>{}) {
    for (const std::string_view name : split(names, ';')) learn_listed(to_nfc(std::string(name)));
  }
  for (const Quotation& quotation : quotations_of(record)) {
    if (!quotation.span) learn_column(quotation);
  }
  for (const Mention& mention : gather(composed.text(), introductions)) {
    if (const auto spelling = han_spelling_after(composed.text(), mention.span)) {
      learn_form(spelling->name, mention.person);
    }
  }
  mentions_ = in_original_bytes(
      composed, with_spellings(composed.text(), gather(composed.text(), introductions)));
}

std::vector<Mention> CasePeople::mentions_in(std::string_view text,
                                             std::string_view language) const {
  if (people_.empty()) return {};
  const ComposedText composed(text);
  std::vector<Mention> found =
      search(composed.text(), language.empty() ? profile_ : profiles_.of(language));
  join_neighbours(composed.text(), found);
  return in_original_bytes(composed, std::move(found));
}

std::vector<Mention> CasePeople::mentions_in_column(std::string_view text) const {
  const ComposedText composed(text);
  const std::string_view words = composed.text();
  return in_original_bytes(composed, with_spellings(words, gather(words, introductions_in(words))));
}

std::vector<Introduction> CasePeople::introductions_in(std::string_view text) const {
  const LanguageProfile& profile = profiles_.of(guess_language(text, profile_.language, profiles_));
  std::vector<Introduction> found = find_people_by_pattern(text, profile);
  for (const Introduction& one : find_capitalized_people(text, cased_profile_)) {
    found.push_back(one);
  }
  keep_leftmost_longest(found);
  return found;
}

void CasePeople::learn_listed(std::string_view listed) {
  const std::string plain = replace_all(listed, ",", "");
  std::vector<std::string_view> words = split(trim(plain), ' ');
  std::erase_if(words, [&](std::string_view word) {
    const std::string folded = fold_case(word.substr(0, word.find('.')));
    const bool is_article = std::ranges::count(profile_.names.determiners, fold_case(word)) > 0;
    const bool is_title =
        profile_.people->is_title_or_role(folded) && !profile_.people->surnames.contains(folded);
    return word.empty() || is_article || is_title;
  });
  if (words.empty()) return;
  const std::string name = join(words, " ");
  Introduction whole;
  for (const Introduction& one : introductions_in(name)) {
    if (one.span.size() == name.size()) whole = one;
  }
  // Whoever is listed is real, though a rule took `Mary Roe` for a court's invention.
  for (Person& person : people_) {
    if (is_short_for(person.name, name)) person.is_placeholder = false;
  }
  learn_name({name}, whole.part.in(name));
}

void CasePeople::learn_column(const Quotation& column) {
  const std::string cell = to_nfc(std::string(trim(column.text)));
  const bool may_be_people = !holds_things(column.name) && !holds_things(column.slot);
  std::vector<Introduction> named = introductions_in(cell);
  // A cell has no sentence round its words, so any two unknown ones are in doubt.
  std::erase_if(named, [&](const Introduction& one) {
    const bool is_suspect_cell = may_be_people && one.span.size() == cell.size();
    return one.is_doubtful && !is_suspect_cell;
  });
  learn(cell, std::move(named));
}

/// `product_name` and `City` do, but not `shop_owner`.
bool CasePeople::holds_things(std::string_view column_name) const {
  std::string spaced = fold_case(column_name);
  std::ranges::replace_if(spaced, [](char c) { return c == '_' || c == '-' || c == '.'; }, ' ');
  const std::vector<std::string_view> words = split(spaced, ' ');
  const auto says_so = [&](const PeopleWords& people) {
    const auto is_thing = [&](std::string_view word) {
      return people.thing_columns.contains(word) ||
             (word.ends_with('s') &&
              people.thing_columns.contains(word.substr(0, word.size() - 1)));
    };
    return std::ranges::any_of(words, is_thing) && !people.roles.contains(words.back());
  };
  return says_so(*profile_.people) || says_so(*profiles_.of("en").people);
}

void CasePeople::learn(std::string_view text, std::vector<Introduction> introductions) {
  // The full name first, so that a surname is known as its short form.
  std::ranges::stable_sort(introductions, std::ranges::greater(), [&](const Introduction& one) {
    return std::ranges::count(one.span.in(text), ' ');
  });
  for (const auto& [span, part, is_placeholder, is_doubtful] : introductions) {
    learn_name({std::string(span.in(text)), is_placeholder, is_doubtful}, part.in(text));
  }
}

void CasePeople::learn_name(const Person& named, std::string_view part) {
  const std::size_t number = person_called(named.name).value_or(people_.size());
  if (number == people_.size()) people_.push_back(named);
  Person& person = people_[number];
  person.is_doubtful = person.is_doubtful && named.is_doubtful;

  learn_form(named.name, number);
  learn_form(part, number);
  if (named.is_placeholder) return;
  for (const std::string_view word : split(named.name, ' ')) {
    if (can_stand_for_name(word, profile_)) learn_form(word, number);
  }
}

void CasePeople::learn_form(std::string_view form, std::size_t person) {
  if (count_code_points(form) > 1) names_.add(form, person);
  std::pair glued(replace_all(form, " ", ""), person);
  if (needs_no_word_edges(glued.first) && std::ranges::count(glued_names_, glued) == 0) {
    glued_names_.push_back(std::move(glued));
  }
}

std::optional<std::size_t> CasePeople::person_called(std::string_view name) const {
  std::optional<std::size_t> placeholder;
  for (std::size_t number = 0; number < people_.size(); ++number) {
    if (!is_short_for(name, people_[number].name)) continue;
    if (!people_[number].is_placeholder) return number;
    if (!placeholder) placeholder = number;
  }
  return placeholder;
}

std::vector<Mention> CasePeople::search(std::string_view text,
                                        const LanguageProfile& profile) const {
  const auto choose = [&](const PhraseSpan& found,
                          std::span<const std::size_t> people) -> const std::size_t* {
    const auto real =
        std::ranges::find_if(people, [&](std::size_t one) { return !people_[one].is_placeholder; });
    const std::size_t& number = real == people.end() ? people.front() : *real;
    const Person& person = people_[number];
    if (person.is_doubtful && !has_capital(found.spelled) && has_capital(person.name))
      return nullptr;
    return means_person({text, profile}, found, cased_profile_) ? &number : nullptr;
  };
  std::vector<Mention> found;
  for (const auto& [span, person] : names_.find({text, profiles_, profile.names.endings}, choose)) {
    found.push_back({span.whole, *person, !span.ending.empty()});
  }
  for (const auto& [name, person] : glued_names_) {
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
      found.push_back({{at, at + name.size()}, person});
    }
  }
  keep_leftmost_longest(found);
  return found;
}

std::vector<Mention> CasePeople::gather(std::string_view text,
                                        const std::vector<Introduction>& introductions) const {
  std::vector<Mention> found;
  for (const Introduction& one : introductions) {
    if (const auto person = person_called(one.span.in(text))) found.push_back({one.span, *person});
  }
  for (const Mention& mention : search(text, profile_)) found.push_back(mention);
  keep_leftmost_longest(found);
  join_neighbours(text, found);
  return found;
}

std::vector<Span> find_people(const Record& case_or_task, const LanguageProfiles& profiles) {
  const CasePeople people(case_or_task, profiles);
  std::vector<Span> spans;
  for (const Mention& mention : people.mentions()) {
    if (!people.all()[mention.person].is_placeholder) spans.push_back(mention.span);
  }
  return spans;
}

}  // namespace transcreate
