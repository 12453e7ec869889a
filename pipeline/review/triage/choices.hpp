#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/text_record.hpp"
#include "review/decision.hpp"

/// What people have chosen to do with a whole task. Choices add up: a task may be rewritten for one
/// culture, dropped for another pair, and then kept as it reads.
namespace transcreate::review {

/// The `kind` of these decisions, by which the store hands them to stages.
inline constexpr std::string_view choice_kind = "task";

/// One text of a culture's own mold, as plain prose in the task's source language.
struct Rewrite {
  std::string culture;
  std::string key;  ///< Of the shared text that it replaces.
  std::string text;
  std::string wording;  ///< That text's entry in `wording_of`, when it was rewritten.

  bool operator==(const Rewrite&) const = default;
};

/// What a choice is on and what it rests on: the `details` of its decision.
struct ChoiceDetails {
  TextMap wording;                 ///< For `agnostic`; see `wording_of`.
  TextMap cells;                   ///< For `keep`: by cell, its `cell_hash`.
  std::vector<std::string> kinds;  ///< For `keep`: the kinds of finding that were shown.
  std::vector<std::string> pairs;  ///< For `drop`; none in a workflow without pairs.
  std::vector<Rewrite> rewrites;

  static ChoiceDetails of(const Decision& decision);
};
Object to_object(const ChoiceDetails& details);

/// The choices on one task that no later one has taken back.
struct Choices {
  explicit Choices(DecisionBook::List decisions);

  /// Whether no pair of the matrix is left for it.
  bool drops_all_of(const Matrix& matrix) const;
  bool is_agnostic_for(const TextMap& wording) const;
  /// The kinds of finding that people saw in these very cells, and kept.
  std::vector<std::string> kept_kinds(const TextMap& cells) const;

  std::vector<const Decision*> keeps;
  const Decision* agnostic = nullptr;
  bool is_dropped_whole = false;
  std::vector<std::string> dropped_pairs;
  std::vector<Rewrite> rewrites;

 private:
  void take_rewrite(Rewrite rewrite);
};

/// The `item` of the decisions on a task.
std::string choice_item(std::string_view task);
/// The task as it was before masking, which changes whenever a pack does.
TextRecord unmasked(TextRecord task);
/// By key, a hash of each prompt and question of an `unmasked` task.
TextMap wording_of(const TextRecord& task);
bool is_stale(const Rewrite& rewrite, const TextMap& wording);
std::string cell_hash(const TextRecord& cell);
/// Whether a finding of the audit's is a doubt that a reader can settle, and no defect of the task.
bool is_doubt_on_wording(std::string_view kind);

}  // namespace transcreate::review
