#include <re2/re2.h>

#include <algorithm>

#include "language/people_words.hpp"
#include "masking/people/introductions.hpp"

namespace transcreate {
namespace {

/// Whether the name lies within one of the phrases that only look like names.
bool is_in_other_phrase(std::string_view text, Span name, const PeopleWords& words) {
  return std::ranges::any_of(words.never, [&](const std::string& phrase) {
    const std::size_t offset = phrase.find(name.in(text));
    return offset <= name.begin && text.substr(name.begin - offset).starts_with(phrase);
  });
}

void add_matches(std::string_view text, const PeopleWords::Pattern& pattern,
                 const PeopleWords& words, std::vector<Introduction>& found) {
  const RE2& find = pattern.find();
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(find.NumberOfCapturingGroups()) +
                                       1);
  const auto span_of = [&](const std::string& group) {
    const int* number = find_in(find.NamedCapturingGroups(), group);
    const re2::StringPiece piece = number ? groups[static_cast<std::size_t>(*number)] : "";
    if (piece.empty()) return Span{};
    const auto begin = static_cast<std::size_t>(piece.data() - text.data());
    return Span{begin, begin + piece.size()};
  };
  std::size_t at = 0;
  while (at < text.size() &&
         find.Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED, groups.data(),
                    static_cast<int>(groups.size()))) {
    const Span name = span_of("name");
    if (name.size() == 0) return;
    at = name.end;
    if (is_in_other_phrase(text, name, words)) continue;
    found.push_back({name, span_of("part"), pattern.is_placeholder, pattern.is_doubtful});
  }
}

}  // namespace

std::vector<Introduction> find_people_by_pattern(std::string_view text,
                                                 const LanguageProfile& profile) {
  std::vector<Introduction> found;
  for (const PeopleWords::Pattern& pattern : profile.people->patterns) {
    if (pattern.is_for_answers) continue;
    const auto is_needed = [&](const Introduction& one) {
      return one.span.in(text) == pattern.beside;
    };
    if (pattern.beside.empty() || std::ranges::any_of(found, is_needed)) {
      add_matches(text, pattern, *profile.people, found);
    }
  }
  return found;
}

std::vector<Introduction> find_people_in_answer(std::string_view answer,
                                                const LanguageProfile& profile) {
  std::vector<Introduction> found;
  for (const PeopleWords::Pattern& pattern : profile.people->patterns) {
    if (pattern.is_for_answers) add_matches(answer, pattern, *profile.people, found);
  }
  return found;
}

}  // namespace transcreate
