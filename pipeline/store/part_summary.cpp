#include "store/part_summary.hpp"

#include <algorithm>
#include <map>

namespace transcreate {
namespace {

class Summarizer {
 public:
  explicit Summarizer(PartSummary& summary) : summary_(summary) {}

  void add(const Removal& removal) {
    if (removal.kind == Removal::Kind::reject) {
      summary_.rejects.push_back(
          KeyHasher("reject").add(removal.reason).add(removal.record).finish());
      return;
    }
    const auto [drop, is_new] =
        drops_.try_emplace({removal.code, removal.reason}, summary_.drops.size());
    if (is_new) summary_.drops.push_back({removal.cause(), removal.reason});
    ++summary_.drops[drop->second].count;
  }

  void add(const Mark& mark) {
    const auto [number, is_new] =
        marks_.try_emplace({mark.kind, mark.label}, summary_.marks.size());
    if (is_new) summary_.marks.push_back({mark.kind, mark.label});
    MarkTotal& total = summary_.marks[number->second];
    ++total.count;
    if (mark.kind == Mark::Kind::distinct) total.contents.emplace_back(mark.content, mark.id);
  }

 private:
  PartSummary& summary_;
  // Positions in the summary's lists.
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> drops_;
  std::map<std::pair<Mark::Kind, std::string_view>, std::size_t> marks_;
};

}  // namespace

bool is_reusable(const Entry& entry) {
  return entry.reusable && std::ranges::count(entry.removals, "", &Removal::code) == 0;
}

PartSummary summarize_part(const Part& part) {
  PartSummary summary{
      .chunks = part.chunks, .outputs = part.outputs, .lookup_sources = part.lookup_sources};
  Summarizer summarizer(summary);
  summary.inputs.reserve(part.entries.size());
  for (const Entry& entry : part.entries) {
    summary.inputs.push_back(entry.input.prefix());
    summary.is_settled = summary.is_settled && entry.reusable;
    summary.is_reusable = summary.is_reusable && is_reusable(entry);
    for (const Removal& removal : entry.removals) summarizer.add(removal);
    for (const Mark& mark : entry.marks) summarizer.add(mark);
  }
  return summary;
}

}  // namespace transcreate
