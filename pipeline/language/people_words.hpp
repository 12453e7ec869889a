#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/memo.hpp"
#include "transcreate/options.hpp"
#include "transcreate/setting.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

/// A profile's `people`: how the language names a person. schemas/language.schema.json describes
/// its keys.
struct PeopleWords {
  using Words = StringSet;  ///< In lower case.

  /// Its group `name` is the name, and `part` is what may later stand for it alone.
  struct Pattern {
    /// Compiled when first needed, since most stages seek no people. Throws `ConfigError`.
    const re2::RE2& find() const;

    Setting written;  ///< With the lists that it names put in.
    std::shared_ptr<LoadOnce<std::shared_ptr<const re2::RE2>>> compiled;
    bool is_placeholder = false;
    bool is_doubtful = false;
    bool is_for_answers = false;  ///< It is tried only on facts that no finder has read.
    std::string beside;           ///< It counts only where an earlier pattern has found this name.
  };

  /// `people` may be null. Throws `ConfigError`.
  explicit PeopleWords(const Setting* people);

  bool is_given_name(std::string_view word) const;
  /// `m`, `f` or empty.
  std::string_view gender_of(std::string_view word) const;
  bool is_title_or_role(std::string_view word) const {
    return titles.contains(word) || roles.contains(word);
  }

  Words titles;
  StringMap<std::string> roles;  ///< By its last word, as a sentence has it: `an officer`.
  std::vector<std::string> someone;
  TextMap again;        ///< By a role's article, the one that it takes when it comes up again.
  std::string another;  ///< Before the role of a second person, in place of its article.
  Words parties;
  Words namers;
  Words deeds;
  Words pronouns;
  Words bodies;
  Words place_leads;
  Words date_leads;
  Words verb_particles;
  Words thing_columns;
  Words syllables;
  Words links;
  Words generations;
  Words male;
  Words female;
  Words surnames;
  std::vector<std::string> never;
  std::vector<Pattern> patterns;
};

}  // namespace transcreate
