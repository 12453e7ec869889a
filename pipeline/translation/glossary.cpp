#include "translation/glossary.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/table.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

/// Only the start must be a word's, so that `refund` also finds `refunds`.
bool starts_a_word(std::string_view text, std::string_view term) {
  for (std::size_t at = text.find(term); at != std::string_view::npos;
       at = text.find(term, at + 1)) {
    const char32_t before = code_point_before(text, at);
    if (!is_word_character(before) || lacks_word_spaces(before)) return true;
  }
  return false;
}

}  // namespace

Glossary::Glossary(const std::vector<std::string>& files, Notices& notices) {
  for (const std::string& path : files) {
    const SmallTable table = read_small_table(path, notices);
    std::vector<std::string> languages;
    languages.reserve(table.header.size());
    for (const std::string& name : table.header) languages.push_back(ascii_lower(name));
    if (std::ranges::count_if(languages, is_known_language) < 2) {
      throw ConfigError(Place{path, table.header_line},
                        "a glossary needs a column per language, headed like 'en' and 'ko'");
    }
    for (const TableRow& row : table.rows) {
      auto& spellings = rows_.emplace_back();
      for (std::size_t i = 0; i < languages.size(); ++i) {
        const std::string term(trim_cell(row.cells[i]));
        if (!term.empty()) spellings.emplace(languages[i], Spelling{term, fold_case(term)});
      }
    }
  }
}

std::vector<Glossary::Term> Glossary::terms_in(std::string_view text, std::string_view from,
                                               std::string_view to) const {
  std::vector<Term> terms;
  if (rows_.empty()) return terms;
  const std::string folded = fold_case(text);
  for (const auto& spellings : rows_) {
    const Spelling* source = find_in(spellings, ascii_lower(from));
    const Spelling* target = find_in(spellings, ascii_lower(to));
    if (source && target && starts_a_word(folded, source->folded)) {
      terms.push_back({source->written, target->written});
    }
  }
  return terms;
}

}  // namespace transcreate
