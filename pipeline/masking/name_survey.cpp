#include "masking/name_survey.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "masking/obfuscation.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

std::string context_of(const TextRecord& revealed, std::string_view name) {
  constexpr std::size_t reach = 40;
  for (const Text& text : revealed.texts()) {
    const std::string_view whole = text.written();
    Span span{whole.find(name), whole.find(name) + name.size()};
    if (span.begin == std::string_view::npos) continue;
    for (std::size_t i = 0; i < reach; ++i) {
      if (span.begin > 0) previous_code_point(whole, span.begin);
      if (span.end < whole.size()) next_code_point(whole, span.end);
    }
    return (span.begin > 0 ? "…" : "") + replace_all(span.in(whole), "\n", " ") +
           (span.end < whole.size() ? "…" : "");
  }
  return {};
}

bool abbreviates(std::string_view acronym, std::string_view name) {
  std::string capitals;
  std::string all;
  for (const std::string_view word : split(name, ' ')) {
    const char32_t first = code_point_at(word, 0);
    if (is_upper(first)) append_utf8(capitals, first);
    append_utf8(all, first);
  }
  const std::string letters = replace_all(acronym, ".", "");
  return letters == capitals || fold_case(letters) == fold_case(all);
}

}  // namespace

void NameSurvey::add(const TextRecord& masked) {
  ++tasks_;
  for (const std::string& name : masked.undecided()) {
    const auto [position, is_new] = positions_.try_emplace(name, seen_.size());
    if (is_new) {
      TextRecord revealed = masked;
      seen_.push_back({name, {}, undo_layer(revealed) ? context_of(revealed, name) : ""});
    }
    seen_[position->second].tasks.push_back(tasks_);
  }
}

const NameSurvey::Sightings* NameSurvey::full_name_of(const Sightings& short_name) const {
  if (short_name.name.find(' ') != std::string::npos) return nullptr;
  const Sightings* fit = nullptr;
  for (const Sightings& full : seen_) {
    if (full.name.find(' ') == std::string::npos) continue;
    // `Lopez` is short for `Maria Lopez` only in the tasks that name her.
    const bool is_last_word = full.name.ends_with(' ' + short_name.name) &&
                              std::ranges::includes(full.tasks, short_name.tasks);
    if (!is_last_word && !abbreviates(short_name.name, full.name)) continue;
    if (fit) return nullptr;
    fit = &full;
  }
  return fit;
}

std::vector<SurveyedName> NameSurvey::names() const {
  std::map<const Sightings*, std::vector<const Sightings*>> groups;
  for (const Sightings& one : seen_) {
    const Sightings* full = full_name_of(one);
    groups[full ? full : &one].push_back(&one);
  }
  std::vector<SurveyedName> names;
  for (const auto& [head, members] : groups) {
    SurveyedName name{.name = head->name, .context = head->context};
    std::set<std::size_t> tasks;
    for (const Sightings* member : members) {
      tasks.insert(member->tasks.begin(), member->tasks.end());
      if (member != head) name.aliases.push_back(member->name);
    }
    name.tasks = tasks.size();
    names.push_back(std::move(name));
  }
  std::ranges::stable_sort(names, std::greater{}, &SurveyedName::tasks);
  return names;
}

}  // namespace transcreate
