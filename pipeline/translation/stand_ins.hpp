#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cultures/atlas/atlas.hpp"
#include "language/profile.hpp"

namespace transcreate {

/// The unrelated names that an engine is shown in place of slots. Safe for many threads.
class StandIns {
 public:
  /// The profiles must outlive it.
  StandIns(const LanguageProfiles& profiles, Notices& notices);

  /// Those for a slot of this type that have a name in both languages, in the order to try.
  std::span<const Entity> for_type(std::string_view type, std::string_view from,
                                   std::string_view to) const;
  const LanguageProfiles& profiles() const { return profiles_; }

 private:
  const LanguageProfiles& profiles_;
  Atlas atlas_;
  LoadOnce<std::vector<Entity>> by_query_;
};

}  // namespace transcreate
