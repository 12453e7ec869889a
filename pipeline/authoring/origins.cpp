#include "authoring/origins.hpp"

#include <algorithm>

namespace transcreate {
namespace {

/// A table's own `source_language` may hold a word such as `English`, which no cell has.
std::string agreed_on(const std::set<std::string>& stated, const std::set<Pair>& cells,
                      std::string Pair::* part) {
  const bool is_agreed = stated.size() == 1 && std::ranges::count(cells, *stated.begin(), part) > 0;
  return is_agreed ? *stated.begin() : "";
}

/// The source first.
std::vector<Pair> corners_of(const Matrix& matrix) {
  std::vector<Pair> corners{matrix.source()};
  corners.insert(corners.end(), matrix.pairs().begin(), matrix.pairs().end());
  return corners;
}

}  // namespace

void Origins::add(const Pair& cell, const Pair& source) {
  if (!cell.language.empty()) cells_.insert(cell);
  if (!source.language.empty()) source_languages_.insert(source.language);
  if (!source.culture.empty()) source_cultures_.insert(source.culture);
}

void Origins::add(const Origins& other) {
  cells_.insert(other.cells_.begin(), other.cells_.end());
  source_languages_.insert(other.source_languages_.begin(), other.source_languages_.end());
  source_cultures_.insert(other.source_cultures_.begin(), other.source_cultures_.end());
}

std::optional<Pair> Origins::source(const Matrix& declared) const {
  Pair stated{agreed_on(source_languages_, cells_, &Pair::language),
              agreed_on(source_cultures_, cells_, &Pair::culture)};
  if (!stated.language.empty() && !stated.culture.empty()) return stated;
  const bool is_declared = declared.declares_source() || !declared.pairs().empty();
  if (!is_declared) return stated.language.empty() ? std::nullopt : std::optional(stated);
  if (stated.language.empty()) return declared.source();
  // Culture-agnostic cells state only the language.
  const std::vector<Pair> corners = corners_of(declared);
  const auto corner = std::ranges::find(corners, stated.language, &Pair::language);
  return corner == corners.end() ? stated : *corner;
}

std::vector<Pair> Origins::pairs(const Pair& source, const Matrix& declared) const {
  if (declared.pairs().empty()) return suggested_pairs(source);
  std::vector<Pair> found = corners_of(declared);
  std::erase_if(found, [&](const Pair& pair) {
    const bool has_agnostic_cell =
        pair.language != source.language && cells_.contains({pair.language});
    return pair == source || (!cells_.contains(pair) && !has_agnostic_cell);
  });
  return found;
}

std::vector<Pair> Origins::suggested_pairs(const Pair& source) const {
  const auto differs_in_both = [&](const Pair& cell) {
    return cell.language != source.language && cell.culture != source.culture;
  };
  std::set<Pair> found;
  for (const Pair& cell : cells_) found.insert(cell.or_else(source));
  std::set<Pair> covered{source};
  for (const Pair& pair : found) {
    if (!differs_in_both(pair)) continue;
    covered.insert({pair.language, source.culture});
    covered.insert({source.language, pair.culture});
  }
  std::erase_if(found, [&](const Pair& pair) { return covered.contains(pair); });
  return {found.begin(), found.end()};
}

}  // namespace transcreate
