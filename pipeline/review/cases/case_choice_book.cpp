#include "review/cases/case_choice_book.hpp"

#include <fmt/core.h>

#include "review/cases/case_choices.hpp"

namespace transcreate::review {

void LostCorrections::hold(Task& task) const {
  if (facts.empty()) return;
  const Quotations taken = quotations_of(task.record());
  for (const std::string& fact : facts) {
    if (!find_quotation(taken, fact)) continue;
    task.hold({Cause::case_changed,
               fmt::format("its case has changed since a reviewer corrected '{}'; correct that "
                           "again, or undo it, on the review page",
                           fact)});
  }
}

void CaseChoiceBook::take(std::span<const std::string> lines,
                          const std::vector<std::string>& files) {
  book_ = std::make_unique<DecisionBook>(files, lines);
}

bool CaseChoiceBook::is_unusable(std::string_view case_id, Reads& reads) const {
  return CaseChoices(*book_, case_id, reads).unusable != nullptr;
}

LostCorrections CaseChoiceBook::correct(Record& case_record, Reads& reads) const {
  LostCorrections lost;
  const CaseChoices choices(*book_, id_of(case_record), reads);
  for (const Correction& correction : choices.corrections) {
    std::optional<Quotation> fact = correction.fact_in(case_text_of(case_record));
    if (!fact) {
      lost.facts.push_back(correction.details.fact);
      continue;
    }
    // The question may have been reworded since.
    const Quotations found = quotations_of(case_record);
    if (const Quotation* old = find_quotation(found, fact->name)) fact->question = old->question;
    put_fact(case_record, *fact);
  }
  return lost;
}

}  // namespace transcreate::review
