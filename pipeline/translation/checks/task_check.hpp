#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/text_record.hpp"
#include "translation/checks/check.hpp"

namespace transcreate {

/// One translated text of a task, with what is known about it. It points into the task.
struct TaskText {
  const Text* target = nullptr;  ///< Null where there is nothing to translate back.
  std::string key;
  TranslatedText text;

  std::optional<std::string> back;  ///< Its back-translation, where a provider gave one.
  std::string back_by;              ///< That provider.
  TextCheck check;

  /// `text` with its back-translation.
  TranslatedText all() const;
};

/// The texts of a `translate` output that are in another language than their source: none, as a
/// rule, for the source language's own record. One that nobody has translated yet has no `target`.
std::vector<TaskText> translated_texts(const TextRecord& task);

/// The worst of the texts' verdicts.
Verdict verdict_of(std::span<const TaskText> texts);

/// The task's `check`.
Inspection inspection_of(std::span<const TaskText> texts);

}  // namespace transcreate
