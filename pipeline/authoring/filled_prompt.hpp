#pragma once

#include <string>
#include <vector>

#include "model/text_record.hpp"

/// A mold with what its slots hold, for comparing tasks. It needs no pack, and is not for reading.
namespace transcreate {

struct SlotContent {
  std::string text;
  bool is_wording = false;  ///< A literal, which may be nearly another. An entity or value may not.
};

/// An entity's key, a value or a literal.
SlotContent content_of(const Slot& slot);

struct FilledPrompt {
  std::string text;
  /// What tells it from other prompts of its mold or template: each slot that it uses, and each
  /// fact of its case that was written into the text.
  std::vector<SlotContent> fillers;
};

/// A text that is no mold stays as it is.
FilledPrompt fill_for_comparing(const TextRecord& record, const Text& text);
/// The field of the prompt that stands for a record; empty where it has none. Benign twins and
/// rubrics would make different tasks look alike.
std::string_view main_prompt_field(const Record& record);

}  // namespace transcreate
