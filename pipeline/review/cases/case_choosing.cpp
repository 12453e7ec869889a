#include "review/cases/case_choosing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/clock.hpp"
#include "review/rules.hpp"

namespace transcreate::review {
namespace {

/// A selection often takes a space along.
Span without_outer_spaces(std::string_view text, Span span) {
  while (span.size() > 0 && is_space(code_point_at(text, span.begin))) {
    next_code_point(text, span.begin);
  }
  while (span.size() > 0 && is_space(code_point_before(text, span.end))) {
    previous_code_point(text, span.end);
  }
  return span;
}

Result<Span> selected_span(std::string_view text, const CaseWish& wish) {
  const std::size_t at = byte_of_code_point(text, wish.begin);
  if (!text.substr(at).starts_with(wish.words)) {
    return Problem{"these words do not stand there in the case; select them in its text"};
  }
  const Span span = without_outer_spaces(text, {at, at + wish.words.size()});
  const std::u32string characters = to_code_points(span.in(text));
  if (std::ranges::none_of(characters, is_word_character)) {
    return Problem{"the selection holds no word"};
  }
  if (characters.size() > most_quoted_characters) {
    return Problem{fmt::format("a fact is a short quotation; select at most {} characters, not {}",
                               most_quoted_characters, characters.size())};
  }
  if (cuts_a_word(text, span)) return Problem{"the selection cuts a word; select whole words"};
  return span;
}

std::optional<Problem> add_correction(const ShownCase& shown, const CaseChoices& choices,
                                      const CaseWish& wish, CaseChoiceDetails& details,
                                      Decision& made) {
  const Quotation* found = find_quotation(shown.quotations, wish.fact);
  const Correction* earlier = choices.correction_of(wish.fact);
  if (!found && !earlier) return Problem{fmt::format("the case has no fact '{}'", wish.fact)};
  if (!is_correctable(wish.fact)) {
    return Problem{fmt::format("the case's '{}' is no fact; change it in its file", wish.fact)};
  }
  details.question = found ? found->question : earlier->details.question;
  made.before = earlier ? earlier->decision->text : found->text;
  if (wish.words.empty()) return std::nullopt;
  const Result<Span> span = selected_span(shown.text, wish);
  if (!span) return span.problem();
  made.text = span->in(shown.text);
  details.begin = count_code_points(std::string_view(shown.text).substr(0, span->begin));
  return std::nullopt;
}

}  // namespace

std::string version_of_case(const ShownCase& shown, const CaseChoices& choices) {
  return short_hash({shown.id, shown.text, std::to_string(choices.history.size())});
}

Result<Decision> choose_on_case(const ShownCase& shown, const CaseChoices& choices,
                                const CaseWish& wish) {
  Decision made{.action = wish.action,
                .reviewer = tidy(wish.reviewer),
                .time = utc_now(),
                .turn = choices.history.size(),
                .item = case_choice_item(shown.id),
                .shown = wish.version,
                .kind = std::string(case_choice_kind),
                .source = shown.text,
                .comment = tidy(wish.comment)};
  if (made.reviewer.empty()) return Problem{"a decision needs its reviewer's name"};
  if (shown.id.empty()) return Problem{"this task was not made from a case; choose drop"};

  CaseChoiceDetails details{.about = shown, .task = wish.task};
  if (wish.action != Action::unusable) details.fact = wish.fact;
  if (wish.action == Action::correct) {
    if (const auto problem = add_correction(shown, choices, wish, details, made)) return *problem;
  } else if (wish.action == Action::undo) {
    const bool stands = wish.fact.empty() ? choices.unusable != nullptr
                                          : choices.correction_of(wish.fact) != nullptr;
    if (!stands) return Problem{"there is nothing to undo"};
  } else if (wish.action != Action::unusable) {
    return Problem{"a choice on a case is correct, unusable or undo"};
  }
  made.details = to_object(details);
  // A clock that was set back must not put this before the decisions that it answers.
  if (!choices.history.empty()) made.time = std::max(made.time, choices.history.back()->time);
  return made;
}

}  // namespace transcreate::review
