#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "cli/offences/survey.hpp"

namespace transcreate::offences {

/// Words that are known to stand for a code: an offence that has it, or its title.
struct CodeName {
  std::string text;
  std::string code;
  bool is_title = false;
};

/// The crosswalk's names, those of classed cases, and the taxonomy's titles.
std::vector<CodeName> code_names(const classify::Crosswalk& crosswalk, const OffenceSurvey& survey,
                                 const Taxonomy& taxonomy);

/// What speaks for each code as that of one offence.
class Evidence {
 public:
  /// Adds to each code the likeness of its nearest name. `likeness` has a value from 0 to 1 for
  /// each of `names`, and `by` ends the origin where it is not empty.
  void add_nearest(std::span<const CodeName> names, std::span<const double> likeness,
                   std::string_view by = {});
  void add(const std::string& code, double score, std::string origin);
  /// These lead in this order, whatever the scores say.
  void put_first(const std::vector<std::string>& codes, const std::string& origin);
  /// Best first. The origin of each is what spoke most for it.
  std::vector<SuggestedCode> best() const;

 private:
  struct Support {
    double total = 0;
    double strongest = 0;
    std::string origin;
  };

  std::vector<SuggestedCode> first_;
  std::map<std::string, Support> codes_;
};

/// For each row, with no model: from the words that its name shares with `names`, and that its
/// cases share with classed ones.
std::vector<Evidence> evidence_of_words(const std::vector<OpenOffence>& rows,
                                        std::span<const CodeName> names,
                                        const OffenceSurvey& survey);

}  // namespace transcreate::offences
