#include "model/task_choices.hpp"

#include "model/field_values.hpp"
#include "model/fields.hpp"

namespace transcreate {

TaskChoices task_choices_of(const Record& record) {
  const Value& choices = field_of(record, field::task_choices);
  return {choices["agnostic"] == Value(true), texts_in(choices["dropped_pairs"]),
          texts_in(choices["rewritten"]), texts_in(choices["stale_rewrites"])};
}

Object to_object(const TaskChoices& choices) {
  Object object;
  if (choices.is_agnostic) object.append("agnostic", true);
  if (!choices.dropped_pairs.empty()) {
    object.append("dropped_pairs", to_array(choices.dropped_pairs));
  }
  if (!choices.rewritten.empty()) object.append("rewritten", to_array(choices.rewritten));
  if (!choices.stale_rewrites.empty()) {
    object.append("stale_rewrites", to_array(choices.stale_rewrites));
  }
  return object;
}

}  // namespace transcreate
