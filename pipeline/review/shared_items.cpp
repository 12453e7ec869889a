#include "review/shared_items.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate::review {
namespace {

/// All that can differ between two uses of one item, and that bears on its standing or the figures.
struct ItemUse {
  std::string language;
  std::string source_language;
  std::string provider;
  std::string author;
  bool is_refused = false;
  Verdict verdict = Verdict::pass;
  std::string stale_place;  ///< Where the last decision was about another text; may be empty.
  Lead lead;
  bool is_by_machine = false;

  void add(const ItemUse& later) {
    verdict = std::max(verdict, later.verdict);
    is_by_machine = is_by_machine || later.is_by_machine;
    if (stale_place.empty()) stale_place = later.stale_place;
    if (later.lead.outranks(lead)) lead = later.lead;
  }

  Value to_value() const {
    return Array{language,     source_language,
                 provider,     author,
                 is_refused,   static_cast<int>(verdict),
                 stale_place,  static_cast<int>(lead.strength),
                 lead.time,    lead.place,
                 is_by_machine};
  }

  static ItemUse from(const Value& value) {
    const auto text = [&](std::size_t index) { return std::string(value.item(index).text()); };
    return {.language = text(0),
            .source_language = text(1),
            .provider = text(2),
            .author = text(3),
            .is_refused = value.item(4) == Value(true),
            .verdict = static_cast<Verdict>(value.item(5).to_integer().value_or(0)),
            .stale_place = text(6),
            .lead = {static_cast<Lead::Strength>(value.item(7).to_integer().value_or(0)), text(8),
                     text(9)},
            .is_by_machine = value.item(10) == Value(true)};
  }
};

}  // namespace

Value survey_uses(const Task& task, const Setup& setup, const DecisionBook& book, Reads& reads) {
  if (!task.awaits_fill()) return {};  // A cell's texts are its own.
  const Result<std::vector<Item>> items = items_of(task, setup, book, reads);
  if (!items) return {};
  // Lines in one text, since a rerun reads them all and seldom has to parse a use.
  std::string uses;
  for (const Item& item : *items) {
    ItemUse use{item.language, item.source_language, item.provider,
                item.author,   item.is_refused,      item.check.verdict};
    if (outdated_at(item.place, shown_hash(item.id, item.base), book, reads)) {
      use.stale_place = item.place;
    }
    use.is_by_machine = item.is_by_machine;
    use.lead = best_lead(item, {&item.place, 1}, book, reads);
    uses.append(item.handle()).append(" ").append(to_json(use.to_value())).append("\n");
  }
  return uses.empty() ? Value() : Value(std::move(uses));
}

Overview::Entries merge_uses(const Surveys& surveys) {
  struct Merged {
    std::string first;           ///< Its first use, as JSON.
    std::optional<ItemUse> use;  ///< Once the uses differ.
  };
  StringMap<Merged> by_handle;
  surveys([&](std::string_view /*task*/, const Value& uses) {
    for (const std::string_view line : split_lines(uses.text())) {
      const std::string_view handle = line.substr(0, line.find(' '));
      const std::string_view json = line.substr(handle.size() + 1);
      Merged* merged = find_in(by_handle, handle);
      if (!merged) by_handle.emplace(handle, Merged{std::string(json)});
      if (!merged || merged->first == json) continue;
      if (!merged->use) merged->use = ItemUse::from(*parse_json(merged->first));
      merged->use->add(ItemUse::from(*parse_json(json)));
    }
  });
  Overview::Entries entries;
  for (const auto& [handle, merged] : by_handle) {
    if (merged.use) entries.emplace(handle, merged.use->to_value());
  }
  return entries;
}

void take_merged_uses(Entry& entry, const Overview& overview, Reads& reads) {
  Item& item = entry.item;
  if (item.kind == Kind::cell) return;
  const Value& merged = overview.find(item.handle(), reads);
  if (merged.is_null()) return;
  ItemUse use = ItemUse::from(merged);
  item.language = std::move(use.language);
  item.source_language = std::move(use.source_language);
  item.provider = std::move(use.provider);
  item.author = std::move(use.author);
  item.is_refused = use.is_refused;
  item.is_by_machine = use.is_by_machine;
  item.check.verdict = use.verdict;
  entry.shared_lead = std::move(use.lead);
  if (!use.stale_place.empty()) entry.places = {std::move(use.stale_place)};
}

}  // namespace transcreate::review
