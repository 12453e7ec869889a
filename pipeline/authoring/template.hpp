#pragma once

#include <functional>
#include <string>
#include <vector>

#include "authoring/slot_rule.hpp"
#include "model/matrix.hpp"
#include "transcreate/digest.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// A curator's recipe for turning a case into a task.
struct Template {
  std::string id;
  Place place;
  Digest digest;
  Pair pair;  ///< As far as it states its own.
  /// The task's texts, own molds and labels, with their `[[sections]]` still in.
  Record fields;
  std::vector<SlotRule> slots;
};

/// Throws `ConfigError` naming line and field.
Template read_template(const Setting& node);

/// Resolves `[[...]]`: a section stays, without its brackets, if `keeps` accepts all its slots.
Result<std::string> resolve_sections(std::string_view text,
                                     const std::function<bool(std::string_view slot)>& keeps);

}  // namespace transcreate
