#pragma once

#include <array>
#include <string_view>

#include "language/grammar/rules.hpp"
#include "language/profile.hpp"

/// What the writer and the reader of the entity sheet agree on. docs/entities.md describes it.
namespace transcreate {

/// A cell's name, such as `es-MX`, and one of these make the name of a column.
inline constexpr std::string_view gender_column = " gender";
inline constexpr std::string_view article_column = " article";
inline constexpr std::string_view forms_column = " forms";

/// In the order of `SheetRow::Kind`.
inline constexpr std::array<std::string_view, 4> row_kinds{"name", "cue", "amounts", "known"};

inline bool has_articles(const LanguageProfile& profile) {
  return !profile.grammar->articles.empty();
}

inline bool has_genders(const LanguageProfile& profile) { return profile.grammar->has_genders(); }

}  // namespace transcreate
