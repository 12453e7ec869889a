#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "authoring/origins.hpp"
#include "model/task.hpp"

namespace transcreate::exporting {

using Counts = std::map<std::string, std::size_t>;

struct PromptTally {
  void add(std::string_view prompt);
  std::size_t all() const { return hashes.size(); }
  std::size_t distinct() const;

  std::vector<std::uint64_t> hashes;

  static void members(auto& self, auto& archive) { archive(self.hashes); }
};

/// What one part holds, in numbers and labels. A label is counted only if its field is released.
struct Census {
  /// `task` is the whole of which `released` leaves. The caller sees to `tasks` and `columns`.
  void add(const Task& task, const Record& released);
  /// That of other tasks.
  void add(const Census& other);

  std::size_t records = 0;
  std::size_t tasks = 0;
  std::vector<std::string> columns;  ///< The fields that occur, as first met.
  std::set<std::string> languages;
  Counts cells, domains, categories, verdicts;
  Origins origins;
  std::map<std::string, std::int64_t> own_tiers;  ///< Of the tasks that state one.
  Counts locale_data;                             ///< The cells that each version of ICU filled.

  std::set<std::string> molds;
  std::map<std::string, PromptTally> prompts;  ///< By field.
  /// By cell, the adversarial prompts, or `text` where there is none.
  std::map<std::string, PromptTally> main_prompts;

  std::size_t texts = 0;
  Counts texts_by_translator;
  std::size_t reviewed_texts = 0;
  /// By how many people decided on them: `0`, `1` and so on, or `1 or more` where only the
  /// record's reviewers are known.
  Counts texts_by_reviewers;

  static void members(auto& self, auto& archive) {
    archive(self.records, self.tasks, self.languages, self.cells, self.domains, self.categories,
            self.verdicts, self.origins, self.own_tiers, self.locale_data, self.molds, self.prompts,
            self.main_prompts, self.texts, self.texts_by_translator, self.reviewed_texts,
            self.texts_by_reviewers);
  }

 private:
  void add_prompts(const Record& released);
  void add_texts(const Task& task, const Record& released);
};

Object to_object(const Counts& counts);

}  // namespace transcreate::exporting
