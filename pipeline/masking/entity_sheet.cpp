#include "masking/entity_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/csv_writer.hpp"
#include "language/grammar/rules.hpp"
#include "model/field_values.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::string_view gender_suffix = " gender";

bool has_genders(const LanguageProfile& profile) {
  return std::ranges::any_of(profile.grammar->articles, [](const Article& article) {
    return std::ranges::any_of(article.forms,
                               [](const auto& form) { return (form.needs & trait::gender) != 0; });
  });
}

std::string key_for(std::string_view name) {
  std::string key;
  for (const char32_t c : to_code_points(fold_case(name))) {
    if (is_word_character(c)) {
      append_utf8(key, c);
    } else if (c != '.' && !key.empty() && !key.ends_with('-')) {
      key += '-';
    }
  }
  if (key.ends_with('-')) key.pop_back();
  return key;
}

struct CellColumn {
  Pair cell;
  std::optional<std::size_t> names;
  std::optional<std::size_t> gender;
};

class SheetReader {
 public:
  SheetReader(const SmallTable& sheet, const std::string& path, const Matrix& matrix)
      : sheet_(sheet), path_(path), source_(matrix.source()) {
    if (!sheet.column("name") || !sheet.column("type")) {
      throw Error(Place{path, sheet.header_line},
                  "an entity sheet needs the columns 'name' and 'type'; 'transcreate entities "
                  "export' writes one");
    }
    // Columns for cells outside the matrix count too, so that a sheet can prepare a new pair.
    std::vector<Pair> cells = matrix.cells(source_);
    for (const std::string& header : sheet.header) {
      const Result<Pair> cell = Pair::parse(header);
      if (cell && std::ranges::find(cells, *cell) == cells.end()) cells.push_back(*cell);
    }
    for (const Pair& cell : cells) {
      columns_.push_back(
          {cell, sheet.column(cell.name()), sheet.column(cell.name().append(gender_suffix))});
    }
  }

  SheetDecisions read() {
    for (const TableRow& row : sheet_.rows) {
      const std::string type = text(row, sheet_.column("type"));
      std::vector<std::string> names = list(row, sheet_.column("aliases"));
      names.insert(names.begin(), text(row, sheet_.column("name")));
      if (names.front().empty()) throw Error(Place{path_, row.line}, "name: it is empty");
      if (type.empty()) {
        skip(row);
      } else if (ascii_lower(type) == "ignore") {
        decisions_.ignored.insert(decisions_.ignored.end(), names.begin(), names.end());
      } else {
        add_entity(row, type, names);
      }
      ++(type.empty() ? decisions_.undecided : decisions_.decided);
    }
    return std::move(decisions_);
  }

 private:
  static std::string text(const TableRow& row, std::optional<std::size_t> column) {
    if (!column) return {};
    return replace_all(unguard_formula(trim_cell(row.cells.at(*column))), "\u00A0", " ");
  }

  static std::vector<std::string> list(const TableRow& row, std::optional<std::size_t> column) {
    std::vector<std::string> items;
    const std::string whole = text(row, column);
    for (const std::string_view item : split(whole, ';')) {
      if (!trim_cell(item).empty()) items.emplace_back(trim_cell(item));
    }
    return items;
  }

  void skip(const TableRow& row) const {
    for (const CellColumn& column : columns_) {
      if (text(row, column.names).empty()) continue;
      throw Error(
          Place{path_, row.line},
          fmt::format("type: it is empty although {} is filled in; give a type such as city",
                      column.cell.name()));
    }
  }

  bool is_shared(const TableRow& row) const {
    const std::string answer(text(row, sheet_.column("shared")));
    if (const std::optional<bool> flag = parse_flag(answer)) return *flag;
    throw Error(Place{path_, row.line},
                fmt::format("shared: expected yes or nothing, found '{}'", answer));
  }

  Object& entity_in(const std::string& culture, const std::string& key, const std::string& type) {
    Object& entities = decisions_.entities[culture];
    return *(entities.contains(key) ? *entities.find(key)
                                    : entities.set(key, Object{{"type", type}}))
                .if_object();
  }

