#include "release/near_copies.hpp"

#include <algorithm>

#include "model/fields.hpp"
#include "sampling/grams.hpp"
#include "sampling/near_pairs.hpp"

namespace transcreate {

void declare_likeness(OptionSet& options, double& threshold) {
  options.add("likeness", threshold, "From here two prompts are near copies; 1 for exact ones only")
      .at_least(0.3)
      .at_most(1);
}

void find_near_copies(TableRun& run, const NearCopySearch& search) {
  std::vector<std::vector<std::string>> by_record(run.size());
  run.scan_parallel([&](std::size_t at, const Record& record) {
    for (const std::string_view name : field::prompts) {
      if (!record.text(name).empty()) by_record[at].push_back(comparable_text(record.text(name)));
    }
  });
  std::vector<std::string> texts;
  std::vector<std::size_t> records;
  for (std::size_t at = 0; at < by_record.size(); ++at) {
    if (!search.group_of(at)) continue;
    std::ranges::move(by_record[at], std::back_inserter(texts));
    records.resize(texts.size(), at);
  }
  const auto prompt = [&](std::size_t text) { return RecordPrompt{records[text], texts[text]}; };
  find_near_pairs(
      texts,
      {.threshold = search.likeness,
       .group_of = [&](std::size_t text) { return search.group_of(records[text]).value_or(0); },
       .found = [&](std::size_t a, std::size_t b) { search.found(prompt(a), prompt(b)); },
       .for_each = [&](std::size_t count, const auto& work) { run.parallel_for(count, work); }});
}

}  // namespace transcreate
