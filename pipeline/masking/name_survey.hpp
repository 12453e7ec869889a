#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "model/text_record.hpp"

namespace transcreate {

struct SurveyedName {
  std::string name;
  std::vector<std::string> aliases;
  std::size_t tasks = 0;
  std::string context;
};

/// Gathers the undecided names of masked records.
class NameSurvey {
 public:
  void add(const TextRecord& masked);
  /// The most frequent first. An acronym, or one word of a longer name, is listed as that name's
  /// alias where it fits just one.
  std::vector<SurveyedName> names() const;

 private:
  struct Sightings {
    std::string name;
    std::vector<std::size_t> tasks;
    std::string context;
  };

  const Sightings* full_name_of(const Sightings& short_name) const;

  std::vector<Sightings> seen_;
  StringMap<std::size_t> positions_;
  std::size_t tasks_ = 0;
};

}  // namespace transcreate
