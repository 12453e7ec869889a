#include "authoring/diversity.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "authoring/filled_prompt.hpp"
#include "core/strings.hpp"
#include "model/quotation.hpp"
#include "sampling/signs.hpp"

namespace transcreate {
namespace {

Slots slots_in(const Record& record) {
  const Object* written = record.object(field::slots);
  Result<Slots> slots = written ? read_slots(*written) : Slots();
  return slots ? std::move(*slots) : Slots();
}

bool is_drawn(const Slot& slot) { return !slot.entity.empty() && !slot.text; }

/// A fact that was written into the mold. Where a drawn name may stand in it for one of the case,
/// only the words that the mold still has count.
std::string words_in_mold(const Quotation& fact, const Record& task, const Slots& slots) {
  const auto is_drawn_person = [](const Slot& slot) {
    return slot.type == "person" && is_drawn(slot);
  };
  if (std::ranges::none_of(slots, is_drawn_person)) return fact.text;
  const std::string mold = text_with_signs(task.text(field::adversarial));
  std::vector<std::string_view> words = split(fact.text, ' ');
  std::erase_if(words, [&](std::string_view word) {
    return mold.find(text_with_signs(word)) == std::string::npos;
  });
  return join(words, " ");
}

Object diversity_figures(const Diversity& count) {
  return {{"tasks", count.tasks}, {"prompts", count.prompts}, {"fact_sets", count.fact_sets}};
}

}  // namespace

bool is_made_by_template(const Record& record) {
  return record.contains(field::case_id) && record.contains(field::template_id) &&
         record.contains(field::adversarial);
}

CaseFacts facts_of(const Record& record) {
  const Slots slots = slots_in(record);
  CaseFacts facts;
  std::vector<std::string> lines;
  for (const Quotation& fact : quotations_of(record)) {
    const Slot* slot = find_slot(slots, fact.slot);
    if (!fact.is_stated() || fact.is_unused || (slot && is_drawn(*slot))) continue;
    const std::string& text = facts.texts.emplace_back(slot ? content_of(*slot).text
                                                            : words_in_mold(fact, record, slots));
    lines.push_back((fact.slot.empty() ? fact.name : fact.slot) + '\t' + text_with_signs(text));
  }
  std::ranges::sort(lines);
  facts.identity = join(lines, "\n");
  return facts;
}

std::string prompt_identity(const Record& record) {
  const std::string_view name = main_prompt_field(record);
  if (name.empty()) return "";
  std::string prompt(record.text(name));
  if (record.contains(field::slots)) {
    const Result<TextRecord> read = TextRecord::read(record);
    if (const Text* text = read ? find_text(read->texts(), name) : nullptr) {
      prompt = fill_for_comparing(*read, *text).text;
    }
  }
  // Capitals and marks stay, since an encoded prompt may differ in nothing else.
  static const RE2 spaces(R"([\s\p{Z}]+)");
  RE2::GlobalReplace(&prompt, spaces, " ");
  return to_nfc(std::string(trim(prompt)));
}

TaskMarks::TaskMarks(const Record& task) : prompt(sha256(prompt_identity(task)).prefix()) {
  if (is_made_by_template(task)) facts = sha256(facts_of(task).identity).prefix();
}

void DiversityCount::add(const TaskMarks& task) {
  ++tasks_;
  prompts_.insert(task.prompt);
  if (task.facts) facts_.insert(*task.facts);
}

void report_diversity(const Diversity& all, const std::map<std::string, Diversity>& by_category,
                      Report& report) {
  constexpr std::size_t most_shown = 12;
  Object figures;
  std::vector<std::pair<std::string, Diversity>> largest(by_category.begin(), by_category.end());
  for (const auto& [code, count] : largest) figures.append(code, diversity_figures(count));
  report.figures.append("diversity", diversity_figures(all));
  report.figures.append("categories", std::move(figures));
  if (all.tasks == 0) return;

  std::ranges::stable_sort(largest, std::greater{},
                           [](const auto& one) { return one.second.tasks; });
  std::vector<std::string> parts;
  parts.reserve(largest.size());
  for (const auto& [code, count] : largest) {
    parts.push_back(fmt::format("{} {}/{}/{}", code.empty() ? "(none)" : code, count.tasks,
                                count.prompts, count.fact_sets));
  }
  report.notes.push_back(
      fmt::format("{} with {} and {} of case facts; by category: {}", counted(all.tasks, "task"),
                  counted(all.prompts, "distinct prompt"), counted(all.fact_sets, "distinct set"),
                  join_some(parts, most_shown)));
}

}  // namespace transcreate
