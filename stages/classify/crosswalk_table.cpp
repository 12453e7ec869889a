#include "stages/classify/crosswalk_table.hpp"

#include "formats/rows.hpp"

namespace transcreate::classify {
namespace {

std::optional<std::size_t> first_column(const SmallTable& table,
                                        std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const auto found = table.column(name)) return found;
  }
  return std::nullopt;
}

}  // namespace

SmallTable read_crosswalk_table(const std::string& path, Notices& notices) {
  return read_small_table(path, notices, {.expected = {"code", "offence", "offense", "pattern"}});
}

CrosswalkColumns::CrosswalkColumns(const SmallTable& table)
    : code(first_column(table, {"code", "iccs", "category"})),
      name(first_column(table, {"offence", "offense", "name"})),
      pattern(table.column("pattern")),
      note(table.column("note")) {}

bool CrosswalkColumns::has_codeless_note(const TableRow& row) const {
  return note && column_key(row.cells[*note]) == column_key(codeless_note);
}

}  // namespace transcreate::classify
