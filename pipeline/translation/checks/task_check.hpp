#pragma once

#include <span>
#include <string>
#include <vector>

#include "translation/checks/check.hpp"

namespace transcreate {

/// One translated text of a task, with what is known about it. It points into the task.
struct TaskText {
  std::string key;  ///< `benign`, `rubric.2`, `molds.KR.benign`.
  TranslatedText text;
  bool is_mold = false;
  std::optional<std::string> back;  ///< Its back-translation, where a provider gave one.
  std::string back_by;              ///< That provider.
  TextCheck check;

  /// `text` with its back-translation.
  TranslatedText all() const;
};

/// The texts of a `translate` output that are in another language than their source: none, as a
/// rule, for the source language's own record. One that nobody has translated yet has no `target`.
Result<std::vector<TaskText>> translated_texts(const Record& task);

/// The worst of the texts' verdicts.
Verdict verdict_of(std::span<const TaskText> texts);

/// A task's `check`: the worst verdict and chrF, all findings, each with its `field`, and `texts`.
Object to_object(std::span<const TaskText> texts);

}  // namespace transcreate
