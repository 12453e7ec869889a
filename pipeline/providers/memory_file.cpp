#include "providers/memory_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "core/strings.hpp"
#include "formats/input.hpp"
#include "formats/table.hpp"
#include "formats/tmx.hpp"
#include "formats/tmx_codes.hpp"
#include "model/variety.hpp"
#include "text/language.hpp"
#include "text/script.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

struct Column {
  std::size_t index;
  std::string language;
};

/// The tags that the first words could spell, shortest first: `zh`, `zh-hant`, `zh-hant-tw`.
std::vector<std::string> tags_starting(std::span<const std::string_view> words) {
  if (words.empty() || !is_known_language(words.front())) return {};
  std::vector<std::string> tags{std::string(words.front())};
  for (const std::string_view word : words.subspan(1)) {
    const std::string& tag = tags.back();
    const bool is_script = tags.size() == 1 && is_script_code(word);
    if (!is_script && regional_variety(tag, ascii_upper(word)) == tag) break;
    tags.push_back(fmt::format("{}-{}", tag, word));
  }
  return tags;
}

/// `en-ko.tsv`, `ui.en_ko.csv`, `en-US-pt-BR.tsv`. Since `de` is a language and a region, the
/// reading that takes in most words wins.
MemoryLanguages languages_in_name(const std::string& path) {
  const std::string stem = ascii_lower(std::filesystem::path(path).stem().string());
  const std::string dashed = replace_all(replace_all(stem, "_", "-"), ".", "-");
  const std::vector<std::string_view> all = split(dashed, '-');
  for (std::span<const std::string_view> words = all; !words.empty(); words = words.subspan(1)) {
    MemoryLanguages best;
    std::size_t most_words = 0;
    const std::vector<std::string> sources = tags_starting(words);
    for (std::size_t length = 1; length <= sources.size(); ++length) {
      const std::vector<std::string> targets = tags_starting(words.subspan(length));
      if (targets.empty() || length + targets.size() <= most_words) continue;
      most_words = length + targets.size();
      best = {sources[length - 1], targets.back()};
    }
    if (most_words > 0) return best;
  }
  return {};
}

/// Moves the item that is nearest to `language` to the front, if any is in that language.
template <class Item>
void put_source_first(std::vector<Item>& items, std::string_view language) {
  constexpr int other_variety = 100;
  const auto nearest = std::ranges::min_element(items, {}, [&](const Item& item) {
    return std::pair(parts_of(item.language).language != parts_of(language).language,
                     variety_distance(item.language, language).value_or(other_variety));
  });
  if (nearest != items.end()) std::rotate(items.begin(), nearest, nearest + 1);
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
  put_source_first(columns, given.from);
  return columns;
}

std::optional<std::size_t> column_for(const SmallTable& table, const std::string& language,
                                      std::string_view role) {
  const std::string plain(primary_language(language));
  for (const std::string& name :
       {language, english_name_of(language), plain, english_name_of(plain), std::string(role)}) {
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

std::vector<MemoryUnit> read_tmx_memory(const std::string& path, const MemoryLanguages& given,
                                        Notices& notices) {
  std::vector<MemoryUnit> units;
  std::vector<std::string> unused_lines;
  for (TmxUnit& unit : read_tmx(path)) {
    if (unit.variants.size() < 2) continue;
    put_source_first(unit.variants, given.from);
    const TmxVariant& source = unit.variants.front();
    for (const TmxVariant& target : std::span(unit.variants).subspan(1)) {
      const std::optional<std::string> plain = plain_translation(source, target);
      if (!plain) {
        unused_lines.push_back(std::to_string(target.line));
        continue;
      }
      const std::string text = to_nfc(std::string(trim(*plain)));
      if (text.empty()) continue;
      units.push_back({source.language, target.language, source.text, text, 0, true});
    }
  }
  if (!unused_lines.empty()) {
    notices.add(
        fmt::format("{}: left out {} (line {}), where an inline code has no text in the file "
                    "or is markup that the source lacks",
                    path, counted(unused_lines.size(), "translation"), join_some(unused_lines)));
  }
  return units;
}

}  // namespace

std::vector<MemoryUnit> read_memory_file(const std::string& path, const MemoryLanguages& given,
                                         Notices& notices) {
  if (Input(path).extension() == "tmx") return read_tmx_memory(path, given, notices);
  SmallTable table = read_small_table(path, notices);
  if (table.header.empty()) return {};
  std::vector<Column> columns =
      language_columns(table, given.from.empty() ? languages_in_name(path) : given);
  if (columns.size() < 2) columns = unnamed_columns(table, path, given);
  // In en-pt-BR.tsv, the column `pt` is Brazil's.
  const std::string to = given.to.empty() ? languages_in_name(path).to : given.to;
  const bool has_own_column = std::ranges::count(columns, ascii_lower(to), &Column::language) > 0;
  for (Column& column : std::span(columns).subspan(1)) {
    if (!has_own_column && column.language == primary_language(to)) column.language = to;
  }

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
