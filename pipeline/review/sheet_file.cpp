#include "review/sheet_file.hpp"

#include <algorithm>
#include <utility>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "text/unicode.hpp"

namespace transcreate::review {
namespace {

bool lacks_letters(std::string_view text) {
  return !text.empty() && std::ranges::none_of(to_code_points(text), is_letter);
}

/// A spreadsheet would also turn `007` into 7, and `1/2` into a date.
std::string guard_text(const std::string& text) {
  return lacks_letters(text) ? '\'' + text : guard_formula(text);
}

std::string unguard_text(const std::string& text) {
  return text.starts_with('\'') && lacks_letters(text) ? text.substr(1) : unguard_formula(text);
}

void write_delimited(const std::string& path, const TextSheet& sheet, char separator,
                     const std::vector<std::string>& figures) {
  make_folders(folder_of(path));
  OutputFile file(path);
  // Without this mark, Excel reads the file in the system's code page.
  std::string out = "\xEF\xBB\xBF";
  std::vector<std::string> cells(sheet.columns.size());
  std::ranges::transform(sheet.columns, cells.begin(), &SheetColumn::name);
  append_csv_row(out, cells, separator);
  for (const std::vector<std::string>& row : sheet.rows) {
    file.write(std::exchange(out, {}));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool is_figure = std::ranges::count(figures, sheet.columns[i].name) > 0;
      cells[i] = is_figure ? row[i] : guard_text(row[i]);
    }
    append_csv_row(out, cells, separator);
  }
  file.write(out);
  file.commit();
}

}  // namespace

std::string extension_of(const std::string& path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == std::string::npos || path[dot] == '/' ? "" : ascii_lower(path.substr(dot + 1));
}

void require_sheet_extension(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension != "xlsx" && extension != "csv" && extension != "tsv") {
    throw ConfigError(Place{path}, "the format goes by the extension: use .xlsx, .csv or .tsv");
  }
}

void write_sheet(const std::string& path, const TextSheet& sheet,
                 const std::optional<TextSheet>& guide, const std::vector<std::string>& figures) {
  const std::string extension = extension_of(path);
  if (extension == "xlsx") {
    std::vector<TextSheet> sheets{sheet};
    if (guide) sheets.push_back(*guide);
    write_workbook(path, sheets);
  } else {
    write_delimited(path, sheet, extension == "tsv" ? '\t' : ',', figures);
  }
}

SmallTable read_sheet(const std::string& path, std::vector<std::string> expected,
                      Notices& notices) {
  // That our own workbook has a guide as its second sheet is no news.
  Notices passed_on([&](std::string_view notice) {
    if (!notice.ends_with("set `sheet` for 'How to'")) notices.add(std::string(notice));
  });
  SmallTable table = read_small_table(path, passed_on, {.expected = std::move(expected)});
  if (extension_of(path) == "xlsx") return table;
  for (TableRow& row : table.rows)
    std::ranges::transform(row.cells, row.cells.begin(), unguard_text);
  return table;
}

}  // namespace transcreate::review
