#include "masking/personal/national_forms.hpp"

#include <optional>

#include "core/strings.hpp"
#include "masking/personal/lookalikes.hpp"
#include "masking/personal/phone_plans.hpp"
#include "masking/personal/search.hpp"
#include "text/regex.hpp"

namespace transcreate::personal {
namespace {

bool precedes_extension(std::string_view text, Span number) {
  static const RE2 extension(R"(^(?i:x|ext\.? ?)\d{1,5}\b)");
  return matches_part(text.substr(number.end, 16), extension);
}

bool is_of_form(const NumberForm& form, std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  if (!starts_alone(text, number) && !number_table().touches_cue(form.kind, text, number)) {
    return false;
  }
  if (form.check && !form.check(written)) return false;
  if (is_likely_impersonal(form.kind, text, number)) return false;
  if (is_surely_impersonal(form.kind, text, number)) return false;
  return !form.needs_plan || is_national_phone(written, form.country);
}

/// Of the kinds that it may be, the one that a word nearby names, or else the first.
std::optional<NumberKind> kind_of(std::string_view text, Span number) {
  if (!ends_alone(text, number) && !precedes_extension(text, number)) return std::nullopt;
  std::optional<NumberKind> first;
  for (const NumberForm* form : number_table().forms_of(number.in(text))) {
    const bool has_cue = number_table().has_cue(form->kind, text, number);
    if (!has_cue && (form->needs_cue || first)) continue;
    if (!is_of_form(*form, text, number)) continue;
    if (has_cue) return form->kind;
    first = form->kind;
  }
  return first;
}

}  // namespace

std::vector<PatternMatch> find_national_forms(std::string_view text) {
  std::vector<PatternMatch> matches;
  search(number_table().any_form(), text, [&](Span longest) {
    if (longest.begin > 0 && is_ascii_digit(text[longest.begin - 1])) return longest.begin;
    // The longest match may have taken in a number that merely follows.
    for (Span span = longest; span.size() > 0; --span.end) {
      if (const std::optional<NumberKind> kind = kind_of(text, span)) {
        matches.push_back({span, name_of(*kind)});
        return span.end;
      }
    }
    return longest.begin;
  });
  return matches;
}

}  // namespace transcreate::personal
