#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/atlas/gazetteer.hpp"
#include "masking/prose.hpp"

namespace transcreate {

/// Words that may tie a text to a culture: a name, or a cue such as `electoral college`.
struct Tie {
  Span span;
  bool is_cue = false;
  /// Where the atlas has it, and it is no mere guess. Null otherwise.
  const AtlasSense* sense = nullptr;
};

/// Finds ties with the atlas and the names that the project has shown. Safe for many threads once
/// it has learnt.
class TieFinder {
 public:
  TieFinder(const std::vector<std::string>& atlas_files, const LanguageProfiles& profiles,
            Notices& notices);

  const Atlas& atlas() const { return known_->atlas; }
  /// In place of earlier ones.
  void learn(std::span<const std::string> names);

  /// The atlas's names and cues; in order, without overlaps.
  std::vector<Tie> find_known(const Prose& prose, std::string_view language,
                              std::string_view culture) const;
  /// Likely names, learnt names and the culture's cue patterns, which may overlap.
  std::vector<Tie> guess(const Prose& prose, std::string_view culture) const;
  bool may_guess_cue(const Prose& prose, std::string_view culture) const;
  /// Terms that have capitals and belong to no culture: `DNA`, `HTML`.
  std::vector<Span> find_unbound(const Prose& prose) const;

 private:
  /// Shared by all finders of the same files.
  struct Known {
    Known(const std::vector<std::string>& files, Notices& notices) : atlas(files, notices) {}

    Atlas atlas;
    LoadOnce<Gazetteer> gazetteers;
  };

  const LanguageProfiles& profiles_;
  std::shared_ptr<const Known> known_;
  Phrases<std::string> learnt_;
};

/// The first sense that the words have in this prose; or null.
const AtlasSense* sense_in(const Prose& prose, const PhraseSpan& found,
                           std::span<const AtlasSense> senses);

/// Whether all of a span lies in `covers`, but for stop words, numbers and punctuation.
bool is_covered(const Prose& prose, Span span, std::span<const Span> covers);

}  // namespace transcreate
