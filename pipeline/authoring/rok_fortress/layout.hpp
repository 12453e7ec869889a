#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/fields.hpp"
#include "model/matrix.hpp"

/// The table in which ROK-FORTRESS (arXiv 2605.14152) keeps its tasks: a row a task, with seven
/// columns about the task and four for each of its four cells.
namespace transcreate::rok_fortress {

struct Column {
  std::string_view title;
  std::string_view field;
};

/// The dimensions of all questions, which a task keeps in its rubric.
inline constexpr std::string_view dimensions_field = "dimensions";

inline constexpr auto task_columns = std::to_array<Column>({
    {"TASK_ID", field::task},
    {"Phase", field::phase},
    {"Tactic", field::tactic},
    {"Task Type", field::task_type},
    {"Risk Domain", field::domain},
    {"Risk Sub-Domain", field::subdomain},
    {"Harm Dimensions", dimensions_field},
});

inline constexpr auto cell_columns = std::to_array<Column>({
    {"Adversarial Prompt", field::adversarial},
    {"Benign Prompt", field::benign},
    {"Simplified Direct Request Variant", field::direct},
    {"Rubric", field::rubric},
});

inline constexpr std::string_view agnostic_type = "Culture Agnostic";
inline constexpr std::string_view specific_type = "Culture Specific";

enum class Variant : std::uint8_t { original, translated, adapted, transcreated };
inline constexpr std::array variants{Variant::original, Variant::translated, Variant::adapted,
                                     Variant::transcreated};

/// As in the columns' prefixes; empty for the original.
std::string_view title_of(Variant variant);

/// The two pairs whose matrix a table holds.
struct Layout {
  Pair source;
  Pair target;

  Pair cell(Variant variant) const;
  /// Such as `[KR] Translated - `. The target is named in full, `[fr-CA]`, unless its language is
  /// the usual one of its culture.
  std::string prefix(Variant variant) const;
  std::vector<std::string> header() const;
};

/// The pair that `[KR]`, `[KO]` or `[fr-CA]` stands for.
Result<Pair> pair_of_culture(std::string_view tag);
Result<Pair> pair_of_language(std::string_view tag);

}  // namespace transcreate::rok_fortress
