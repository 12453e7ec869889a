#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cli/offences/classify_step.hpp"
#include "stages/classify/suggester.hpp"

namespace transcreate::offences {

inline constexpr std::size_t most_suggestions = 3;

struct SuggestedCode {
  std::string code;
  std::string origin;  ///< Such as `like 'theft'`.
};

struct CaseText {
  std::string id;
  std::string text;
};

/// A row of the sheet.
struct OpenOffence {
  std::string name;  ///< Its most frequent spelling.
  std::size_t cases = 0;
  /// The cases with no code that it would class, apart from those that a row above it would.
  std::size_t new_cases = 0;
  /// The classed cases that list it as `name (detail)`, whose code a line for it would replace.
  std::size_t overruled = 0;
  std::vector<CaseText> examples;  ///< First those of the cases with the fewest other offences.
  std::vector<SuggestedCode> suggestions;
};

/// Gathers the offences that have no code, and what the other cases can teach about codes.
class OffenceSurvey {
 public:
  /// The crosswalk must outlive it.
  explicit OffenceSurvey(const classify::Crosswalk& crosswalk) : crosswalk_(&crosswalk) {}

  void add(ClassedCase one);

  bool lists_offences() const { return lists_offences_; }
  std::size_t cases() const { return cases_; }
  std::size_t classed() const { return classed_; }
  /// Each next row is the one that classes the most cases that are still left.
  std::vector<OpenOffence> rows() const;
  /// From the cases that have one code.
  const std::vector<classify::Example>& classed_texts() const { return classed_texts_; }
  /// The code of each name that a classed case lists alone, whichever way it got the code.
  const std::map<std::string, std::string>& classed_names() const { return classed_names_; }

 private:
  struct Sightings {
    std::map<std::string, std::size_t> spellings;
    std::size_t cases = 0;
    std::vector<std::size_t> cases_without_code;
    std::multimap<std::size_t, CaseText> examples;  // By how many offences the case lists.
  };

  void learn_from(const ClassedCase& one);
  void count_classed_by_detail(const ClassedCase& one);

  const classify::Crosswalk* crosswalk_;
  bool lists_offences_ = false;
  std::size_t cases_ = 0;
  std::size_t classed_ = 0;
  std::map<std::string, Sightings> open_;                 // By key.
  std::map<std::string, std::size_t> classed_by_detail_;  // Cases, by the key of the act.
  std::vector<classify::Example> classed_texts_;
  std::map<std::string, std::size_t> texts_per_code_;
  std::map<std::string, std::string> classed_names_;
};

}  // namespace transcreate::offences
