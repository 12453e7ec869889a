// What the triage of a task changes in its record.
#include <algorithm>

#include "model/field_values.hpp"
#include "model/text_record.hpp"

namespace transcreate {

void TextRecord::rewrite(std::string_view culture, const TextMap& texts) {
  const auto is_own = [&](const Text& text) {
    return text.key().role() == TextKey::Role::own_mold && text.key().culture() == culture;
  };
  const auto stays = [&](const Text& text) {
    const bool is_in_own_language = text.language().empty() || text.language() == pair_.language;
    return is_own(text) && is_in_own_language && !find_text(texts, text.key().shared().str());
  };
  // With its last text goes what a mold says of itself, such as that it is a model's draft.
  Object own;
  if (std::ranges::any_of(texts_, stays)) own = *record_.object(field::molds)->object(culture);
  for (const Text& shared : shared_texts()) {
    const std::string* text = find_text(texts, shared.key().str());
    if (!text) continue;
    std::string written = has_molds_ ? escape_braces(*text) : *text;
    if (const std::size_t number = shared.key().question_number(); number > 0) {
      Array questions = own.array(field::rubric) ? *own.array(field::rubric) : Array{};
      questions.resize(std::max(questions.size(), number));
      questions[number - 1] = std::move(written);
      own.set(field::rubric, std::move(questions));
    } else {
      own.set(shared.key().str(), std::move(written));
    }
  }
  map_in(record_, field::molds).set(culture, std::move(own));
  read_texts();
}

void TextRecord::set_choices(const TaskChoices& choices) {
  if (choices == TaskChoices{}) return;
  record_.set(field::task_choices, to_object(choices));
  if (!choices.is_agnostic) return;
  undecided_.clear();
  cues_.clear();
  for (const std::string_view name : {field::undecided, field::cues, field::molds}) {
    record_.erase(name);
  }
  if (record_.contains(field::task_type)) record_.set(field::task_type, "culture-agnostic");
  read_texts();
}

}  // namespace transcreate
