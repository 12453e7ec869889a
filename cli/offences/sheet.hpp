#pragma once

#include <string>
#include <vector>

#include "cli/offences/survey.hpp"
#include "masking/personal_data.hpp"

/// The sheet that `offences export` writes and `offences import` reads.
namespace transcreate::offences {

/// A line of the sheet, or of a crosswalk, on which someone has decided.
struct DecidedOffence {
  std::string name;
  std::string code;  ///< Empty where it was decided to have none.
  std::string note;  ///< Where an accepted suggestion came from.
  Place place;
};

struct OffenceDecisions {
  std::vector<DecidedOffence> decided;
  std::size_t left_open = 0;
  std::vector<std::string> faults;  ///< Each names its line.
};

/// The examples are written without personal data.
void write_offence_sheet(const std::string& path, const std::vector<OpenOffence>& rows,
                         const OffenceSurvey& survey, const Taxonomy& taxonomy,
                         const PersonalData& personal_data);
/// Throws `Error` for a file that is no such sheet.
OffenceDecisions read_offence_sheet(const std::string& path, const Taxonomy& taxonomy,
                                    Notices& notices);

}  // namespace transcreate::offences
