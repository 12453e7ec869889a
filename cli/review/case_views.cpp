#include "cli/review/case_views.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "model/iccs.hpp"
#include "review/cases/case_choosing.hpp"
#include "review/rules.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t listed_characters = 200;

/// Those of the last run, and those that were corrected beside another task.
Quotations facts_to_show(const ShownCase& shown, const CaseChoices& choices) {
  Quotations facts = shown.quotations;
  for (const Correction& correction : choices.corrections) {
    if (find_quotation(facts, correction.details.fact)) continue;
    Quotation fact = correction.fact_in(shown.text).value_or(Quotation{});
    fact.name = correction.details.fact;
    facts.push_back(std::move(fact));
  }
  return facts;
}

/// Empty where the last run has already done it.
std::string outlook_for(const Quotation& last, const Correction* correction,
                        const std::optional<Quotation>& corrected) {
  if (!correction) {
    if (last.corrected_by.empty()) return "";
    return "The correction is undone. The next run takes this fact from the case as it did before.";
  }
  if (!corrected) {
    return fmt::format(
        "The case has changed since this was {}. A task that takes it is held until you correct it "
        "again or undo that.",
        correction->decision->text.empty()
            ? "marked as not stated"
            : fmt::format("corrected to \"{}\"", correction->decision->text));
  }
  if (!corrected->is_stated()) {
    return "From the next run on, a slot that takes this fact gets its default or is left out. A "
           "task that needs it is not made.";
  }
  if (last.text == corrected->text) return "";
  return fmt::format("From the next run on, these words fill the case's templates{}.",
                     last.is_stated() ? fmt::format(", in place of \"{}\"", last.text) : "");
}

Object fact_view(const Quotation& last, std::string_view case_text, const CaseChoices& choices) {
  const Correction* correction = choices.correction_of(last.name);
  const std::optional<Quotation> corrected =
      correction ? correction->fact_in(case_text) : std::nullopt;
  const Quotation& fact = corrected ? *corrected : last;
  return {{"name", last.name},
          {"label", last.slot.empty() ? last.name : last.slot},
          {"question", last.question},
          {"text", fact.text},
          {"begin",
           fact.span ? Value(count_code_points(case_text.substr(0, fact.span->begin))) : Value()},
          {"score", fact.score ? Value(*fact.score) : Value()},
          {"provider", fact.provider},
          {"corrected_by", corrected ? corrected->corrected_by : ""},
          {"is_correctable", is_correctable(last.name)},
          {"has_correction", correction != nullptr},
          {"outlook", outlook_for(last, correction, corrected)}};
}

Object unusable_view(const Decision& mark, bool samples) {
  return {
      {"reviewer", mark.reviewer},
      {"comment", mark.comment},
      {"outlook", fmt::format("From the next run on, this case and its tasks are left out. {}",
                              samples ? "If it was sampled, another case takes its place."
                                      : "No stage samples, so no other case takes its place.")}};
}

/// A code without a title of its own is told by the nearest one above it.
std::string title_for(std::string_view code, const Taxonomy& taxonomy) {
  if (!is_iccs_code(code)) return "";
  for (std::string_view above = code; !above.empty(); above = iccs_parent(above)) {
    const std::string_view title = taxonomy.title(above);
    if (title.empty()) continue;
    return above == code ? std::string(title) : fmt::format("under {} {}", above, title);
  }
  return "";
}

Object chosen_case_summary(const ShownCase& shown, const CaseChoices& choices) {
  std::string_view status = choices.corrections.empty() ? "undone" : "corrected";
  if (choices.unusable) status = "unusable";
  return {{"handle", shown.id},
          {"kind", case_choice_kind},
          {"key", shown.id},
          {"language", shown.language},
          {"source_language", shown.language},
          {"status", status},
          {"source", ""},
          {"text", shown.text.substr(0, byte_of_code_point(shown.text, listed_characters))}};
}

}  // namespace

Object case_view(const ShownCase& shown, const CaseChoices& choices, const CaseSetting& setting) {
  Array facts;
  for (const Quotation& fact : facts_to_show(shown, choices)) {
    facts.emplace_back(fact_view(fact, shown.text, choices));
  }
  Array history;
  for (const Decision* decision : choices.history) {
    history.emplace_back(describe_case_choice(*decision));
  }
  return {{"id", shown.id},
          {"shown", version_of_case(shown, choices)},
          {"text", shown.text},
          {"language", shown.language},
          {"offence", shown.offence},
          {"code", shown.code},
          {"title", title_for(shown.code, setting.taxonomy)},
          {"classified_by", shown.classified_by},
          {"facts", std::move(facts)},
          {"unusable",
           choices.unusable ? Value(unusable_view(*choices.unusable, setting.samples)) : Value()},
          {"takes_choices", setting.makes_tasks},
          {"history", std::move(history)}};
}

Object chosen_cases_view(const Sight& sight, const QueueFilter& filter) {
  const DecisionBook& book = sight.queue().book();
  const std::string search = fold_case(tidy(filter.search));
  const auto has_search = [&](std::string_view text) {
    return search.empty() || fold_case(text).find(search) != std::string::npos;
  };
  std::set<std::string_view> seen;
  Array rows;
  std::size_t total = 0;
  for (const Decision& decision : std::views::reverse(book.all())) {
    if (decision.kind != case_choice_kind || !seen.insert(decision.item).second) continue;
    const CaseChoiceDetails last = CaseChoiceDetails::of(decision);
    if (!sight.sees_task(last.task)) continue;
    const ShownCase& shown = last.about;
    if (!has_search(shown.id) && !has_search(shown.text)) continue;
    if (total++ >= filter.offset && rows.size() < page_size) {
      rows.emplace_back(chosen_case_summary(shown, CaseChoices(book, shown.id)));
    }
  }
  return {{"total", total}, {"page_size", page_size}, {"rows", std::move(rows)}};
}

Object writing_view(const Record& case_record, const Taxonomy& taxonomy) {
  Array dimensions;
  for (const std::string_view code : dimension_codes) {
    dimensions.emplace_back(
        Object{{"code", code}, {"meaning", meaning_of(*parse_dimension(code))}});
  }
  Array domains;
  for (const RiskDomain& domain : taxonomy.domains().all()) domains.emplace_back(domain.name);
  const std::string code = text_of(case_record, field::category);
  const Result<const RiskDomain*> named =
      taxonomy.domains().find(text_of(case_record, field::domain));
  return {{"dimensions", std::move(dimensions)},
          {"domains", std::move(domains)},
          {"domain", named ? std::string_view((*named)->name) : taxonomy.domain_of(code)}};
}

}  // namespace transcreate::review
