#include "release/near_copies.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "sampling/grams.hpp"
#include "sampling/near_pairs.hpp"

namespace transcreate {
namespace {

/// Each prompt once for each group that has it. Templates repeat a prompt thousands of times.
class DistinctPrompts {
 public:
  explicit DistinctPrompts(const NearCopySearch& search) : search_(search) {}

  void read(TableRun& run) {
    std::vector<std::vector<std::string>> by_record(run.size());
    run.scan_parallel([&](std::size_t at, const Record& record) {
      for (const std::string_view name : field::prompts) {
        if (!record.text(name).empty()) by_record[at].push_back(comparable_text(record.text(name)));
      }
    });
    StringMap<std::vector<std::size_t>> numbers;
    for (std::size_t at = 0; at < by_record.size(); ++at) {
      for (const std::string& text : std::exchange(by_record[at], {})) {
        if (!text.empty() && search_.group_of(at)) add({at, text}, numbers[text]);
      }
    }
  }

  const std::vector<std::string>& texts() const { return texts_; }

  std::vector<std::size_t> groups() const {
    std::vector<std::size_t> groups;
    groups.reserve(records_.size());
    for (const auto& records : records_) groups.push_back(search_.group_of(records[0]).value_or(0));
    return groups;
  }

  /// Every record of either text is reported at least once. Returns whether the groups merged.
  bool report(std::size_t a, std::size_t b) const {
    if (search_.found(first_with(a), first_with(b))) return true;
    for (const auto& [own, other] : {std::pair(a, b), std::pair(b, a)}) {
      for (const std::size_t record : records_[own]) {
        search_.found({record, texts_[own]}, first_with(other));
      }
    }
    return false;
  }

 private:
  RecordPrompt first_with(std::size_t text) const { return {records_[text].front(), texts_[text]}; }

  /// `equals` are the numbers that this text has so far.
  void add(const RecordPrompt& prompt, std::vector<std::size_t>& equals) {
    for (const std::size_t equal : equals) {
      const RecordPrompt known = first_with(equal);
      const bool shares_group = search_.group_of(known.record) == search_.group_of(prompt.record);
      if (!shares_group && !search_.found(known, prompt)) continue;
      records_[equal].push_back(prompt.record);
      return;
    }
    equals.push_back(texts_.size());
    texts_.emplace_back(prompt.text);
    records_.push_back({prompt.record});
  }

  const NearCopySearch& search_;
  std::vector<std::string> texts_;
  std::vector<std::vector<std::size_t>> records_;  // By text.
};

}  // namespace

void declare_likeness(OptionSet& options, double& threshold) {
  options.add("likeness", threshold, "From here two prompts are near copies; 1 for exact ones only")
      .at_least(0.3)
      .at_most(1);
}

void find_near_copies(TableRun& run, const NearCopySearch& search) {
  DistinctPrompts prompts(search);
  prompts.read(run);
  NearPairSearch pairs{.threshold = search.likeness, .groups = prompts.groups()};
  pairs.found = [&](std::size_t a, std::size_t b) { return prompts.report(a, b); };
  pairs.for_each = [&](std::size_t count, const auto& work) { run.parallel_for(count, work); };
  find_near_pairs(prompts.texts(), pairs);
}

}  // namespace transcreate
