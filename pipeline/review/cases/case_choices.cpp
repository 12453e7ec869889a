#include "review/cases/case_choices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/fields.hpp"
#include "review/item.hpp"

namespace transcreate::review {
namespace {

bool is_inside_a_word(std::string_view text, std::size_t at) {
  return is_spaced_word_character(code_point_before(text, at)) &&
         is_spaced_word_character(code_point_at(text, at));
}

/// The place of these whole words that is nearest to where they once stood.
std::optional<Span> nearest_place_of(std::string_view words, std::string_view text,
                                     std::size_t once_at) {
  const auto distance = [&](std::size_t at) {
    return std::max(at, once_at) - std::min(at, once_at);
  };
  std::optional<Span> nearest;
  for (auto at = text.find(words); at != std::string_view::npos; at = text.find(words, at + 1)) {
    const Span span{at, at + words.size()};
    if (cuts_a_word(text, span)) continue;
    if (!nearest || distance(at) < distance(nearest->begin)) nearest = span;
  }
  return nearest;
}

}  // namespace

CaseChoiceDetails CaseChoiceDetails::of(const Decision& decision) {
  const auto text = [&](std::string_view name) { return text_of(decision.details, name); };
  const std::int64_t begin = field_of(decision.details, "begin").to_integer().value_or(0);
  return {.about = {.id = text("case"),
                    .text = decision.source,
                    .language = text("language"),
                    .offence = text("offence"),
                    .code = text("code"),
                    .classified_by = text("classified_by")},
          .task = text("task"),
          .fact = text("fact"),
          .question = text("question"),
          .begin = static_cast<std::size_t>(std::max<std::int64_t>(begin, 0))};
}

Object to_object(const CaseChoiceDetails& details) {
  Object object{{"case", details.about.id}};
  const auto add_text = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) object.append(name, text);
  };
  add_text("language", details.about.language);
  add_text("offence", details.about.offence);
  add_text("code", details.about.code);
  add_text("classified_by", details.about.classified_by);
  add_text("task", details.task);
  add_text("fact", details.fact);
  add_text("question", details.question);
  if (details.begin > 0) object.append("begin", details.begin);
  return object;
}

std::optional<Quotation> Correction::fact_in(std::string_view case_text) const {
  Quotation fact{.name = details.fact,
                 .question = details.question,
                 .text = decision->text,
                 .corrected_by = decision->reviewer};
  if (!fact.is_stated()) return case_text == decision->source ? std::optional(fact) : std::nullopt;
  fact.span = nearest_place_of(fact.text, case_text, byte_of_code_point(case_text, details.begin));
  return fact.span ? std::optional(fact) : std::nullopt;
}

CaseChoices::CaseChoices(const DecisionBook& book, std::string_view case_id, Reads& reads)
    : history(book.about_item(case_choice_item(case_id), reads)) {
  for (const Decision* decision : history) {
    CaseChoiceDetails details = CaseChoiceDetails::of(*decision);
    if (details.fact.empty()) {
      unusable = decision->action == Action::unusable ? decision : nullptr;
      continue;
    }
    std::erase_if(corrections,
                  [&](const Correction& old) { return old.details.fact == details.fact; });
    if (decision->action == Action::correct && is_correctable(details.fact)) {
      corrections.push_back({decision, std::move(details)});
    }
  }
}

const Correction* CaseChoices::correction_of(std::string_view fact) const {
  const auto found = std::ranges::find_if(
      corrections, [&](const Correction& one) { return one.details.fact == fact; });
  return found == corrections.end() ? nullptr : &*found;
}

std::string case_choice_item(std::string_view case_id) {
  return short_hash({case_choice_kind, case_id});
}

bool cuts_a_word(std::string_view text, Span span) {
  return is_inside_a_word(text, span.begin) || is_inside_a_word(text, span.end);
}

bool is_correctable(std::string_view fact) { return !field::is_reserved(fact); }

std::string describe_case_choice(const Decision& decision) {
  const std::string fact = text_of(decision.details, "fact");
  std::string what = "case marked unusable";
  if (decision.action == Action::undo) {
    what = fact.empty() ? "case made usable again" : fmt::format("correction of {} undone", fact);
  } else if (decision.action == Action::correct) {
    what = decision.text.empty() ? fmt::format("{} marked as not stated", fact)
                                 : fmt::format("{} corrected to \"{}\"", fact, decision.text);
  }
  return fmt::format("{} by {}{}{}", what, decision.reviewer, decision.comment.empty() ? "" : ": ",
                     decision.comment);
}

}  // namespace transcreate::review
