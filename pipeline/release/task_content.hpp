#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sampling/near_duplicates.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// The fingerprint of a comparable text (see sampling/grams.hpp).
using TextPrint = std::uint64_t;
TextPrint print_of(std::string_view text);
/// As a ledger has it: 16 hexadecimal digits.
std::string print_to_hex(TextPrint print);
std::optional<TextPrint> print_from_hex(std::string_view hex);

/// What tells one cell under any id.
struct CellPrints {
  struct Prompt {
    std::string text;  ///< Comparable, and not empty.
    TextPrint print = 0;
  };

  explicit CellPrints(const Record& record);
  static std::vector<Prompt> prompts_in(const Record& record);
  std::vector<TextPrint> of_prompts() const;
  /// What it keeps under a new id: its case, or without one its first prompt.
  std::optional<TextPrint> origin() const;

  std::string language;
  std::vector<Prompt> prompts;
  std::optional<TextPrint> of_case;
  /// Older ledgers know the case of a written task by its id alone.
  std::optional<TextPrint> of_case_id;
};

/// A MinHash of a prompt. It outlasts a small edit.
using PromptSketch = std::array<char, TextSketch::bins>;

/// What tells a task under any id. It holds no text. Each list is sorted, without repeats.
struct TaskContent {
  /// The fingerprints of the prompts of all its cells.
  std::vector<TextPrint> prompts;
  /// Those of the cases that it was made from. New ids draw other names into a template's prompts.
  std::vector<TextPrint> cases;
  /// Of each prompt in its first cell's language.
  std::vector<std::pair<TextPrint, PromptSketch>> sketches;
  std::string first_language;  ///< Not in the ledger.

  void add_cell(const CellPrints& cell);
  void add_cell(const Record& record) { add_cell(CellPrints(record)); }
  /// What it has and the other lacks.
  TaskContent without(const TaskContent& other) const;
  bool empty() const { return prompts.empty() && cases.empty() && sketches.empty(); }

  /// Adds what a ledger's entry lists.
  void read(const Record& entry);
  void write(Record& entry) const;

  static void members(auto& self, auto& archive) {
    archive(self.prompts, self.cases, self.sketches);
  }
};

/// By task.
using TaskContents = std::map<std::string, TaskContent, std::less<>>;

/// The Jaccard index of two sketches' prompts, to within about 0.04.
double estimate_likeness(const PromptSketch& sketch, const PromptSketch& other);

}  // namespace transcreate
