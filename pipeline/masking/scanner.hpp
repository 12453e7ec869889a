#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/entity_matcher.hpp"
#include "masking/personal_data.hpp"
#include "masking/ties.hpp"

namespace transcreate {

/// A stretch of a text between its slots.
struct Passage {
  enum class Of : std::uint8_t {
    shared_text,
    own_mold,  ///< It is meant to name its culture's things, so it has no ties.
    literal,   ///< It is never masked.
    filled,    ///< A cell's text, of which only the cues are wanted.
  };

  std::string_view text;
  std::string_view language;
  std::string_view culture;  ///< Empty where the record states none.
  Of of = Of::shared_text;
  bool opens_text = true;
  bool is_lower_case = false;
};

/// What is to become a slot: an entity, an amount, or else personal data of that type.
struct Mask {
  Span span;
  std::string_view type;
  const Entity* entity = nullptr;
  const Naming* naming = nullptr;
  std::optional<Quantity> amount;
};

struct Scan {
  std::vector<Mask> masks;  ///< In order, without overlaps.
  /// What the packs have not decided on, in NFC.
  std::vector<std::string> names;
  std::vector<std::string> cues;
};

/// The option `atlas`. A scanner's fingerprints cover those files.
void declare_atlas(OptionSet& options, Files& atlas);

/// Reads a passage with all that the packs, the atlas and the rest of the project know. The longest
/// name wins. One that is known or ignored keeps the entities inside it from being masked; one that
/// is only guessed at does not, and is listed whole.
class Scanner final : public LookupTable {
 public:
  static constexpr std::string_view table_name = "masks and ties";

  /// The packs and profiles must outlive it.
  Scanner(const Packs& packs, const LanguageProfiles& profiles, const TextMap& patterns,
          const std::vector<std::string>& atlas_files, Notices& notices);

  const Atlas& atlas() const { return ties_.atlas(); }
  void learn(std::span<const std::string> names);
  Scan scan(const Passage& passage, Reads& reads) const;

  std::string_view name() const override { return table_name; }
  /// The key is the passage itself, so that only a change to what is found in it counts.
  Digest fingerprint(std::string_view key) const override;

 private:
  class Scanning;

  Scan scan_by_key(std::string_view key) const;

  const Packs& packs_;
  const LanguageProfiles& profiles_;
  EntityMatcher matcher_;
  PersonalData personal_data_;
  TieFinder ties_;
  LoadOnce<std::string> home_cultures_;
  mutable Memo<Scan> short_passages_;  // Many tasks share a rubric question, or a piece of a mold.
};

}  // namespace transcreate
