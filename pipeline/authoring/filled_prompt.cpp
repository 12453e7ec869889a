#include "authoring/filled_prompt.hpp"

#include "model/quotation.hpp"

namespace transcreate {

SlotContent content_of(const Slot& slot) {
  if (!slot.entity.empty()) return {slot.entity};
  if (!slot.value.empty()) return {slot.value};
  if (slot.text) return {*slot.text, true};
  std::string values;
  for (const auto& [culture, value] : slot.values) values += value + ' ';
  return {values};
}

FilledPrompt fill_for_comparing(const TextRecord& record, const Text& text) {
  const Result<Mold>& mold = text.mold();
  if (!mold) return {text.written()};
  FilledPrompt filled{std::string(mold->literal(0))};
  for (std::size_t i = 0; i < mold->uses().size(); ++i) {
    const SlotUse& use = mold->uses()[i];
    const Slot* slot = find_slot(record.slots(), use.name);
    if (slot && use.writes_filler()) {
      filled.text += filled.fillers.emplace_back(content_of(*slot)).text;
    } else {
      filled.text += use.written;
    }
    filled.text += mold->literal(i + 1);
  }
  for (const Quotation& fact : quotations_of(record.record())) {
    if (fact.is_stated() && !fact.slot.empty() && !find_slot(record.slots(), fact.slot)) {
      filled.fillers.push_back({fact.text, true});
    }
  }
  return filled;
}

std::string_view main_prompt_field(const Record& record) {
  for (const std::string_view name :
       {field::adversarial, field::text, field::direct, field::benign}) {
    if (!record.text(name).empty()) return name;
  }
  return {};
}

}  // namespace transcreate
