#include "review/triage/choices.hpp"

#include <algorithm>
#include <array>

#include "masking/obfuscation.hpp"
#include "model/field_values.hpp"
#include "review/item.hpp"

namespace transcreate::review {

ChoiceDetails ChoiceDetails::of(const Decision& decision) {
  const auto detail = [&](std::string_view name) -> const Value& {
    return field_of(decision.details, name);
  };
  ChoiceDetails details{text_map_in(detail("wording")), text_map_in(detail("cells")),
                        texts_in(detail("kinds")), texts_in(detail("pairs"))};
  if (const Array* rewrites = detail("rewrites").if_array()) {
    for (const Value& one : *rewrites) {
      const auto text = [&](std::string_view name) { return std::string(one[name].text()); };
      Rewrite rewrite{text("culture"), text("key"), text("text"), text("wording")};
      if (is_culture_code(rewrite.culture)) details.rewrites.push_back(std::move(rewrite));
    }
  }
  return details;
}

Object to_object(const ChoiceDetails& details) {
  Object object;
  if (!details.wording.empty()) object.append("wording", transcreate::to_object(details.wording));
  if (!details.cells.empty()) object.append("cells", transcreate::to_object(details.cells));
  if (!details.kinds.empty()) object.append("kinds", to_array(details.kinds));
  if (!details.pairs.empty()) object.append("pairs", to_array(details.pairs));
  Array rewrites;
  for (const auto& [culture, key, text, wording] : details.rewrites) {
    rewrites.emplace_back(
        Object{{"culture", culture}, {"key", key}, {"text", text}, {"wording", wording}});
  }
  if (!rewrites.empty()) object.append("rewrites", std::move(rewrites));
  return object;
}

Choices::Choices(DecisionBook::List decisions) {
  for (const Decision* decision : decisions) {
    ChoiceDetails details = ChoiceDetails::of(*decision);
    if (decision->action == Action::keep) {
      keeps.push_back(decision);
    } else if (decision->action == Action::drop) {
      is_dropped_whole = is_dropped_whole || details.pairs.empty();
      std::ranges::move(details.pairs, std::back_inserter(dropped_pairs));
    } else if (decision->action == Action::rewrite) {
      for (Rewrite& rewrite : details.rewrites) take_rewrite(std::move(rewrite));
    } else if (decision->action == Action::agnostic || decision->action == Action::undo) {
      *this = Choices(DecisionBook::List());
      if (decision->action == Action::agnostic) agnostic = decision;
    }
  }
}

void Choices::take_rewrite(Rewrite rewrite) {
  agnostic = nullptr;
  is_dropped_whole = false;
  std::erase_if(dropped_pairs,
                [&](const std::string& pair) { return pair.ends_with('-' + rewrite.culture); });
  std::erase_if(rewrites, [&](const Rewrite& old) {
    return old.culture == rewrite.culture && old.key == rewrite.key;
  });
  rewrites.push_back(std::move(rewrite));
}

bool Choices::drops_all_of(const Matrix& matrix) const {
  return is_dropped_whole ||
         (!matrix.pairs().empty() && matrix.without(dropped_pairs).pairs().empty());
}

bool Choices::is_agnostic_for(const TextMap& wording) const {
  return agnostic != nullptr && ChoiceDetails::of(*agnostic).wording == wording;
}

std::vector<std::string> Choices::kept_kinds(const TextMap& cells) const {
  std::vector<std::string> kinds;
  for (const Decision* keep : keeps) {
    ChoiceDetails read = ChoiceDetails::of(*keep);
    // A cell that has gone since, as with a dropped pair, changes nothing in the others.
    const auto was_read = [&](const auto& cell) {
      return std::ranges::count(read.cells, cell) > 0;
    };
    if (std::ranges::all_of(cells, was_read))
      std::ranges::move(read.kinds, std::back_inserter(kinds));
  }
  std::erase_if(kinds, [](const std::string& kind) { return !is_doubt_on_wording(kind); });
  return kinds;
}

std::string choice_item(std::string_view task) { return short_hash({choice_kind, task}); }

TextRecord unmasked(TextRecord task) {
  while (true) {
    const Result<bool> undone = undo_layer(task);
    if (!undone || !*undone) return task;
  }
}

TextMap wording_of(const TextRecord& task) {
  TextMap wording;
  for (const Text& text : task.shared_texts()) {
    std::string hash = short_hash({text.written()});
    for (const SlotUse& use : text.mold() ? text.mold()->uses() : std::span<const SlotUse>()) {
      if (const Slot* slot = find_slot(task.slots(), use.name)) {
        hash = short_hash({hash, slot->entity, slot->text.value_or(""), slot->value});
      }
    }
    wording.emplace_back(text.key().str(), std::move(hash));
  }
  return wording;
}

bool is_stale(const Rewrite& rewrite, const TextMap& wording) {
  const std::string* now = find_text(wording, rewrite.key);
  return now != nullptr && *now != rewrite.wording;
}

std::string cell_hash(const TextRecord& cell) {
  std::string hash;
  for (const Text& text : cell.shared_texts()) {
    hash = short_hash({hash, text.key().str(), text.written()});
  }
  return hash;
}

bool is_doubt_on_wording(std::string_view kind) {
  // A list of what may be lifted, so that a new kind of finding holds until it is added here.
  static constexpr auto doubts = std::to_array<std::string_view>(
      {"leftover_entity", "leftover_currency", "leftover_unit", "leftover_detail", "undecided_name",
       "undecided_cue", "counterpart_type", "script", "benign_off_topic", "disclaimer",
       "broken_join", "guess", "punctuation", "avoided_word", "false_premise", "ungrammatical",
       "unjudged"});
  return std::ranges::count(doubts, kind) > 0;
}

}  // namespace transcreate::review
