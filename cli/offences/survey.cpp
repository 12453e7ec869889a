#include "cli/offences/survey.hpp"

#include <algorithm>
#include <iterator>
#include <queue>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate::offences {
namespace {

// These bound the memory, however many cases there are.
constexpr std::size_t most_examples = 10;
constexpr std::size_t most_texts_per_code = 500;
constexpr std::size_t longest_text = 2000;

std::string start_of(const std::string& text) {
  return text.substr(0, byte_of_code_point(text, longest_text));
}

/// The keys of the names whose line in a crosswalk would class this offence: a line for an act also
/// classes `act (detail)`, and so does a line for the detail.
std::vector<std::string> keys_that_reach(std::string_view name, const classify::Starter* starter) {
  const classify::Bracketed parts = classify::split_brackets(name);
  std::vector<std::string_view> names{name, parts.head};
  for (const std::string_view group : parts.groups) {
    std::ranges::copy(classify::split_offences(group), std::back_inserter(names));
  }
  std::vector<std::string> keys;
  for (const std::string_view each : names) {
    keys.push_back(classify::offence_key(each));
    if (starter) std::ranges::copy(starter->forms_of(each), std::back_inserter(keys));
  }
  return keys;
}

struct Candidate {
  OpenOffence row;
  std::set<std::size_t> classes;  ///< The cases with no code that its code would reach.
};

struct Rank {
  std::size_t new_cases = 0;
  bool is_in_case_without_code = false;
  std::size_t cases = 0;
  std::size_t from_last = 0;  ///< Of two that are otherwise equal, the earlier comes first.
  auto operator<=>(const Rank&) const = default;
};

/// A row's gain only shrinks as others are taken, so only the leader's needs counting again.
std::vector<OpenOffence> in_greedy_order(std::vector<Candidate> candidates, std::size_t cases) {
  std::priority_queue<Rank> queue;
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    const auto& [row, classes] = candidates[at];
    queue.push({classes.size(), !classes.empty(), row.cases, candidates.size() - at});
  }
  std::vector<bool> is_classed(cases);
  std::vector<OpenOffence> rows;
  while (!queue.empty()) {
    Rank leader = queue.top();
    queue.pop();
    auto& [row, classes] = candidates[candidates.size() - leader.from_last];
    std::erase_if(classes, [&](std::size_t one) { return is_classed[one]; });
    if (classes.size() < leader.new_cases) {
      leader.new_cases = classes.size();
      queue.push(leader);
      continue;
    }
    for (const std::size_t one : classes) is_classed[one] = true;
    row.new_cases = classes.size();
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

void OffenceSurvey::add(ClassedCase one) {
  lists_offences_ = lists_offences_ || !one.offences.empty();
  // With no crosswalk yet, the stage does not look at the offences.
  if (crosswalk_->empty() && !one.came_with_code) {
    classify::Classing classing;
    crosswalk_->add_offences(one.offences, classing);
    one.unmatched = std::move(classing.unmatched);
  }
  const std::size_t number = cases_++;
  if (!one.codes.empty()) ++classed_;
  if (!one.codes.empty() && !one.came_with_code) count_classed_by_detail(one);
  if (one.codes.size() == 1 && one.unmatched.empty()) learn_from(one);
  std::set<std::string> seen;
  for (const std::string& name : one.unmatched) {
    const std::string key = classify::offence_key(name);
    if (key.empty() || crosswalk_->is_meant_to_have_no_code(name) || !seen.insert(key).second)
      continue;
    Sightings& offence = open_[key];
    ++offence.spellings[name];
    ++offence.cases;
    if (one.codes.empty()) offence.cases_without_code.push_back(number);
    if (one.text.empty()) continue;
    offence.examples.emplace(one.codes.size() + one.unmatched.size(),
                             CaseText{one.id, start_of(one.text)});
    if (offence.examples.size() > most_examples) {
      offence.examples.erase(std::prev(offence.examples.end()));
    }
  }
}

void OffenceSurvey::learn_from(const ClassedCase& one) {
  const std::string& code = one.codes.front();
  if (texts_per_code_[code]++ < most_texts_per_code) {
    classed_texts_.push_back({code, count_terms(one.offences + '\n' + start_of(one.text))});
  }
  // Beside a label such as "found guilty of", the code may be that of another offence.
  const bool is_one_name = classify::split_offences(one.offences).size() == 1 &&
                           classify::read_charge(one.offences).labelled.empty();
  if (is_one_name) classed_names_.emplace(classify::without_closing(one.offences), code);
}

void OffenceSurvey::count_classed_by_detail(const ClassedCase& one) {
  std::set<std::string> acts;
  for (const std::string_view listed : classify::split_offences(one.offences)) {
    const std::string name = classify::read_charge(classify::without_closing(listed)).name;
    const classify::Bracketed parts = classify::split_brackets(name);
    const bool is_settled = crosswalk_->code_by_name(name) || crosswalk_->code_by_rule(name);
    const bool is_unmatched = std::ranges::count(one.unmatched, name) > 0;
    if (parts.groups.empty() || is_settled || is_unmatched) continue;
    const classify::Starter* starter = crosswalk_->starter();
    if (starter && starter->covers_unlike_offences(parts.head)) continue;
    acts.insert(classify::offence_key(parts.head));
  }
  for (const std::string& act : acts) ++classed_by_detail_[act];
}

std::vector<OpenOffence> OffenceSurvey::rows() const {
  std::map<std::string, std::set<std::size_t>> reached;
  for (const auto& [key, offence] : open_) {
    for (const std::string& tried :
         keys_that_reach(offence.spellings.begin()->first, crosswalk_->starter())) {
      reached[tried].insert(offence.cases_without_code.begin(), offence.cases_without_code.end());
    }
  }
  std::vector<Candidate> candidates;
  for (const auto& [key, offence] : open_) {
    const auto usual = std::ranges::max_element(
        offence.spellings, {}, [](const auto& spelling) { return spelling.second; });
    OpenOffence row{.name = usual->first, .cases = offence.cases};
    if (const std::size_t* count = find_in(classed_by_detail_, key)) row.overruled = *count;
    for (const auto& [offences, example] : offence.examples) row.examples.push_back(example);
    candidates.push_back({std::move(row), std::move(reached[key])});
  }
  return in_greedy_order(std::move(candidates), cases_);
}

}  // namespace transcreate::offences
