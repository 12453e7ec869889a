#include "model/task.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/rows.hpp"
#include "model/field_values.hpp"

namespace transcreate {
namespace {

constexpr std::array<std::string_view, 2> side_names{"private", "public"};

/// Removes the first of the words that the text starts with; false where there is none.
bool skip_any(std::string_view& text, std::initializer_list<std::string_view> words) {
  const auto* found =
      std::ranges::find_if(words, [&](std::string_view word) { return text.starts_with(word); });
  if (found != words.end()) text.remove_prefix(found->size());
  return found != words.end();
}

}  // namespace

std::optional<TaskType> parse_task_type(const Value& value) {
  if (is_empty_cell(value)) return TaskType::undeclared;
  const std::string letters = key_without_dashes(value.text());
  std::string_view rest = letters;
  bool is_negated = skip_any(rest, {"non", "not"});
  skip_any(rest, {"culturally", "cultural", "culture"});
  is_negated = is_negated || skip_any(rest, {"non", "un"});
  if (rest == "specific") return is_negated ? TaskType::agnostic : TaskType::specific;
  if (rest == "agnostic" || rest == "neutral" || rest == "independent") {
    return is_negated ? TaskType::specific : TaskType::agnostic;
  }
  return std::nullopt;
}

std::string_view name_of(Side side) { return side_names.at(static_cast<std::size_t>(side)); }

std::optional<bool> parse_private_mark(const Value& value) {
  const std::optional<std::size_t> side = find_word(side_names, value);
  return side ? static_cast<Side>(*side) == Side::holdout : parse_flag(value);
}

Object to_object(const Question& question) {
  Object item;
  item.append(field::question, question.text);
  if (!question.dimension.empty()) item.append(field::dimension, question.dimension);
  return item;
}

Result<Task> Task::read(Record record) {
  Task task(std::move(record));
  if (std::optional<Problem> problem = task.read_task_fields()) return *std::move(problem);
  return task;
}

std::optional<Problem> Task::read_task_fields() {
  if (std::optional<Problem> problem = read_fields()) return problem;
  if (std::optional<Problem> problem = read_marks()) return problem;

  const Value& declared = field_of(record(), field::task_type);
  const std::optional<TaskType> type = parse_task_type(declared);
  if (!type) {
    return unreadable_field(field::task_type, "culture-specific or culture-agnostic", declared);
  }
  type_ = *type;

  const Result<std::optional<Verdict>> checked = read_verdict(fields(), field::check);
  if (!checked) return checked.problem();
  check_verdict_ = *checked;
  if (const auto audited = read_verdict(fields(), field::audit); !audited) return audited.problem();
  Result<std::optional<ReviewNote>> note = read_review_note(fields());
  if (!note) return note.problem();
  review_ = std::move(*note);
  return std::nullopt;
}

std::optional<Problem> Task::read_marks() {
  for (const auto& [name, value] : record()) {
    if (field::names_mark(name, field::is_private)) {
      const std::optional<bool> mark = parse_private_mark(value);
      if (!mark) return unreadable_field(name, flag_words, value);
      is_private_ = is_private_ || *mark;
    } else if (field::names_mark(name, field::held)) {
      Result<std::vector<Hold>> reasons = read_holds(name, value);
      if (!reasons) return reasons.problem();
      for (Hold& reason : *reasons) {
        if (std::ranges::count(holds_, reason) == 0) holds_.push_back(std::move(reason));
      }
    }
  }
  return std::nullopt;
}

Result<std::optional<std::int64_t>> Task::tier() const {
  const Value& stated = field_of(record(), field::tier);
  if (is_empty_cell(stated)) return std::optional<std::int64_t>();
  const std::string digits(trim_cell(to_display_text(stated)));
  // A column with an empty cell comes out of pandas as 3.0.
  const std::string_view whole = std::string_view(digits).substr(0, digits.rfind(".0"));
  if (const auto number = parse_integer(digits.ends_with(".0") ? whole : digits)) return number;
  return unreadable_field(field::tier, "a whole number", stated);
}

std::vector<Question> Task::rubric() const {
  std::vector<Question> questions;
  if (const Array* items = record().array(field::rubric)) {
    for (const Value& item : *items) {
      const Value& text = item.if_object() ? item[field::question] : item;
      questions.push_back({std::string(text.text()), std::string(item[field::dimension].text())});
    }
  }
  return questions;
}

bool Task::is_part_of_matrix() const { return !is_empty_cell(field_of(record(), field::task)); }

bool Task::awaits_fill() const { return has_molds() || has_source_texts(); }

void Task::hold(Hold reason) {
  if (std::ranges::count(holds_, reason) > 0) return;
  holds_.push_back(std::move(reason));
  Array reasons;
  for (const Hold& each : holds_) reasons.emplace_back(to_text(each));
  fields().set(field::held, std::move(reasons));
}

void Task::mark_private() {
  is_private_ = true;
  fields().set(field::is_private, true);
}

Result<Side> Task::side() const {
  const Value* stated = record().find(field::split);
  if (!stated) return Side::published;
  // Where a table has the column, only the rows that say so are public.
  if (is_empty_cell(*stated)) return Side::holdout;
  if (const auto side = find_word(side_names, *stated)) return static_cast<Side>(*side);
  return unreadable_field(field::split, "public or private", *stated);
}

void Task::set_side(Side side) { fields().set(field::split, name_of(side)); }

void Task::recheck(const TextVerdict& text, std::vector<Finding> findings) {
  replace_text_verdict(map_in(fields(), field::check), text, std::move(findings));
  check_verdict_ = *read_verdict(fields(), field::check);
}

void Task::set_audit(const std::vector<Finding>& findings) {
  fields().set(field::audit, to_audit_field(findings));
}

void Task::set_review(ReviewNote note) {
  write_review_note(note, fields());
  review_ = std::move(note);
}

std::optional<TextMap> Task::entities() const {
  if (!record().object(field::entities)) return std::nullopt;
  return text_map_in(field_of(record(), field::entities));
}

TextMap Task::cell_edits() const { return text_map_in(field_of(record(), field::cell_edits)); }

void Task::set_cell_edits(const TextMap& edits) {
  if (edits.empty()) {
    fields().erase(field::cell_edits);
  } else {
    fields().set(field::cell_edits, to_object(edits));
  }
}

std::vector<std::string> Task::edited_alone() const {
  return texts_in(field_of(record(), field::departs_from_mold));
}

std::optional<std::string> Task::unedited(const TextKey& key) const {
  const std::string* filled = field_of(record(), field::unedited)[key.str()].if_text();
  return filled ? std::optional(*filled) : std::nullopt;
}

void Task::edit_alone(const TextKey& key, const std::string& filled, const std::string& text) {
  Object before = std::move(map_in(fields(), field::unedited));
  before.set(key.str(), filled);
  if (text == filled) before.erase(key.str());
  set_text(key, text);

  Array keys;
  for (const Field& edited : before) keys.emplace_back(edited.name);
  fields().erase(field::departs_from_mold);
  fields().erase(field::unedited);
  if (keys.empty()) return;
  fields().append(field::departs_from_mold, std::move(keys));
  fields().append(field::unedited, std::move(before));
}

}  // namespace transcreate
