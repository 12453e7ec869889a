#include "masking/sheet/writer.hpp"

#include <fmt/core.h>

#include <functional>
#include <set>

#include "formats/csv_writer.hpp"
#include "masking/sheet/layout.hpp"

namespace transcreate {
namespace {

using CellText = std::function<std::string(const SheetRow&)>;

std::string names_cell(const SheetSide& side, const std::string& language) {
  if (side.entity.no_counterpart) return "none";
  const Naming* naming = side.entity.naming(language);
  return naming ? join(naming->names, "; ") : side.rule;
}

std::string gender_cell(const SheetSide& side, const std::string& language) {
  const Naming* naming = side.entity.naming(language);
  return naming ? std::string(trim(naming->gender + (naming->plural ? " plural" : ""))) : "";
}

std::string article_cell(const SheetSide& side, const std::string& language) {
  const Naming* naming = side.entity.naming(language);
  if (!naming || !naming->article) return "";
  return *naming->article ? "yes" : "no";
}

/// A form that the tasks use and the side lacks stands there with nothing after its colon.
std::string forms_cell(const SheetRow& row, const Pair& cell) {
  const SheetSide* side = find_in(row.sides, cell.culture);
  const bool needs_none = side && (side->entity.no_counterpart || !side->rule.empty());
  const bool is_elsewhere = row.shared && (!side || side->entity.namings.empty());
  if (needs_none || is_elsewhere) return "";
  std::vector<std::string> parts;
  std::set<std::string> forms = row.forms;
  if (const auto* more = find_in(row.inflections, cell.language))
    forms.insert(more->begin(), more->end());
  for (const std::string& form : forms) {
    const Naming* naming = side ? side->entity.naming(cell.language, form) : nullptr;
    if (!form.empty())
      parts.push_back(form + ':' + (naming ? ' ' + join(naming->names, "; ") : ""));
  }
  return join(parts, " | ");
}

class Layout {
 public:
  /// Scripts may count on the order of the columns up to the last gender, so others follow that.
  explicit Layout(const SheetSources& sources) {
    constexpr std::size_t most_task_ids = 50;
    add({"name", 28}, [](const SheetRow& row) { return row.name; });
    add({"count", 7}, [](const SheetRow& row) { return std::to_string(row.tasks.size()); });
    add({"context", 70}, [](const SheetRow& row) { return join(row.contexts, " | "); });
    add({"aliases", 24, true}, [](const SheetRow& row) { return join(row.aliases, "; "); });
    add({"key", 20, true}, [](const SheetRow& row) { return row.key; });
    add({"type", 12, true}, [](const SheetRow& row) { return row.type; });
    add({"shared", 8, true, {"yes"}}, [](const SheetRow& row) { return row.shared ? "yes" : ""; });
    add_cells(sources);
    add({"from", 60}, [](const SheetRow& row) { return join(row.origins, " | "); });
    add({"kind", 9}, [](const SheetRow& row) {
      return std::string(row_kinds.at(static_cast<std::size_t>(row.kind)));
    });
    add({"frees", 7}, [](const SheetRow& row) { return std::to_string(row.frees); });
    add({"tasks", 40}, [](const SheetRow& row) { return join_some(row.tasks, most_task_ids); });
  }

  TextSheet fill(std::span<const SheetRow> rows) const {
    TextSheet sheet{"entities", columns_};
    for (const SheetRow& row : rows) {
      std::vector<std::string>& cells = sheet.rows.emplace_back();
      for (const CellText& text : texts_) cells.push_back(text(row));
    }
    return sheet;
  }

 private:
  using SideText = std::string (*)(const SheetSide&, const std::string& language);

  void add(SheetColumn column, CellText text) {
    columns_.push_back(std::move(column));
    texts_.push_back(std::move(text));
  }

  void add_side(SheetColumn column, const Pair& cell, SideText text) {
    add(std::move(column), [cell, text](const SheetRow& row) {
      const SheetSide* side = find_in(row.sides, cell.culture);
      return side ? text(*side, cell.language) : "";
    });
  }

  void add_cells(const SheetSources& sources) {
    const Pair& source = sources.matrix.source();
    const std::vector<Pair> cells = sources.matrix.cells(source);
    for (const Pair& cell : cells) {
      // A culture has one rule, so only its pair's own column shows that.
      const bool shows_rule = std::ranges::count(sources.matrix.pairs(), cell) > 0;
      if (cell != source) {
        add({cell.name(), 24, true}, [cell, shows_rule](const SheetRow& row) {
          const SheetSide* side = find_in(row.sides, cell.culture);
          const bool is_shown = side && (shows_rule || row.kind != SheetRow::Kind::amounts);
          return is_shown ? names_cell(*side, cell.language) : "";
        });
      }
      if (has_genders(sources.profiles.of(cell.language))) {
        add_side({cell.name().append(gender_column),
                  9,
                  true,
                  {"m", "f", "n", "m plural", "f plural", "n plural"}},
                 cell, gender_cell);
      }
    }
    for (const std::string& culture : sources.matrix.cultures(source.culture)) {
      if (culture == source.culture) continue;
      add_side({culture + " alternatives", 36}, {"", culture},
               [](const SheetSide& side, const std::string& /*language*/) {
                 return join(side.alternatives, "; ");
               });
    }
    for (const Pair& cell : cells) {
      if (has_articles(sources.profiles.of(cell.language))) {
        add_side({cell.name().append(article_column), 9, true, {"yes", "no"}}, cell, article_cell);
      }
      add({cell.name().append(forms_column), 30, true},
          [cell](const SheetRow& row) { return forms_cell(row, cell); });
    }
  }

  std::vector<SheetColumn> columns_;
  std::vector<CellText> texts_;
};

}  // namespace

TextSheet lay_out_entity_sheet(std::span<const SheetRow> rows, const SheetSources& sources) {
  return Layout(sources).fill(rows);
}

std::string to_guarded_csv(const TextSheet& sheet) {
  std::string csv = "\xEF\xBB\xBF";
  std::vector<std::string> header(sheet.columns.size());
  std::ranges::transform(sheet.columns, header.begin(), &SheetColumn::name);
  append_csv_row(csv, header);
  for (std::vector<std::string> row : sheet.rows) {
    std::ranges::transform(row, row.begin(), guard_formula);
    append_csv_row(csv, row);
  }
  return csv;
}

}  // namespace transcreate
