#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "stages/classify/crosswalk.hpp"

namespace transcreate::classify {

struct Match {
  std::string code;
  Source source;
  /// Only the codes of a case's lowest rank may be its main one.
  std::size_t rank = 0;
};

struct Matches {
  std::vector<Match> codes;
  std::vector<std::string> unmatched;
};

/// Looks up each offence of a list, its brackets and its labelled lists, as docs/crosswalk.md says.
Matches match_offences(const Crosswalk& crosswalk, std::string_view list);

}  // namespace transcreate::classify
