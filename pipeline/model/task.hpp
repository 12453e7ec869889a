#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

/// The parts of a task or cell record that stages share. docs/records.md describes the fields.
namespace transcreate {

inline constexpr std::array<std::string_view, 4> prompt_fields{"text", "adversarial", "benign",
                                                               "direct"};

/// One text of a record, in place. It lasts until a field is added to the record or removed.
template <class String>
struct BasicText {
  enum class Role : std::uint8_t {
    shared,    ///< A prompt or rubric question: `benign`, `rubric.2`.
    own_mold,  ///< One culture's replacement for one of those: `molds.KR.benign`.
    literal,   ///< A slot's text that carries a language: `slots.offence`.
  };

  std::string key;  ///< As above; rubric questions count from 1.
  String* text = nullptr;
  Role role = Role::shared;
  std::string_view culture;   ///< Of an own mold.
  std::string_view language;  ///< Where an own mold or a literal states its own.

  /// The key without `molds.CULTURE.`.
  std::string_view shared_key() const {
    return std::string_view(key).substr(role == Role::own_mold ? culture.size() + 7 : 0);
  }
};
using Text = BasicText<std::string>;
using ConstText = BasicText<const std::string>;

/// Whichever prompts and rubric questions the record has; null counts as absent. A problem where
/// one is not text.
Result<std::vector<Text>> shared_texts(Record& record);
Result<std::vector<ConstText>> shared_texts(const Record& record);
/// Those, then its own molds, then its literals that carry a language.
Result<std::vector<Text>> all_texts(Record& record);
Result<std::vector<ConstText>> all_texts(const Record& record);

/// Its texts are molds exactly when it has `slots`.
inline bool has_molds(const Record& record) {
  const Value* slots = record.find("slots");
  return slots && !slots->is_null();
}

/// The field, or null.
const Value& field_of(const Record& record, std::string_view name);
/// `id` as text, also where it is a number.
std::string id_of(const Record& record);
/// `task`, or else its own id.
std::string task_id_of(const Record& record);

/// What a translated task says that one of its texts was made from.
struct SourceText {
  std::string_view text;
  std::string_view language;
};
std::optional<SourceText> source_of(const Record& record, std::string_view key);

/// Whether `task_type` says culture-specific, in any spelling.
bool is_declared_specific(const Record& record);

/// A record with `held` stays in a stage's output and out of a release.
void hold(Record& record, std::string_view reason);
std::vector<std::string> held_reasons(const Record& record);

/// The strings in a list field.
std::vector<std::string> texts_in(const Record& record, std::string_view field);

}  // namespace transcreate
