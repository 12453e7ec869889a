#include "stages/ingest/own_molds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/field_values.hpp"
#include "model/matrix.hpp"
#include "text/language.hpp"

namespace transcreate::ingest {
namespace {

/// Until a task has `slots`, braces are text, and `{city}` would reach the cell as it stands.
std::optional<Problem> check_slots_of(const Text& own, const Text& shared, const TextRecord& task) {
  const Result<Mold> mold = Mold::parse(own.written());
  if (!mold) return task.has_molds() ? std::optional(own.mold().problem()) : std::nullopt;
  for (const SlotUse& use : mold->uses()) {
    const bool is_known = task.has_molds()
                              ? find_slot(task.slots(), use.name) != nullptr
                              : shared.written().find(use.written) != std::string_view::npos;
    if (is_known) continue;
    return Problem{fmt::format("{}: {} is not in the task's slots; write the name itself",
                               own.key().str(), use.written),
                   Cause::bad_slot};
  }
  return std::nullopt;
}

std::optional<Problem> check_own_text(const Text& own, const TextRecord& task) {
  const TextKey& key = own.key();
  if (!is_culture_code(key.culture())) {
    return Problem{
        fmt::format("{}: '{}' is no culture code; write it like KR", key.str(), key.culture()),
        Cause::bad_field};
  }
  if (!own.language().empty() && !is_language_tag(own.language())) {
    return unreadable_field(fmt::format("{}.{}.{}", field::molds, key.culture(), field::language),
                            "a language tag such as ko", own.language());
  }
  const Text* shared = find_text(task.shared_texts(), key.shared().str());
  if (!shared) {
    return Problem{
        fmt::format("{}: the task has no {} for it to replace", key.str(), key.shared().str()),
        Cause::incomplete_task};
  }
  return check_slots_of(own, *shared, task);
}

/// A mold whose only text has a misspelt name would count as none.
std::optional<Problem> check_unused_mold(const Field& mold) {
  if (!mold.value.if_object()) return std::nullopt;
  for (const auto& [name, value] : *mold.value.if_object()) {
    if (is_empty_cell(value) || std::ranges::count(parts_of_a_mold, name) > 0) continue;
    return Problem{
        fmt::format("{}.{}: '{}' is no text of a task; {}", field::molds, mold.name, name,
                    suggest(name, {parts_of_a_mold.begin(), parts_of_a_mold.end()})),
        Cause::bad_field};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> check_own_molds(const TextRecord& task) {
  for (const Text& text : task.texts()) {
    if (text.key().role() != TextKey::Role::own_mold) continue;
    if (std::optional<Problem> problem = check_own_text(text, task)) return problem;
  }
  const Object* molds = field_of(task.record(), field::molds).if_object();
  if (!molds) return std::nullopt;
  for (const Field& mold : *molds) {
    if (auto problem = task.own_mold(mold.name) ? std::nullopt : check_unused_mold(mold)) {
      return problem;
    }
  }
  return std::nullopt;
}

}  // namespace transcreate::ingest
