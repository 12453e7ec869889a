#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/entity_matcher.hpp"
#include "masking/case_people.hpp"
#include "model/matrix.hpp"

namespace transcreate {

/// Tells the names that the packs answer for from those that only the case has.
struct KnownNames {
  const Packs& packs;
  const EntityMatcher& matcher;
  Reads& reads;

  /// The entity that has the person's fullest name, as a public figure may; or null.
  const Entity* entity_of(const Person& person, const Pair& pair) const;
  bool is_ignored(const Person& person, std::string_view mention) const;
};

/// The check that `audit` and `export` share: whether a text names a person of its own case.
/// It reads a case once for all the cells in a row that have it.
class PeopleCheck {
 public:
  explicit PeopleCheck(const LanguageProfiles& profiles) : profiles_(profiles) {}

  /// Turns to this task or cell. A problem where its `case_people` cannot be read.
  std::optional<Problem> take(const Record& task);
  bool has_case() const { return people_.has_value(); }
  /// Whether `names_in` may find any, whatever the packs say.
  bool has_mention_in(std::string_view text) const {
    return people_ && !people_->mentions_in(text, pair_.language).empty();
  }
  /// The real names in one of its texts, as they are written there.
  std::vector<std::string> names_in(std::string_view text, const KnownNames& known) const;

 private:
  const LanguageProfiles& profiles_;
  Record case_;
  Pair pair_;
  std::optional<CasePeople> people_;
};

}  // namespace transcreate