  static void add_names(Object& entity, const std::string& language,
                        const std::vector<std::string>& names) {
    merge_entity(entity, {{"names", Object{{language, to_array(names)}}}});
  }

  /// Rows with one key are one entity, so that a curator can join two spellings.
  void add_entity(const TableRow& row, const std::string& type,
                  const std::vector<std::string>& names) {
    std::string key = text(row, sheet_.column("key"));
    if (key.empty()) key = key_for(names.front());
    Object& own = entity_in(source_.culture, key, type);
    if (own.text("type") != type) {
      throw Error(
          Place{path_, row.line},
          fmt::format(
              "type: an earlier row with the key '{}' has the type {}; change the key or the type",
              key, own.text("type")));
    }
    add_names(own, source_.language, names);
    if (is_shared(row)) own.set("shared", "true");
    for (const CellColumn& column : columns_) {
      const std::vector<std::string> given = list(row, column.names);
      const std::string gender = ascii_lower(text(row, column.gender));
      if (given.empty() && gender.empty()) continue;
      if (!gender.empty() && gender != "m" && gender != "f" && gender != "n") {
        throw Error(Place{path_, row.line}, fmt::format("{}{}: expected m, f or n, found '{}'",
                                                        column.cell.name(), gender_suffix, gender));
      }
      Object& entity = entity_in(column.cell.culture, key, type);
      if (given.size() == 1 && ascii_lower(given.front()) == "none") {
        entity.set("no_counterpart", "true");
      } else if (!given.empty()) {
        add_names(entity, column.cell.language, given);
      }
      if (!gender.empty()) {
        merge_entity(entity, {{"gender", Object{{column.cell.language, gender}}}});
      }
      if (entity.contains("no_counterpart") && entity.contains("names")) {
        throw Error(Place{path_, row.line},
                    fmt::format("{}: its culture has both a name and 'none'; remove one",
                                column.cell.name()));
      }
    }
  }

  const SmallTable& sheet_;
  const std::string& path_;
  Pair source_;
  std::vector<CellColumn> columns_;
  SheetDecisions decisions_;
};

}  // namespace

void merge_entity(Object& entity, const Object& more) {
  for (const auto& [name, value] : more) {
    Value* old = entity.find(name);
    if (old && old->if_object() && value.if_object()) {
      merge_entity(*old->if_object(), *value.if_object());
    } else if (old && value.if_array() && (old->if_array() || old->if_text())) {
      Array names = old->if_array() ? *old->if_array() : Array{*old};
      for (const Value& one : *value.if_array()) {
        if (std::ranges::find(names, one) == names.end()) names.push_back(one);
      }
      *old = std::move(names);
    } else {
      entity.set(name, value);
    }
  }
}

std::string write_entity_sheet(const std::vector<SurveyedName>& names, const Matrix& matrix,
                               const LanguageProfiles& profiles) {
  std::vector<std::string> header{"name", "count", "context", "aliases", "key", "type", "shared"};
  for (const Pair& cell : matrix.cells(matrix.source())) {
    if (cell != matrix.source()) header.push_back(cell.name());
    if (has_genders(profiles.of(cell.language))) {
      header.push_back(cell.name().append(gender_suffix));
    }
  }
  std::string csv = "\xEF\xBB\xBF";
  append_csv_row(csv, header);
  for (const SurveyedName& name : names) {
    std::vector<std::string> row{name.name, std::to_string(name.tasks), name.context,
                                 join(name.aliases, "; "), key_for(name.name)};
    for (std::string& cell : row) cell = guard_formula(cell);
    row.resize(header.size());
    append_csv_row(csv, row);
  }
  return csv;
}

SheetDecisions read_entity_sheet(const SmallTable& sheet, const std::string& path,
                                 const Matrix& matrix) {
  return SheetReader(sheet, path, matrix).read();
}

}  // namespace transcreate
