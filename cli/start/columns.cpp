#include "cli/start/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "authoring/rok_fortress/layout.hpp"
#include "cli/console.hpp"
#include "core/resources.hpp"
#include "core/strings.hpp"
#include "formats/yaml.hpp"
#include "model/slot.hpp"

namespace transcreate::start {
namespace {

constexpr std::string_view no_column = "none";

struct Question {
  std::string_view field;
  std::string_view words;
};

constexpr auto questions = std::to_array<Question>({
    {field::adversarial, "the prompts"},
    {field::benign, "the benign twin of each prompt"},
    {field::rubric, "the rubric's questions"},
    {field::text, "the text of each case"},
});

const Setting& known_names() {
  constexpr std::string_view path = "schemas/column-names.yaml";
  static const Setting names = parse_yaml(find_resource(path)->bytes, std::string(path));
  return names;
}

std::string_view main_field(Layout layout) {
  return layout == Layout::cases ? field::text : field::adversarial;
}

const Setting& fields_of(Layout layout) {
  return known_names().at(layout == Layout::cases ? "cases" : "tasks");
}

bool is_rok_fortress(const OwnFile& file) {
  const auto has = [&](const rok_fortress::Column& one) { return file.column(one.title); };
  return has(rok_fortress::task_columns.front()) && has(rok_fortress::cell_columns.front()) &&
         file.column("Task Type");
}

bool identifies_rows(const OwnFile& file, const std::string& column) {
  const std::vector<std::string> values = file.values(column);
  const std::set<std::string> distinct(values.begin(), values.end());
  return distinct.size() == values.size() && !distinct.contains("");
}

class ColumnFinder {
 public:
  ColumnFinder(const OwnFile& file, const std::vector<std::string>& assignments) : file_(file) {
    for (const std::string& assignment : assignments) {
      const std::size_t equals = assignment.find('=');
      if (equals == std::string::npos) {
        throw ConfigError(fmt::format("--column {}: expected FIELD=COLUMN", assignment));
      }
      put_text(given_, assignment.substr(0, equals), column_named(assignment.substr(equals + 1)));
    }
  }

  Layout find_layout() const {
    if (is_rok_fortress(file_)) return Layout::rok_fortress;
    if (find_text(given_, field::adversarial)) return Layout::tasks;
    if (find_text(given_, field::text)) return Layout::cases;
    const std::size_t of_tasks = count_signs(Layout::tasks);
    const std::size_t of_cases = count_signs(Layout::cases);
    if (of_tasks != of_cases) return of_tasks > of_cases ? Layout::tasks : Layout::cases;
    const std::string answer =
        ascii_lower(ask("Does each row have a finished prompt or a case? [prompt/case]"));
    if (answer.starts_with('p')) return Layout::tasks;
    if (answer.starts_with('c')) return Layout::cases;
    refuse(
        "its columns do not say whether it has prompts or cases; name the column of the prompts "
        "with --column adversarial=NAME, or that of the cases' texts with --column text=NAME");
  }

  Columns find(Layout layout) const {
    Columns found{layout, given_};
    if (layout == Layout::rok_fortress) return found;
    require_known_fields(layout);
    for (const Setting& names : fields_of(layout).entries()) {
      if (find_text(given_, names.key)) continue;
      std::string column = unused_column(names, found.by_field);
      if (column.empty()) column = ask_for(names.key, found.by_field);
      found.by_field.emplace_back(names.key, std::move(column));
    }
    if (found.main().empty()) {
      refuse(fmt::format("no column is known to have {}; name it with --column {}=NAME",
                         words_for(main_field(layout)), main_field(layout)));
    }
    if (!find_text(given_, field::id)) found.by_field.emplace_back(field::id, id_column());
    return found;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw ConfigError(Place{file_.path}, fmt::format("{}. Its columns are {}", cause, all_names()));
  }

  std::string all_names() const { return join_some(file_.columns, 30); }

  static std::string_view words_for(std::string_view field) {
    const auto* question = std::ranges::find(questions, field, &Question::field);
    return question == questions.end() ? "" : question->words;
  }

  std::string column_named(const std::string& name) const {
    if (const std::optional<std::string> column = file_.column(name)) return *column;
    if (name == no_column) return "";
    refuse(fmt::format("it has no column '{}'", name));
  }

  void require_known_fields(Layout layout) const {
    std::vector<std::string_view> known{field::id};
    for (const Setting& names : fields_of(layout).entries()) known.emplace_back(names.key);
    for (const auto& [name, column] : given_) {
      if (std::ranges::count(known, name) > 0) continue;
      throw ConfigError(
          fmt::format("--column: unknown field '{}'; {}", name, suggest(name, known)));
    }
  }

  static bool is_taken(const std::string& column, const TextMap& taken) {
    return std::ranges::any_of(taken, [&](const auto& one) { return one.second == column; });
  }

  std::string unused_column(const Setting& names, const TextMap& taken) const {
    for (const std::string& name : names.texts()) {
      const std::optional<std::string> column = file_.column(name);
      if (column && !is_taken(*column, taken)) return *column;
      // A remark after the name, as in `Prompt (EN)`, must leave no choice.
      std::vector<std::string> remarked = file_.columns;
      std::erase_if(remarked, [&](const std::string& other) {
        return column_key(other.substr(0, other.find('('))) != column_key(name);
      });
      if (remarked.size() == 1 && !is_taken(remarked.front(), taken)) return remarked.front();
    }
    return "";
  }

  /// Either kind of file may have a `text` and a `category`.
  std::size_t count_signs(Layout layout) const {
    const TextMap common{{"", file_.column(field::text).value_or("")},
                         {"", file_.column(field::category).value_or("")}};
    std::size_t signs = 0;
    for (const Setting& names : fields_of(layout).entries()) {
      if (unused_column(names, common).empty()) continue;
      signs += names.key == main_field(layout) ? 2 : 1;
    }
    return signs;
  }

  std::string ask_for(std::string_view field, const TextMap& taken) const {
    std::vector<std::string> unused = file_.columns;
    std::erase_if(unused, [&](const std::string& column) { return is_taken(column, taken); });
    if (words_for(field).empty() || unused.empty()) return "";
    for (;;) {
      const std::string answer = ask(fmt::format("Which column has {}? ({}; or Enter for none)",
                                                 words_for(field), join_some(unused, 30)));
      if (answer.empty()) return "";
      if (const std::optional<std::string> column = file_.column(answer)) return *column;
      print_note(fmt::format("There is no column '{}'.", answer));
    }
  }

  /// `ingest` takes a column that is called `id` in any case, and rejects the rows that repeat one.
  std::string id_column() const {
    for (const std::string& name : known_names().at(field::id).texts()) {
      const std::optional<std::string> column = file_.column(name);
      if (column && (name == field::id || identifies_rows(file_, *column))) return *column;
    }
    return "";
  }

  const OwnFile& file_;
  TextMap given_;
};

}  // namespace

Columns Columns::find(const OwnFile& file, std::optional<Layout> layout,
                      const std::vector<std::string>& assignments) {
  const ColumnFinder finder(file, assignments);
  return finder.find(layout ? *layout : finder.find_layout());
}

std::string Columns::of(std::string_view field) const {
  const std::string* column = find_text(by_field, field);
  return column ? *column : "";
}

std::string Columns::main() const {
  if (layout == Layout::rok_fortress) return std::string(rok_fortress::cell_columns.front().title);
  return of(main_field(layout));
}

}  // namespace transcreate::start
