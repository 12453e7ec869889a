#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/offences/classify_step.hpp"
#include "cli/offences/sheet.hpp"

namespace transcreate::offences {

/// The tables of a `classify` stage, and the lines that are to be added to them.
class CrosswalkFiles {
 public:
  /// Throws `Error` where the stage could not read them either. Both must outlive it.
  CrosswalkFiles(const ClassifyStep& step, Notices& notices);

  const classify::Crosswalk& as_read() const { return as_read_; }

  /// Does nothing for a decision that is there already. Gives the fault where it clashes with one.
  std::optional<std::string> add(const DecidedOffence& offence);
  const std::vector<DecidedOffence>& added() const { return added_; }

  /// The first of the stage's CSV or TSV files, or else a free name.
  const std::string& target() const { return target_; }
  bool makes_file() const { return makes_file_; }
  /// Writes the added lines, and names a new file in the workflow. Gives the crosswalk as it then
  /// is. Throws `Error`, with nothing written, where that would not hold them all.
  classify::Crosswalk write() const;

 private:
  void read_table(const std::string& path);
  std::string target_with_lines() const;
  classify::Crosswalk read_back(const std::string& bytes) const;

  const ClassifyStep* step_;
  Notices* notices_;
  classify::Crosswalk as_read_;
  std::map<std::string, DecidedOffence> lines_;  // By key.
  std::vector<DecidedOffence> added_;
  std::string target_;
  bool makes_file_ = false;
};

}  // namespace transcreate::offences
