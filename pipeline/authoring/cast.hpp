#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "masking/case_people.hpp"
#include "masking/named_literals.hpp"

namespace transcreate {

struct CastSources {
  const NameSources& names;
  std::int64_t seed = 0;
};

/// Who stands in for each person of a case, within one task. No two get the same.
class Cast {
 public:
  /// `slots` are the task's, whose people are taken.
  Cast(const CasePeople& people, const TextRecord& task, const Slots& slots,
       const CastSources& sources, Reads& reads);

  /// Null where the pack has no one left who is unlike all the people of the case.
  const Entity* entity_for(std::size_t person, const LanguageProfile& profile);
  bool has_role(std::size_t person, const LanguageProfile& profile) const {
    return !describe(person, profile).role.empty();
  }
  /// `role` is what one mention says, and may be empty. Empty where the language has no word left.
  std::string_view role_for(std::size_t person, std::string_view role,
                            const LanguageProfile& profile);

 private:
  struct Description {
    std::string_view role;
    std::string_view gender;
  };

  Description describe(std::size_t person, const LanguageProfile& profile) const;
  bool resembles_someone(const Entity& entity) const;

  const CasePeople& people_;
  std::string case_text_;
  std::string task_id_;
  const CastSources& sources_;
  Reads& reads_;
  std::vector<std::string> taken_;  // Keys of entities.
  std::map<std::size_t, const Entity*> entities_;
  std::map<std::size_t, std::string> roles_;
};

}  // namespace transcreate
