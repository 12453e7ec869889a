#include "translation/glossary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "crypto/sha256.hpp"
#include "formats/table.hpp"
#include "text/han.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"
#include "transcreate/error.hpp"

namespace transcreate {

Glossary::Glossary(const std::vector<std::string>& files, Notices& notices) {
  for (const std::string& path : files) {
    Input input(path);
    if (input.extension() == "tbx" || input.extension() == "xml") {
      add_termbase(input, notices);
    } else {
      add_table(path, notices);
    }
  }
  alphabetical_.resize(spellings_.size());
  std::iota(alphabetical_.begin(), alphabetical_.end(), 0);
  std::ranges::sort(alphabetical_, [&](std::size_t a, std::size_t b) {
    return spellings_[a].folded < spellings_[b].folded;
  });
}

std::shared_ptr<const Glossary> Glossary::shared(const std::vector<std::string>& files,
                                                 Notices& notices) {
  static SharedValues<Glossary> loaded;
  return loaded.get(hash_of_files(files),
                    [&] { return std::make_shared<Glossary>(files, notices); });
}

void Glossary::add_table(const std::string& path, Notices& notices) {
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
    TbxEntry terms;
    for (std::size_t i = 0; i < languages.size(); ++i) {
      const std::string_view term = trim_cell(row.cells[i]);
      if (!term.empty()) terms.push_back({languages[i], std::string(term)});
    }
    add_entry(std::move(terms));
  }
  files_.push_back({.path = path, .languages = std::move(languages), .is_table = true});
}

void Glossary::add_termbase(Input& input, Notices& notices) {
  std::set<std::string> languages;
  for (TbxEntry& entry : read_tbx(input, notices)) {
    for (const TbxTerm& term : entry) languages.insert(term.language);
    add_entry(std::move(entry));
  }
  if (std::ranges::count_if(languages, is_known_language) < 2) {
    throw ConfigError(Place{input.name()},
                      fmt::format("a TBX glossary needs terms in two languages, marked like "
                                  "xml:lang=\"ko\"; this one has {}",
                                  languages.empty() ? "no terms" : join(languages, ", ")));
  }
  for (const std::string& language : languages) {
    if (is_known_language(language)) continue;
    notices.add(
        fmt::format("{}: the terms under '{}' are not used, since that is no known "
                    "language tag",
                    input.name(), language));
  }
  files_.push_back(
      {.path = input.name(), .languages = {languages.begin(), languages.end()}, .is_table = false});
}

void Glossary::add_entry(TbxEntry terms) {
  const std::size_t entry = spellings_.empty() ? 0 : spellings_.back().entry + 1;
  for (TbxTerm& term : terms) {
    std::string folded = fold_case(term.text);
    spellings_.push_back(
        {std::move(term.language), std::move(term.text), std::move(folded), term.status, entry});
  }
}

/// Only the start must be a word's, so that `refund` also finds `refunds`.
std::vector<std::size_t> Glossary::spellings_in(std::string_view text) const {
  const std::string folded = fold_case(text);
  std::set<std::size_t> found;
  for (std::size_t start = 0; start < folded.size(); next_code_point(folded, start)) {
    if (is_spaced_word_character(code_point_before(folded, start))) continue;
    // Each byte narrows the spellings that start like this; those that end with it come first.
    std::span<const std::size_t> alike = alphabetical_;
    for (std::size_t at = 0; start + at < folded.size() && !alike.empty(); ++at) {
      const auto byte_of = [&](std::size_t position) {
        return static_cast<unsigned char>(spellings_[position].folded[at]);
      };
      alike = std::ranges::equal_range(alike, static_cast<unsigned char>(folded[start + at]), {},
                                       byte_of);
      while (!alike.empty() && spellings_[alike.front()].folded.size() == at + 1) {
        found.insert(alike.front());
        alike = alike.subspan(1);
      }
    }
  }
  return {found.begin(), found.end()};
}

const Glossary::Spelling* Glossary::spelling_for(std::size_t entry, const Variety& variety) const {
  const auto spellings = std::ranges::equal_range(spellings_, entry, {}, &Spelling::entry);
  std::set<std::string_view> barred;
  for (const std::string& tag : variety.tags_to_seek()) {
    std::vector<std::pair<int, const Spelling*>> serving;
    for (const Spelling& spelling : spellings) {
      const std::optional<int> distance = variety_distance(spelling.language, tag);
      if (distance) serving.emplace_back(*distance, &spelling);
    }
    std::ranges::stable_sort(serving, {}, [](const auto& candidate) {
      return std::pair(candidate.first, candidate.second->status);
    });
    for (const auto& [distance, spelling] : serving) {
      // What Mexico's section bars stays barred where plain Spanish has it too.
      if (spelling->status == TermStatus::barred) barred.insert(spelling->folded);
      if (barred.contains(spelling->folded)) continue;
      return is_in_other_han(variety.tag, spelling->written) ? nullptr : spelling;
    }
  }
  return nullptr;
}

std::vector<Glossary::Term> Glossary::terms_in(std::string_view text, std::string_view from,
                                               const Variety& to) const {
  std::vector<Term> terms;
  if (spellings_.empty()) return terms;
  const std::string& language = parts_of(from).language;
  const Spelling* last = nullptr;
  for (const std::size_t position : spellings_in(text)) {
    const Spelling& source = spellings_[position];
    if (primary_language(source.language) != language) continue;
    // An entry is given for each of its synonyms, but in one variety of the source only.
    if (last && last->entry == source.entry && last->language != source.language) continue;
    last = &source;
    if (const Spelling* target = spelling_for(source.entry, to)) {
      terms.push_back({source.written, target->written});
    }
  }
  return terms;
}

void Glossary::mention_unused(const Variety& to, Notices& notices) const {
  for (const File& file : files_) {
    std::vector<std::string> others;
    bool serves = false;
    for (const std::string& language : file.languages) {
      if (primary_language(language) == primary_language(to.tag)) others.push_back(language);
      for (const std::string& tag : to.tags_to_seek()) {
        serves = serves || variety_distance(language, tag).has_value();
      }
    }
    if (serves || others.empty()) continue;
    notices.add(fmt::format("{0}: the terms under {1} are not used for {2}; add {3} '{2}'",
                            file.path, join(others, ", "), to.tag,
                            file.is_table ? "a column" : "terms under"));
  }
}

}  // namespace transcreate
