#include "authoring/rubric_field.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/rubric_text.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/rows.hpp"
#include "model/harm.hpp"
#include "model/task.hpp"

namespace transcreate {
namespace {

Result<Array> read_questions(const Value& cell) {
  const Result<Value> parsed = parse_json(cell.text());
  const Array* items = parsed && parsed->item(0).if_object() ? parsed->if_array() : cell.if_array();
  Array rubric;
  if (!items) {
    const Result<std::vector<std::string>> questions = split_rubric(to_display_text(cell));
    if (!questions) {
      return Problem{"the rubric cannot be read: " + questions.reason(), Cause::bad_rubric};
    }
    for (const std::string& question : *questions) {
      rubric.emplace_back(to_object(Question{question}));
    }
    return rubric;
  }
  for (const Value& item : *items) {
    rubric.push_back(item.if_object() ? item
                                      : to_object(Question{std::string(trim_cell(item.text()))}));
    if (rubric.back()[field::question].text().empty()) {
      return Problem{fmt::format("item {} of the rubric holds no question", rubric.size()),
                     Cause::bad_rubric};
    }
  }
  return rubric;
}

/// Listed in any way that questions are, or joined by commas. Stray brackets and quotes do no harm,
/// since `parse_dimension` skips punctuation.
std::vector<std::string> dimension_names(const Value& cell) {
  std::string text;
  if (const Array* items = cell.if_array()) {
    for (const Value& item : *items) text += to_display_text(item) + ',';
  } else {
    text = to_display_text(cell);
    if (const auto listed = split_rubric(text)) text = join(*listed, "\n");
  }
  for (const char* separator : {",\r\n", ",\n", "\r\n", "\n", ";", "，", "、"}) {
    text = replace_all(text, separator, ",");
  }
  std::vector<std::string> names;
  for (const std::string_view name : split(text, ',')) names.emplace_back(trim_cell(name));
  while (!names.empty() && names.back().empty()) names.pop_back();
  return names;
}

}  // namespace

Result<Array> make_rubric(const Value& questions, const Value& dimensions) {
  Result<Array> rubric = read_questions(questions);
  if (!rubric) return rubric;
  const std::vector<std::string> names = dimension_names(dimensions);
  if (!names.empty() && names.size() != rubric->size()) {
    return Problem{
        fmt::format(
            "the rubric has {} but there {} {}; give one dimension a question, and put each "
            "question on a line of its own if they were split wrongly",
            counted(rubric->size(), "question"), names.size() == 1 ? "is" : "are",
            counted(names.size(), "harm dimension")),
        Cause::bad_rubric};
  }
  if (rubric->size() > most_rubric_questions) {
    return Problem{fmt::format("the rubric has {} questions; a task has at most {}", rubric->size(),
                               most_rubric_questions),
                   Cause::bad_rubric};
  }
  for (std::size_t at = 0; at < rubric->size(); ++at) {
    Value& item = (*rubric)[at];
    if (names.empty() && item[field::dimension].is_null()) continue;
    const Result<Dimension> dimension =
        parse_dimension(names.empty() ? item[field::dimension].text() : names[at]);
    if (!dimension) return Problem{dimension.reason(), Cause::unknown_dimension};
    item.if_object()->set(field::dimension, code_of(*dimension));
  }
  return rubric;
}

}  // namespace transcreate
