#include "stages/export/description.hpp"

namespace transcreate::exporting {

Object contents_of(const Description& about) {
  const Census& census = about.census;
  return {{"tasks", census.tasks()},
          {"records", census.records},
          {"fields", to_array(census.columns)},
          {"cells", to_object(census.cells)},
          {"domains", to_object(census.domains)},
          {"categories", to_object(census.categories)},
          {"checks", to_object(census.verdicts)},
          {"texts", Object{{"all", census.texts},
                           {"machine_translated", about.machine_translated()},
                           {"reviewed", census.reviewed_texts}}}};
}

}  // namespace transcreate::exporting
