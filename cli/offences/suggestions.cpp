#include "cli/offences/suggestions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "model/iccs.hpp"

namespace transcreate::offences {

std::vector<CodeName> code_names(const classify::Crosswalk& crosswalk, const OffenceSurvey& survey,
                                 const Taxonomy& taxonomy) {
  std::vector<CodeName> names;
  std::set<std::string> keys;
  const auto add_offence = [&](const std::string& name, const std::string& code) {
    if (taxonomy.is_valid(code) && keys.insert(classify::offence_key(name)).second) {
      names.push_back({name, code});
    }
  };
  for (const auto& [name, code] : crosswalk.named_offences()) add_offence(name, code);
  for (const auto& [name, code] : survey.classed_names()) add_offence(name, code);
  for (const auto& [code, title] : taxonomy.titles()) {
    if (!title.empty()) names.push_back({title, code, true});
  }
  return names;
}

void Evidence::add_nearest(std::span<const CodeName> names, std::span<const double> likeness,
                           std::string_view by) {
  std::map<std::string_view, std::size_t> nearest;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (likeness[at] <= 0) continue;
    std::size_t& best = nearest.try_emplace(names[at].code, at).first->second;
    if (likeness[at] > likeness[best]) best = at;
  }
  for (const auto& [code, at] : nearest) {
    const CodeName& name = names[at];
    std::string origin = name.is_title ? "like the title" : fmt::format("like '{}'", name.text);
    if (!by.empty()) origin += fmt::format(", by {}", by);
    add(name.code, likeness[at], std::move(origin));
  }
}

void Evidence::add(const std::string& code, double score, std::string origin) {
  Support& support = codes_[code];
  support.total += score;
  if (score <= support.strongest) return;
  support.strongest = score;
  support.origin = std::move(origin);
}

void Evidence::put_first(const std::vector<std::string>& codes, const std::string& origin) {
  for (const std::string& code : codes) {
    first_.push_back({code, origin});
    codes_.erase(code);
  }
}

std::vector<SuggestedCode> Evidence::best() const {
  std::vector<SuggestedCode> ranked = first_;
  // Below this, few suggestions agreed with the Korean starter.
  constexpr double least_firm_score = 0.3;
  for (const auto& [code, support] : codes_) {
    ranked.push_back({code, support.origin + (support.total < least_firm_score ? " (weak)" : "")});
  }
  std::ranges::stable_sort(std::span(ranked).subspan(first_.size()), std::greater{},
                           [&](const SuggestedCode& each) { return codes_.at(each.code).total; });
  ranked.resize(std::min(ranked.size(), most_suggestions));
  return ranked;
}

std::vector<Evidence> evidence_of_words(const std::vector<OpenOffence>& rows,
                                        std::span<const CodeName> names,
                                        const OffenceSurvey& survey) {
  std::vector<TermCounts> terms;
  for (const CodeName& name : names) terms.push_back(count_terms(name.text));
  for (const OpenOffence& row : rows) terms.push_back(count_terms(row.name));
  const TfidfIndex index(terms, names.size());
  const classify::Suggester by_text(survey.classed_texts());
  constexpr std::size_t most_codes_by_text = 20;

  std::vector<Evidence> evidence(rows.size());
  std::vector<Cosine> cosines;
  std::vector<double> likeness(names.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    index.similarities(names.size() + at, cosines);
    for (std::size_t i = 0; i < names.size(); ++i) likeness[i] = cosines[i] / double{full_cosine};
    evidence[at].add_nearest(names, likeness);

    std::string text = rows[at].name;
    for (const CaseText& example : rows[at].examples) text += '\n' + example.text;
    for (const auto& [code, score] : by_text.suggest(count_terms(text), most_codes_by_text)) {
      // A case may have come with a label that is no code.
      if (is_iccs_code(code)) evidence[at].add(std::string(code), score, "cases with like text");
    }
  }
  return evidence;
}

}  // namespace transcreate::offences
