#pragma once

#include <cstdint>
#include <string>

#include "authoring/template.hpp"
#include "cultures/entity_matcher.hpp"
#include "cultures/packs.hpp"
#include "language/profile.hpp"
#include "model/matrix.hpp"
#include "model/task.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

struct TaskSources {
  const Packs& packs;
  const LanguageProfiles& profiles;
  const EntityMatcher& matcher;
  const Pair& source;
  std::int64_t seed = 0;
  std::string_view id_salt;
  std::string_view domain;  ///< For a template that states none; may be empty.
};

/// Binds the template's slots for one case. The task's id rests on the ids of case and template
/// alone, so it survives corrections to either's text.
Result<Task> make_task(const Template& recipe, const Record& case_record,
                       const TaskSources& sources, RecordRun& run);

}  // namespace transcreate
