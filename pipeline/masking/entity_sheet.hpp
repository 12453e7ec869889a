#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/table.hpp"
#include "language/profile.hpp"
#include "masking/name_survey.hpp"
#include "model/matrix.hpp"

/// The spreadsheet in which a curator decides what each likely name is. docs/pairs.md describes it.
namespace transcreate {

/// CSV that Excel opens as UTF-8, with a column for each cell of the matrix.
std::string write_entity_sheet(const std::vector<SurveyedName>& names, const Matrix& matrix,
                               const LanguageProfiles& profiles);

struct SheetDecisions {
  /// By culture, each entity under its key, as a pack holds it.
  std::map<std::string, Object> entities;
  std::vector<std::string> ignored;
  std::size_t decided = 0;
  std::size_t undecided = 0;
};

/// Adds names to those an entity has, and replaces its other traits.
void merge_entity(Object& entity, const Object& more);

/// Throws `Error` naming the line and column.
SheetDecisions read_entity_sheet(const SmallTable& sheet, const std::string& path,
                                 const Matrix& matrix);

}  // namespace transcreate
