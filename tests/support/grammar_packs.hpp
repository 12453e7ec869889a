#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/program.hpp"

namespace transcreate::testing {

/// US, MX and PH packs that state each name's grammar in English, Spanish, French and German.
class GrammarPacks : public Scratch {
 public:
  GrammarPacks();
  /// `cultures=[...]`.
  const std::string& setting() const { return setting_; }
  /// The task that `obfuscate` makes of an American prompt.
  Value masked(std::string_view prompt) const;
  /// Its cells: US, MX and PH.
  Applied fill(const Value& task) const;

 private:
  std::string setting_;
};

}  // namespace transcreate::testing
