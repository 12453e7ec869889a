#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/workflow.hpp"

namespace transcreate::review {

inline bool has_stage(Workflow& workflow, std::string_view type) {
  return std::ranges::any_of(workflow.steps(),
                             [&](const Step& step) { return step.stage->type().name == type; });
}

/// The step's type must have a text option of that name.
inline const std::string& text_option(const Step& step, std::string_view name) {
  const auto& options = step.stage->options().all();
  return *std::get<std::string*>(std::ranges::find(options, name, &Option::name)->target);
}

}  // namespace transcreate::review
