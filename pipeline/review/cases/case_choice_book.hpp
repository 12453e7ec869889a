#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/task.hpp"
#include "review/cases/shown_case.hpp"
#include "review/decision.hpp"

namespace transcreate::review {

/// Why a stage drops a record with `Cause::unusable_case`.
inline constexpr std::string_view unusable_reason = "a reviewer marked the case unusable";

/// The corrections that a case has changed under, and that were therefore not applied.
struct LostCorrections {
  std::vector<std::string> facts;

  /// Holds a task of that case, if it took one of these facts.
  void hold(Task& task) const;
};

/// How a stage that `reads_choices` applies those on cases.
class CaseChoiceBook {
 public:
  /// For `CachedStage::take_decisions`, or with `TableRun::decisions`. `files` are backups.
  void take(std::span<const std::string> lines, const std::vector<std::string>& files = {});
  const LookupTable* table() const { return book_.get(); }

  /// For a record that may be a case or a task, `case_id_of` gives the id.
  bool is_unusable(std::string_view case_id, Reads& reads = untracked()) const;
  /// Gives the case the facts that reviewers chose. Doing so twice changes nothing more.
  LostCorrections correct(Record& case_record, Reads& reads = untracked()) const;

 private:
  std::unique_ptr<const DecisionBook> book_ = std::make_unique<DecisionBook>();
};

}  // namespace transcreate::review
