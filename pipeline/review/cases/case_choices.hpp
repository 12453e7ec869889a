#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "review/cases/shown_case.hpp"
#include "review/decision.hpp"

/// What people have said about a case: that a fact is other words of it, or that it is unusable.
namespace transcreate::review {

/// The `kind` of these decisions, by which the store hands them to stages.
inline constexpr std::string_view case_choice_kind = "case_choice";

/// What a choice is on: the `details` of its decision. Its `source` is the case's text, its `text`
/// the words that were chosen, and its `before` those that they replace.
struct CaseChoiceDetails {
  ShownCase about;   ///< Without quotations. It shows the case after its tasks have gone.
  std::string task;  ///< The one beside which it was made, if any.
  std::string fact;  ///< A `Quotation::name`. Empty for the mark `unusable`, and for its `undo`.
  std::string question;
  std::size_t begin = 0;  ///< Where the words start, in code points.

  static CaseChoiceDetails of(const Decision& decision);
};
Object to_object(const CaseChoiceDetails& details);

struct Correction {
  const Decision* decision = nullptr;
  CaseChoiceDetails details;

  /// The fact that it gives a case with this text. None where the words have left the text, or
  /// where "not stated" was said of another text.
  std::optional<Quotation> fact_in(std::string_view case_text) const;
};

/// The choices on one case that no later one has taken back.
struct CaseChoices {
  CaseChoices(const DecisionBook& book, std::string_view case_id, Reads& reads = untracked());

  /// Null where the fact has none.
  const Correction* correction_of(std::string_view fact) const;

  DecisionBook::List history;
  const Decision* unusable = nullptr;
  std::vector<Correction> corrections;
};

/// The `item` of the decisions on a case.
std::string case_choice_item(std::string_view case_id);
/// Whether a quotation would start or end inside a word or number. In a script that runs words
/// together, any place may be an edge.
bool cuts_a_word(std::string_view text, Span span);
/// Whether a correction may replace it: the case's id, text or code are no facts.
bool is_correctable(std::string_view fact);
/// As a line of history, such as `item corrected to "figs" by Ana`.
std::string describe_case_choice(const Decision& decision);

}  // namespace transcreate::review
