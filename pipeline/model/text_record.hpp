#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/fields.hpp"
#include "model/finding.hpp"
#include "model/layer.hpp"
#include "model/slot.hpp"
#include "model/task_choices.hpp"
#include "model/text.hpp"

namespace transcreate {

/// What an engine sees in place of a slot: `⟦1⟧`, or an unrelated name.
enum class SlotsAs : std::uint8_t { tokens, stand_ins };
inline constexpr std::string_view stand_ins_name = "stand-ins";

/// One text after `translate`, with where it came from.
struct TranslatedVersion {
  TextKey key;
  std::string written;
  SourceText source;
  TranslationNote note;
};

/// A case, a task or a cell, as the stages that mask, translate and check see it: by its texts.
///
/// It owns the record that it was read from, and each change goes to that record too. So whatever
/// it does not know stays as it came: other fields, their order, and the digits of numbers.
/// References into it last until its slots or own molds change. One thread at a time may use it.
class TextRecord {
 public:
  /// A problem names the field that cannot be read.
  static Result<TextRecord> read(Record record);
  const Record& record() const { return record_; }

  const std::string& id() const { return id_; }
  /// `task`, or else its own id.
  const std::string& task_id() const { return task_id_; }
  /// Either part is empty where it states none.
  const Pair& pair() const { return pair_; }
  /// What it was translated and adapted from, as far as it states that.
  Pair source_pair() const { return source_pair_of(record_); }

  /// Its prompts and rubric questions, then its own molds, then its literals that have a language.
  std::span<const Text> texts() const { return texts_; }
  /// The prompts and rubric questions alone.
  std::span<const Text> shared_texts() const { return texts().first(shared_count_); }
  /// Empty where it has no text of that key.
  std::string_view written(std::string_view key) const;
  /// Does nothing where it has no text of that key.
  void set_text(const TextKey& key, std::string written);

  /// Its texts are molds exactly when it has `slots`, even none.
  bool has_molds() const { return has_molds_; }
  const Slots& slots() const { return slots_; }
  /// From now on its texts are molds, so their plain braces must be doubled.
  void add_slots(std::span<const Slot> added);
  void remove_slots(std::span<const std::string> names);
  /// From now on its texts are plain.
  void remove_all_slots();

  std::span<const OwnMold> own_molds() const { return own_molds_; }
  /// Null where the culture has none.
  const OwnMold* own_mold(std::string_view culture) const;
  /// Each key is that of the shared text that the draft replaces.
  void add_draft(std::string_view culture, std::span<const Text> drafts, std::string_view provider);
  void approve_draft(std::string_view culture);
  /// Puts a person's plain texts, in the record's language, into the culture's own mold. Each key
  /// is that of the shared text that it replaces, and one that the record lacks is skipped.
  void rewrite(std::string_view culture, const TextMap& texts);

  TaskChoices choices() const { return task_choices_of(record_); }
  /// A task that is chosen to be culture-agnostic also loses its own molds, names and cues.
  void set_choices(const TaskChoices& choices);

  /// Likely names that no pack knows.
  const std::vector<std::string>& undecided() const { return undecided_; }
  /// Skips those that it lists already.
  void add_undecided(std::span<const std::string> names);
  /// What else ties it to the source culture, and no pack has decided on.
  const std::vector<std::string>& cues() const { return cues_; }
  void add_cues(std::span<const std::string> cues);
  /// Names, cues and guesses alike.
  void clear_undecided();

  /// Where masking or filling could not be sure of the grammar round a slot.
  std::vector<std::string> guesses() const;
  void add_guesses(std::span<const std::string> guesses);

  /// Whether its molds were made from finished prose.
  bool was_masked() const;
  std::optional<Problem> push_layer(const Layer& layer);
  /// Removes the last layer; undoing it is the caller's work.
  std::optional<Layer> pop_layer();

  /// Whether `translate` made it, and `fill` has not taken it yet.
  bool has_source_texts() const;
  std::optional<SourceText> source_of(const TextKey& key) const;
  TranslationNote translation_of(const TextKey& key) const;
  bool has_translation_faults() const;
  bool has_translation_gaps() const;
  /// How its slots went to the engines.
  SlotsAs slots_sent_as() const;
  /// The task's record for one language, given a version of each of its texts.
  Record translated(std::string_view from, std::string_view to,
                    std::span<const TranslatedVersion> versions, SlotsAs sent_as) const;
  /// Does nothing where it has no source texts.
  void set_source_text(const TextKey& key, std::string text);
  /// A reviewer's text stands in the provider's place, and the provider's faults are gone with it.
  void credit_reviewer(const TextKey& key);

  /// The record with `check` set, which only a `Task` reads.
  Record with_check(const Inspection& check) &&;

 protected:
  explicit TextRecord(Record record) : record_(std::move(record)) {}
  std::optional<Problem> read_fields();
  Record& fields() { return record_; }
  /// The place of one of its texts, in its own record or a copy of that.
  static Value& locate(Record& record, const TextKey& key);

 private:
  std::optional<Problem> read_texts();
  std::optional<Problem> read_prompts(const Object& holder, std::string_view culture);
  std::optional<Problem> read_own_molds();

  Record record_;
  std::string id_;
  std::string task_id_;
  Pair pair_;
  std::vector<Text> texts_;
  std::size_t shared_count_ = 0;
  bool has_molds_ = false;
  Slots slots_;
  std::vector<OwnMold> own_molds_;
  std::vector<std::string> undecided_;
  std::vector<std::string> cues_;
};

}  // namespace transcreate
