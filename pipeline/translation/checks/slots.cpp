#include <fmt/core.h>

#include <algorithm>

#include "translation/checks/comparison.hpp"
#include "translation/slot_placement.hpp"

namespace transcreate::checks {
namespace {

std::ptrdiff_t uses_of(std::span<const Placeholder> slots, std::string_view name) {
  return std::ranges::count(slots, name, &Placeholder::name);
}

/// The slots of `one` beyond the number of times that `opposite` uses each.
std::vector<Placeholder> surplus(const Reading& one, const Reading& opposite) {
  std::vector<Placeholder> extra;
  const std::span<const Placeholder> slots = one.slots;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (uses_of(slots.first(i), slots[i].name) >= uses_of(opposite.slots, slots[i].name)) {
      extra.push_back(slots[i]);
    }
  }
  return extra;
}

/// The letters between the first slot and the last.
std::size_t letters_between_slots(const Reading& reading) {
  const Span all{reading.slots.front().span.begin, reading.slots.back().span.end};
  std::size_t letters = 0;
  for (const Word& word : reading.words) {
    if (reading.span(word.begin, word.end).overlaps(all)) letters += word.size();
  }
  return letters;
}

/// An engine that cannot place tokens puts them all before or after the sentence.
bool is_bunched(const Reading& reading) {
  if (reading.slots.size() < 2 || reading.words.empty()) return false;
  const Span words = reading.span(reading.words.front().begin, reading.words.back().end);
  // A particle, in a slot or glued to the last, ties the slots that open a sentence into it.
  const bool has_particle = reading.slots.back().span.end == words.begin ||
                            reading.text.substr(0, words.begin).find(':') != std::string_view::npos;
  return (reading.slots.back().span.end <= words.begin && !has_particle) ||
         reading.slots.front().span.begin >= words.end;
}

void find_stranded(const Comparison& texts) {
  const Result<Mold> source = Mold::parse(texts.source.text);
  const Result<Mold> other = Mold::parse(texts.other.text);
  if (!source || !other) return;
  for (const SlotUse* use : stranded_slots(*source, *other)) {
    texts.report(
        FindingKind::slot,
        fmt::format("{} stands outside its sentence in {}", use->written, texts.other_name()), {},
        Span{use->offset, use->offset + use->written.size()});
  }
}

}  // namespace

void compare_slots(const Comparison& texts) {
  const Reading& source = texts.source;
  const Reading& other = texts.other;
  for (const Placeholder& lost : surplus(source, other)) {
    texts.report_change(FindingKind::slot, lost.span, {});
  }
  for (const Placeholder& added : surplus(other, source)) {
    texts.report_change(FindingKind::slot, {}, added.span);
  }
  // "{office} of {agency}" may well become two slots side by side.
  constexpr std::size_t short_link = 6;
  if (source.slots.size() > 1 && is_bunched(other) && letters_between_slots(source) > short_link) {
    texts.report(FindingKind::slot,
                 fmt::format("the slots are bunched at one end of {}", texts.other_name()), {},
                 Span{other.slots.front().span.begin, other.slots.back().span.end});
  } else if (!source.slots.empty()) {
    find_stranded(texts);
  }
}

}  // namespace transcreate::checks
