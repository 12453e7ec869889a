#include "translation/glossary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "formats/table.hpp"
#include "text/han.hpp"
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
    for (const std::string& name : table.header) {
      languages.push_back(replace_all(ascii_lower(name), "_", "-"));
    }
    if (std::ranges::count_if(languages, is_known_language) < 2) {
      throw ConfigError(Place{path, table.header_line},
                        "a glossary needs a column per language, headed like 'en' and 'ko'");
    }
    for (const TableRow& row : table.rows) {
      auto& spellings = rows_.emplace_back();
      for (std::size_t i = 0; i < languages.size(); ++i) {
        const std::string term(trim_cell(row.cells[i]));
        if (!term.empty()) spellings.push_back({languages[i], term, fold_case(term)});
      }
    }
    tables_.push_back({path, std::move(languages)});
  }
}

const Glossary::Spelling* Glossary::spelling_for(const Row& row, const Variety& variety) {
  for (const std::string& tag : variety.tags_to_seek()) {
    const Spelling* nearest = nullptr;
    std::optional<int> least;
    for (const Spelling& spelling : row) {
      const std::optional<int> distance = variety_distance(spelling.language, tag);
      if (!distance || (least && *least <= *distance)) continue;
      nearest = &spelling;
      least = distance;
    }
    if (nearest) return is_in_other_han(variety.tag, nearest->written) ? nullptr : nearest;
  }
  return nullptr;
}

std::vector<Glossary::Term> Glossary::terms_in(std::string_view text, std::string_view from,
                                               const Variety& to) const {
  std::vector<Term> terms;
  if (rows_.empty()) return terms;
  const std::string folded = fold_case(text);
  const std::string& language = parts_of(from).language;
  for (const Row& row : rows_) {
    const auto source = std::ranges::find_if(row, [&](const Spelling& spelling) {
      return primary_language(spelling.language) == language &&
             starts_a_word(folded, spelling.folded);
    });
    const Spelling* target = source == row.end() ? nullptr : spelling_for(row, to);
    if (target) terms.push_back({source->written, target->written});
  }
  return terms;
}

void Glossary::mention_unused(const Variety& to, Notices& notices) const {
  for (const Table& table : tables_) {
    std::vector<std::string> others;
    bool serves = false;
    for (const std::string& language : table.languages) {
      if (primary_language(language) == primary_language(to.tag)) others.push_back(language);
      for (const std::string& tag : to.tags_to_seek()) {
        serves = serves || variety_distance(language, tag).has_value();
      }
    }
    if (serves || others.empty()) continue;
    notices.add(fmt::format("{0}: the terms under {1} are not used for {2}; add a column '{2}'",
                            table.path, join(others, ", "), to.tag));
  }
}

}  // namespace transcreate
