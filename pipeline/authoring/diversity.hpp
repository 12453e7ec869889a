#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "transcreate/stage.hpp"

/// How far tasks differ: in their prompts, and in what they took from their cases.
namespace transcreate {

/// Whether it is a task, or a cell of one, that a template made from a case.
bool is_made_by_template(const Record& record);

struct CaseFacts {
  std::vector<std::string> texts;
  /// Equal for the same facts in the same slots, but for case, spacing and punctuation.
  std::string identity;
};

/// What a case states, or what of that reached a task's slots. A draw is no fact, nor is a name of
/// the case that a draw replaced.
CaseFacts facts_of(const Record& record);

/// Equal for two records whose main prompts are the same once they are filled, but for case,
/// spacing and punctuation. Empty where it has no prompt.
std::string prompt_identity(const Record& record);

/// All that `DiversityCount` needs of one task.
struct TaskMarks {
  explicit TaskMarks(const Record& task);

  std::uint64_t prompt;
  std::optional<std::uint64_t> facts;  ///< None where no template made it from a case.
};

struct Diversity {
  std::size_t tasks = 0;
  std::size_t prompts = 0;
  std::size_t fact_sets = 0;  ///< Tasks that took nothing from their cases share one.
};

class DiversityCount {
 public:
  void add(const TaskMarks& task);
  Diversity total() const { return {tasks_, prompts_.size(), facts_.size()}; }

 private:
  std::size_t tasks_ = 0;
  std::set<std::uint64_t> prompts_;
  std::set<std::uint64_t> facts_;
};

/// Adds the figures `diversity` and `categories`, and a note with both.
void report_diversity(const Diversity& all, const std::map<std::string, Diversity>& by_category,
                      Report& report);

}  // namespace transcreate
