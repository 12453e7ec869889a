#include "model/matrix.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/variety.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

Pair parse_option(const std::string& option, std::string_view text) {
  Result<Pair> pair = Pair::parse(text);
  if (!pair) throw OptionError(option, pair.reason());
  return std::move(*pair);
}

template <class T>
void add_once(std::vector<T>& items, const T& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

/// A language is translated once, so a pair that another's texts would not serve needs its own.
std::string own_language(const Pair& pair, const std::vector<Pair>& pairs, const Pair& source) {
  if (pair.variety() == pair.language) return pair.language;
  if (pair.language == source.language) {
    const std::string& script = parts_of(pair.variety()).script;
    return script == parts_of(source.variety()).script ? pair.language
                                                       : pair.language + '-' + script;
  }
  const std::string& standard = written_standard(pair.variety());
  const auto clashes = [&](const Pair& other) {
    return other.language == pair.language && other.variety() != other.language &&
           written_standard(other.variety()) != standard;
  };
  return std::ranges::any_of(pairs, clashes) ? standard : pair.language;
}

/// The same, where the first pair of a language keeps that language to itself.
std::string own_language_after(const Pair& pair, const std::vector<Pair>& pairs,
                               const Pair& source) {
  if (pair.language == source.language) return own_language(pair, pairs, source);
  const std::string first = std::ranges::find(pairs, pair.language, &Pair::language)->variety();
  const std::string& standard = written_standard(pair.variety());
  if (pair.variety() == pair.language || standard == written_standard(first)) return pair.language;
  if (standard != pair.language) return standard;
  const std::string& script = parts_of(pair.variety()).script;
  return script == parts_of(first).script ? pair.variety() : pair.language + '-' + script;
}

std::vector<std::string_view> mode_names() { return {"whole", "per-pair"}; }

}  // namespace

bool is_culture_code(std::string_view text) {
  return text.size() >= 2 && std::ranges::all_of(text, [](char c) {
           return is_ascii_upper(c) || is_ascii_digit(c) || c == '_';
         });
}

Result<Pair> Pair::parse(std::string_view text) {
  const std::size_t dash = text.rfind('-');
  if (dash == std::string_view::npos || !is_language_tag(text.substr(0, dash)) ||
      !is_culture_code(text.substr(dash + 1))) {
    return Problem{fmt::format(
        "'{}' is not a language and a culture; write it like ko-KR or zh-Hant-TW", text)};
  }
  return Pair{std::string(text.substr(0, dash)), std::string(text.substr(dash + 1))};
}

std::string Pair::name() const { return culture.empty() ? language : language + '-' + culture; }

std::string Pair::variety() const { return regional_variety(language, culture); }

Pair Pair::or_else(const Pair& other) const {
  return {language.empty() ? other.language : language, culture.empty() ? other.culture : culture};
}

void MatrixOptions::declare(OptionSet& options) {
  options.add("source", source, "The language and culture of the originals, such as en-US")
      .inherited();
  options.add("pairs", pairs, "The target languages and cultures, such as ko-KR").inherited();
  options
      .add(matrix_mode_option, mode, mode_names(),
           "Whether a task needs all pairs, or counts for each that it is finished in")
      .inherited();
}

Matrix::Matrix(std::string_view source, const std::vector<std::string>& pairs, MatrixMode mode)
    : declares_source_(!source.empty()), mode_(pairs.empty() ? MatrixMode::whole : mode) {
  if (declares_source_) source_ = parse_option("source", source);
  for (const std::string& text : pairs) {
    if (std::ranges::count(pairs, text) > 1 || text == source) {
      throw OptionError("pairs", fmt::format("{} is listed twice, or is the source", text));
    }
    pairs_.push_back(parse_option("pairs", text));
  }
  const std::vector<Pair> as_written = pairs_;
  const auto language_of = is_per_pair() ? own_language_after : own_language;
  for (Pair& pair : pairs_) pair.language = language_of(pair, as_written, source_);
}

Matrix Matrix::without(const std::vector<std::string>& dropped) const {
  Matrix rest = *this;
  std::erase_if(rest.pairs_,
                [&](const Pair& pair) { return std::ranges::count(dropped, pair.name()) > 0; });
  return rest;
}

std::vector<std::string> Matrix::languages(const std::string& source_language) const {
  std::vector<std::string> all{source_language};
  for (const Pair& cell : cells({source_language})) add_once(all, cell.language);
  return all;
}

std::vector<std::string> Matrix::cultures(const std::string& source_culture) const {
  std::vector<std::string> all{source_culture};
  for (const Pair& cell : cells({"", source_culture})) add_once(all, cell.culture);
  return all;
}

std::vector<Pair> Matrix::cells(const Pair& source) const {
  std::vector<Pair> targets = pairs_;
  if (declares_source_ && !pairs_.empty()) targets.insert(targets.begin(), source_);
  std::vector<Pair> all{source};
  for (const Pair& target : targets) {
    add_once(all, {target.language, source.culture});
    add_once(all, {source.language, target.culture});
    add_once(all, target);
  }
  return all;
}

std::vector<Pair> Matrix::cells_of(const Pair& pair, const Pair& source, bool is_specific) const {
  Matrix alone = *this;
  alone.pairs_ = {pair};
  std::vector<Pair> all;
  for (const Pair& cell : alone.cells(source)) {
    add_once(all, is_specific ? cell : Pair{cell.language});
  }
  return all;
}

bool Matrix::leaves_out(std::string_view culture, std::string_view language,
                        const Pair& source) const {
  if (!is_per_pair() || culture.empty()) return false;
  return std::ranges::count(cells(source), Pair{std::string(language), std::string(culture)}) == 0;
}

std::string Matrix::variety(std::string_view language) const {
  if (declares_source_ && source_.language == language) return source_.variety();
  std::vector<std::string> varieties;
  std::vector<std::string> standards;
  for (const Pair& pair : pairs_) {
    if (is_per_pair() && pair.language == language) return pair.variety();
    if (pair.language != language || pair.variety() == language) continue;
    add_once(varieties, pair.variety());
    add_once(standards, written_standard(pair.variety()));
  }
  if (varieties.size() == 1) return varieties.front();
  return standards.size() == 1 ? standards.front() : std::string(language);
}

std::string Matrix::standard(std::string_view language) const {
  const Variety own(language, variety(language));
  return own.is_major ? written_standard(own.tag) : own.language;
}

Matrix read_matrix(const Setting& root) {
  const Setting* pairs = root.find("pairs");
  const Setting* mode = root.find(matrix_mode_option);
  return {root.text_or("source"), pairs ? pairs->texts() : std::vector<std::string>{},
          mode ? static_cast<MatrixMode>(mode->one_of(mode_names())) : MatrixMode::whole};
}

}  // namespace transcreate
