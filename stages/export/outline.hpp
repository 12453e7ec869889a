#pragma once

#include <string>

#include "stages/export/gates.hpp"
#include "stages/export/objections.hpp"

namespace transcreate::exporting {

/// What a person sees before agreeing to a release.
struct Outline {
  const Options& options;
  const Ledger& ledger;
  const Changes& changes;
  const Census& published;
  std::size_t private_tasks = 0;
  std::size_t held_tasks = 0;
  const GateResults& gates;
  const Objections& objections;
  const std::vector<std::string>& warnings;

  std::string text() const;
};

}  // namespace transcreate::exporting
