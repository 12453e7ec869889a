#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/matrix.hpp"
#include "transcreate/value.hpp"

/// The names of a task's fields, which schemas/record.schema.json describes. Outside this room they
/// are for tables of columns and for making a new record; to read or change a task, use `Task`.
namespace transcreate::field {

inline constexpr std::string_view id = "id";
inline constexpr std::string_view task = "task";
inline constexpr std::string_view case_id = "case";
inline constexpr std::string_view case_text = "case_text";
inline constexpr std::string_view case_quotations = "case_quotations";
inline constexpr std::string_view case_people = "case_people";
inline constexpr std::string_view template_id = "template";
inline constexpr std::string_view mold_id = "mold_id";
inline constexpr std::string_view written_by = "written_by";
inline constexpr std::string_view language = "language";
inline constexpr std::string_view culture = "culture";
inline constexpr std::string_view source_language = "source_language";
inline constexpr std::string_view source_culture = "source_culture";

inline constexpr std::string_view category = "category";
inline constexpr std::string_view domain = "domain";
inline constexpr std::string_view subdomain = "subdomain";
inline constexpr std::string_view phase = "phase";
inline constexpr std::string_view tactic = "tactic";
inline constexpr std::string_view tier = "tier";
inline constexpr std::string_view task_type = "task_type";

inline constexpr std::string_view text = "text";
inline constexpr std::string_view adversarial = "adversarial";
inline constexpr std::string_view benign = "benign";
inline constexpr std::string_view direct = "direct";
inline constexpr std::string_view rubric = "rubric";
inline constexpr std::string_view question = "question";
inline constexpr std::string_view dimension = "dimension";

inline constexpr std::string_view slots = "slots";
inline constexpr std::string_view molds = "molds";
inline constexpr std::string_view obfuscation = "obfuscation";
inline constexpr std::string_view undecided = "undecided";
inline constexpr std::string_view cues = "cues";
inline constexpr std::string_view guesses = "guesses";
inline constexpr std::string_view task_choices = "task_choices";
inline constexpr std::string_view source_texts = "source_texts";
inline constexpr std::string_view source_languages = "source_languages";
inline constexpr std::string_view translation = "translation";

inline constexpr std::string_view entities = "entities";
inline constexpr std::string_view own_mold = "own_mold";
inline constexpr std::string_view locale_data = "locale_data";
inline constexpr std::string_view cell_edits = "cell_edits";
inline constexpr std::string_view departs_from_mold = "departs_from_mold";
inline constexpr std::string_view unedited = "unedited";

inline constexpr std::string_view check = "check";
inline constexpr std::string_view audit = "audit";
inline constexpr std::string_view review = "review";
inline constexpr std::string_view held = "held";
inline constexpr std::string_view is_private = "private";
inline constexpr std::string_view split = "split";
inline constexpr std::string_view canary = "canary";
inline constexpr std::string_view from_release = "from_release";
inline constexpr std::string_view answers = "answers";

inline constexpr std::array prompts{text, adversarial, benign, direct};

/// Whether a column's name is that of a mark, `held` or `private`. A mark that was overlooked for
/// its capital would publish its task, so these two count in any case, and also as a question.
bool names_mark(std::string_view name, std::string_view mark);
/// The mark that a column such as `is_private` or `On hold` may be meant as, though it is none;
/// else empty.
std::string_view mark_resembling(std::string_view name);

/// Whether a field of this name means something in a task or a cell.
bool is_reserved(std::string_view name);

}  // namespace transcreate::field

/// What any record says of itself, also one that is no sound task.
namespace transcreate {

/// The field, or null.
const Value& field_of(const Record& record, std::string_view name);
/// The field as text, also where it is a number; empty where it is absent.
std::string text_of(const Record& record, std::string_view name);

std::string id_of(const Record& record);
/// `task`, or else its own id.
std::string task_id_of(const Record& record);
/// Either part is empty where the record does not state it.
Pair pair_of(const Record& record);
/// What it was translated and adapted from, as far as it states that.
Pair source_pair_of(const Record& record);

}  // namespace transcreate
