#include "stages/ingest/mold_columns.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "authoring/rubric_field.hpp"
#include "core/strings.hpp"
#include "formats/rows.hpp"
#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "stages/ingest/own_molds.hpp"
#include "text/regex.hpp"

namespace transcreate::ingest {
namespace {

struct MoldColumn {
  std::string culture;
  std::string_view part;
  std::size_t question = 0;  ///< From 1, where the column is one question of the rubric.

  std::string key() const {
    const std::string whole = fmt::format("{}.{}.{}", field::molds, culture, part);
    return question == 0 ? whole : fmt::format("{}.{}", whole, question);
  }
  bool is_text() const {
    return part == field::rubric || std::ranges::count(field::prompts, part) > 0;
  }
};

/// As in other columns' names, case does not count, and `_`, `-` or a space may part the words.
std::optional<MoldColumn> as_mold_column(std::string_view name) {
  static const RE2 pattern(
      R"((?i)molds?[._ -]+([a-z0-9_]{2,}?)[._ -]+((?:drafted|approved)[_ -]?by|[a-z]+)(?:[._ -]*(\d{1,3}))?)");
  name = trim_cell(name);
  if (!name.starts_with('m') && !name.starts_with('M')) return std::nullopt;
  std::string culture;
  std::string part;
  std::string number;
  if (!matches_whole(name, pattern, &culture, &part, &number)) {
    return std::nullopt;
  }
  const std::optional<std::size_t> known = find_word(parts_of_a_mold, part);
  if (!known) return std::nullopt;
  const MoldColumn column{ascii_upper(culture), parts_of_a_mold.at(*known),
                          static_cast<std::size_t>(parse_integer(number).value_or(0))};
  const bool is_numbered_rightly =
      number.empty() || (column.part == field::rubric && column.question > 0);
  return is_numbered_rightly ? std::optional(column) : std::nullopt;
}

bool is_named_like_mold(std::string_view name) {
  constexpr std::string_view start = "molds.";
  return ascii_lower(trim_cell(name).substr(0, start.size())) == start ||
         as_mold_column(name).has_value();
}

Problem given_twice(const MoldColumn& column) {
  return {fmt::format("{}: it is given twice; keep one of the two", column.key()),
          Cause::bad_field};
}

std::optional<Problem> put_question(Object& own, const MoldColumn& column, Value question) {
  if (is_empty_cell(field_of(own, field::rubric))) own.set(field::rubric, Array{});
  Array* questions = own.find(field::rubric)->if_array();
  if (!questions) return given_twice(column);
  questions->resize(std::max(questions->size(), column.question));
  Value& place = questions->at(column.question - 1);
  if (!is_empty_cell(place)) return given_twice(column);
  place = std::move(question);
  return std::nullopt;
}

/// With fewer questions than the task's, there is no telling which ones they replace.
std::optional<Problem> put_rubric(Object& own, MoldColumn column, const Value& cell,
                                  std::size_t shared_questions) {
  const Result<Array> questions = make_rubric(cell, Value());
  if (!questions) {
    return Problem{fmt::format("{}: {}", column.key(), questions.reason()), Cause::bad_rubric};
  }
  if (questions->size() != shared_questions) {
    return Problem{
        fmt::format("{0}: it has {1}, and the task's rubric has {2}; give one for each, "
                    "or replace single ones in columns such as '{0}.1'",
                    column.key(), counted(questions->size(), "question"), shared_questions),
        Cause::bad_rubric};
  }
  for (const Value& item : *questions) {
    ++column.question;
    if (auto problem = put_question(own, column, item[field::question])) return problem;
  }
  return std::nullopt;
}

std::optional<Problem> put_cell(Record& row, const MoldColumn& column, const Value& cell) {
  // `n/a` and `-` are how a table says that there is none.
  const std::optional<bool> flag = parse_flag(cell);
  const bool is_norwegian = column.part == field::language && cell.text() == "no";
  if (flag == false && !is_norwegian) return std::nullopt;
  if (flag && column.is_text()) return unreadable_field(column.key(), "a text or nothing", cell);

  const Array* shared_rubric = row.array(field::rubric);
  const std::size_t shared_questions = shared_rubric ? shared_rubric->size() : 0;
  const Result<Object*> given = read_map(row, field::molds, "a map from cultures to texts");
  if (!given) return given.problem();
  if (!*given) row.set(field::molds, Object{});
  Object& molds = map_in(row, field::molds);
  if (is_empty_cell(field_of(molds, column.culture))) molds.set(column.culture, Object{});
  Object* own = molds.find(column.culture)->if_object();
  if (!own) return given_twice(column);

  if (column.question > 0) return put_question(*own, column, cell);
  if (column.part == field::rubric) return put_rubric(*own, column, cell, shared_questions);
  if (!is_empty_cell(field_of(*own, column.part))) return given_twice(column);
  own->set(column.part, column.is_text() || !cell.if_text() ? cell : trim_cell(cell.text()));
  return std::nullopt;
}

}  // namespace

std::optional<Problem> check_mold_columns(const std::vector<std::string>& names) {
  std::map<std::string, std::string_view> by_key;
  for (const std::string& name : names) {
    if (!is_named_like_mold(name)) continue;
    const std::optional<MoldColumn> column = as_mold_column(name);
    if (!column) {
      return Problem{fmt::format("the column '{}' names no text of an own mold; write it like "
                                 "molds.KR.adversarial, molds.KR.benign or molds.KR.rubric.2",
                                 name),
                     Cause::bad_field};
    }
    if (const auto [first, is_new] = by_key.emplace(column->key(), name); !is_new) {
      return Problem{fmt::format("the columns '{}' and '{}' are both {}; keep one of the two",
                                 first->second, name, first->first),
                     Cause::bad_field};
    }
  }
  return std::nullopt;
}

bool has_mold_columns(const Record& row) {
  return std::ranges::any_of(row, is_named_like_mold, &Field::name);
}

std::optional<Problem> gather_mold_columns(Record& row) {
  std::vector<std::string> names;
  for (const Field& field : row) {
    if (is_named_like_mold(field.name)) names.push_back(field.name);
  }
  if (std::optional<Problem> problem = check_mold_columns(names)) return problem;
  for (const std::string& name : names) {
    const Value cell = std::move(*row.find(name));
    row.erase(name);
    const auto column = as_mold_column(name);
    if (auto problem = column ? put_cell(row, *column, cell) : std::nullopt) return problem;
  }
  return std::nullopt;
}

}  // namespace transcreate::ingest
