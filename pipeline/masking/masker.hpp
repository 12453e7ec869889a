#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cultures/entity_matcher.hpp"
#include "masking/personal_data.hpp"
#include "model/matrix.hpp"
#include "model/text_record.hpp"

namespace transcreate {

struct MaskOptions {
  Files cultures;
  Files profiles;
  TextMap patterns;
  std::string source;

  void declare(OptionSet& options);
};

/// Turns finished prose into molds: entities and personal data become slots, one slot for each
/// entity in all texts of a task. Likely names that no pack knows are listed in `undecided`.
class Masker : public Interface {
 public:
  Masker(const MaskOptions& options, Notices& notices);

  /// Texts that are molds already keep their slots and may gain more.
  std::optional<Problem> mask(TextRecord& record, Reads& reads) const;
  const Packs& packs() const { return packs_; }
  std::vector<const LookupTable*> lookups() const { return {&packs_, &matcher_}; }

 private:
  class Masking;

  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  PersonalData personal_data_;
  Matrix matrix_;
};

}  // namespace transcreate
