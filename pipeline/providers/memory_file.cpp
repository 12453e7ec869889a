#include "providers/memory_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "core/strings.hpp"
#include "formats/input.hpp"
#include "formats/table.hpp"
#include "formats/tmx.hpp"
#include "text/language.hpp"
#include "text/script.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

struct Column {
  std::size_t index;
  std::string language;
};

/// `en-ko.tsv`, `ui.en_ko.csv`.
MemoryLanguages languages_in_name(const std::string& path) {
  const std::string stem = ascii_lower(std::filesystem::path(path).stem().string());
  const std::string dashed = replace_all(replace_all(stem, "_", "-"), ".", "-");
  const std::vector<std::string_view> words = split(dashed, '-');
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (is_known_language(words[i]) && is_known_language(words[i + 1])) {
      return {std::string(words[i]), std::string(words[i + 1])};
    }
  }
  return {};
}

std::vector<Column> language_columns(const SmallTable& table, const MemoryLanguages& given) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < table.header.size(); ++i) {
    const std::string name = replace_all(ascii_lower(table.header[i]), "_", "-");
    if (is_known_language(name)) columns.push_back({i, name});
  }
  // Beside two languages, or in a memory of others, `id` is a key and not Indonesian.
  const bool is_of_others =
      !given.from.empty() && !given.to.empty() && given.from != "id" && given.to != "id";
  if (!columns.empty() && columns.front().language == "id" &&
      (columns.size() > 2 || is_of_others)) {
    columns.erase(columns.begin());
  }
  std::ranges::stable_partition(
      columns, [&](const Column& column) { return column.language == ascii_lower(given.from); });
  return columns;
}

std::optional<std::size_t> column_for(const SmallTable& table, const std::string& language,
                                      std::string_view role) {
  for (const std::string& name : {language, english_name_of(language), std::string(role)}) {
    if (const auto column = table.column(name)) return column;
  }
  return std::nullopt;
}

/// For a file whose header does not have two language tags, or that has no header.
std::vector<Column> unnamed_columns(SmallTable& table, const std::string& path,
                                    const MemoryLanguages& given) {
  const MemoryLanguages named = languages_in_name(path);
  const std::string from = given.from.empty() ? named.from : given.from;
  const std::string to = given.to.empty() ? named.to : given.to;
  if (from.empty() || to.empty() || table.header.size() < 2) {
    throw ConfigError(Place{path, table.header_line},
                      "a memory needs two columns and their languages: head them like 'en' and "
                      "'ko', name the file like en-ko.tsv, or set the provider's 'from' and 'to'");
  }
  const auto source = column_for(table, from, "source");
  const auto target = column_for(table, to, "target");
  if (source && target) return {{*source, from}, {*target, to}};
  if (source.value_or(0) != 0 || target.value_or(1) != 1) {
    throw ConfigError(Place{path, table.header_line},
                      fmt::format("it has a column for {0} and none for {1}; head that one '{1}'",
                                  source ? from : to, source ? to : from));
  }
  table.rows.insert(table.rows.begin(), {table.header_line, table.header});
  return {{0, from}, {1, to}};
}

/// CAT tools write `ko-KR` where a workflow says `ko`.
std::vector<std::string> spellings_of(const std::string& language) {
  const std::string broad(primary_language(language));
  if (is_traditional_chinese(language)) return {language, "zh-hant"};
  if (ascii_lower(broad) == "zh") return {language, broad, "zh-hans"};
  if (broad == language) return {language};
  return {language, broad};
}

std::vector<MemoryUnit> read_tmx_memory(const std::string& path, const MemoryLanguages& given) {
  std::vector<MemoryUnit> units;
  for (TmxUnit& unit : read_tmx(path)) {
    if (unit.variants.size() < 2) continue;
    std::ranges::stable_partition(unit.variants, [&](const TmxVariant& variant) {
      return std::ranges::any_of(spellings_of(variant.language), [&](const std::string& spelling) {
        return ascii_lower(spelling) == ascii_lower(given.from);
      });
    });
    const TmxVariant& source = unit.variants.front();
    for (const TmxVariant& target : std::span(unit.variants).subspan(1)) {
      const std::string text = to_nfc(std::string(trim(target.text)));
      if (text.empty()) continue;
      for (const std::string& from : spellings_of(source.language)) {
        for (const std::string& to : spellings_of(target.language)) {
          units.push_back({from, to, source.text, text, 0, true});
        }
      }
    }
  }
  return units;
}

}  // namespace

std::vector<MemoryUnit> read_memory_file(const std::string& path, const MemoryLanguages& given,
                                         Notices& notices) {
  if (Input(path).extension() == "tmx") return read_tmx_memory(path, given);
  SmallTable table = read_small_table(path, notices);
  if (table.header.empty()) return {};
  std::vector<Column> columns =
      language_columns(table, given.from.empty() ? languages_in_name(path) : given);
  if (columns.size() < 2) columns = unnamed_columns(table, path, given);

  std::vector<MemoryUnit> units;
  for (const TableRow& row : table.rows) {
    const std::string source(trim_cell(row.cells[columns.front().index]));
    for (const Column& column : std::span(columns).subspan(1)) {
      const std::string target(trim_cell(row.cells[column.index]));
      if (source.empty() || target.empty()) continue;
      units.push_back({columns.front().language, column.language, source, target, row.line});
    }
  }
  return units;
}

}  // namespace transcreate
