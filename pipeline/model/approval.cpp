#include "model/approval.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/task.hpp"

namespace transcreate {

std::string awaited_approval(const Record& record) {
  const std::string_view status = field_of(record, "review")["status"].text();
  if (status == "approved") return "";
  if (!status.empty() && status != "not_needed") return fmt::format("its review is {}", status);
  if (field_of(record, "check")["verdict"].text() == "flag") return "backcheck flagged it";
  if (const Array* findings = field_of(record, "audit")["findings"].if_array()) {
    const auto is_error = [](const Value& finding) {
      return finding["severity"].text() == "error";
    };
    if (std::ranges::any_of(*findings, is_error)) return "audit found an error";
  }
  const Value& translation = field_of(record, "translation");
  if (!translation["faults"].is_null()) return "its translation broke a slot";
  return translation["missing"].is_null() ? "" : "a text is not translated";
}

}  // namespace transcreate
