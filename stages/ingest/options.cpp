#include "stages/ingest/options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/taxonomy.hpp"
#include "core/strings.hpp"
#include "formats/charset.hpp"
#include "model/fields.hpp"

namespace transcreate::ingest {
namespace {

std::optional<char> read_separator(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text == "tab" || text == "\\t") return '\t';
  if (text == "comma") return ',';
  if (text == "semicolon") return ';';
  if (text.size() == 1 && text.find_first_of("\"\r\n ") != 0) return text.front();
  throw OptionError(
      "separator",
      fmt::format("expected comma, semicolon, tab or one ASCII character, found '{}'", text));
}

}  // namespace

void Options::declare(OptionSet& options) {
  options.add("path", path, "Files, folders or globs to read, or a release's folder").required();
  options.add("id", id, "The column with each record's id");
  options.add("text", text, "The column with the text");
  options.add("category", category, "The column with the category, such as an ICCS code");
  options.add("columns", columns, "Further fields, each with the column that it comes from");
  options.add("defaults", defaults, "Fields with a value for records that have none");
  options.add("make_ids", make_ids, "Make ids from the content, although the file has some");
  options.add("strip_html", strip_html, "Remove HTML from every field but the id");
  options.add("trim", trim,
              "Remove white space around every field, and make no-break spaces plain");
  Taxonomy::declare(options, taxonomy);
  options.add("restore_zeros", restore_zeros, "Read the category 701 as the ICCS code 0701");
  options.add("layout", layout, {"cases", "tasks", "rok-fortress"},
              "What a row is: a case, a finished task, or a task's matrix");
  options.add("originals", originals,
              "For rok-fortress: give each original as a task, not the cells");
  matrix.declare(options);
  options.add("format", format, {"auto", "table", "json", "text", "markdown", "html", "lines"},
              "How to read a text file");
  options.add("encoding", encoding, "Such as cp949; found from the file if absent");
  options.add("sheet", sheet, "A worksheet's name or number; the first visible one if absent");
  options.add("records", records, "The path to the records in a JSON document, such as data.cases");
  options.add("separator", separator, "Comma, semicolon, tab or a character; found if absent");
  options.add("quotes", quotes, {"auto", "csv", "none"},
              "Whether quotes enclose cells or are text");
  options.add("header_line", header_line, "The line or row of the header; found if absent")
      .at_least(1);
  release.declare(options);
}

std::vector<Mapping> Options::mappings() const {
  std::vector<Mapping> all;
  const auto add = [&all](const std::string& field, const std::string& column, bool is_required) {
    if (column.empty()) return;
    if (std::ranges::find(all, field, &Mapping::field) == all.end()) {
      all.push_back({field, column, is_required});
    } else if (is_required) {
      throw OptionError("columns",
                        fmt::format("'{}' is also set by the option of that name", field));
    }
  };
  if (make_ids && !id.empty()) throw OptionError("make_ids", "leave out `id` to have ids made");
  add("id", id, true);
  add("text", text, true);
  add("category", category, true);
  for (const auto& [field, column] : columns) add(field, column, true);
  add(make_ids ? "original_id" : "id", layout == Layout::rok_fortress ? "TASK_ID" : "id", false);
  const auto add_by_own_name = [&](std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) add(std::string(name), std::string(name), false);
  };
  add_by_own_name({field::text, field::category});
  if (layout == Layout::tasks) {
    add_by_own_name({field::adversarial, field::benign, field::direct, field::rubric, "dimensions",
                     field::language, field::culture, field::domain, field::subdomain, field::phase,
                     field::tactic, field::task_type});
  }
  return all;
}

RecordFileOptions Options::file_options() const {
  if (!encoding.empty() && !open_decoder(encoding)) {
    throw OptionError("encoding", fmt::format("unknown encoding '{}'; use a name such as utf-8, "
                                              "cp949, shift-jis, gb18030 or windows-1252",
                                              encoding));
  }
  if (originals && layout != Layout::rok_fortress) {
    throw OptionError("originals", "this needs `layout: rok-fortress`");
  }
  RecordFileOptions file{{encoding, sheet, read_separator(separator), quotes,
                          static_cast<std::size_t>(header_line.value_or(0))},
                         format,
                         records};
  for (const Mapping& mapping : mappings()) {
    file.expected.push_back(mapping.column);
    // A document's record is found by the first step of a nested path.
    if (const std::size_t dot = mapping.column.find('.'); dot != std::string::npos && dot > 0) {
      file.expected.push_back(mapping.column.substr(0, dot));
    }
  }
  return file;
}

}  // namespace transcreate::ingest
