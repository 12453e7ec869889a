#include "masking/masker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "language/grammar/words.hpp"
#include "language/word_edges.hpp"
#include "masking/amounts.hpp"
#include "masking/likely_names.hpp"
#include "masking/slot_role.hpp"

namespace transcreate {
namespace {

std::size_t count_passages(const Text& text) {
  return text.is_literal() ? 1 : text.mold()->uses().size() + 1;
}

}  // namespace

/// The masking of one record.
class Masker::Masking {
 public:
  Masking(const Masker& masker, const TextRecord& record, Reads& reads)
      : masker_(masker),
        record_(record),
        reads_(reads),
        namer_(record.slots()),
        culture_(masker.culture_of(record)) {}

  std::string mask(const Text& text) {
    const std::span<const SlotUse> uses = text.mold()->uses();
    std::string masked;
    masked.reserve(text.written().size());
    for (std::size_t i = 0; i <= uses.size(); ++i) {
      append_masked(masked, masker_.passage_of(record_, text, i), text);
      if (i < uses.size()) masked += uses[i].written;
    }
    return masked;
  }

  /// A literal stays as it is, but its ties need a decision like any others.
  void note_ties_in(const Text& literal) { scan(masker_.passage_of(record_, literal, 0)); }

  /// A literal with no language is no text of its task, but it may be a sum such as `$15`.
  void note_bare_amounts() {
    const Pair origin = record_.pair().or_else(masker_.matrix_.source());
    for (const Slot& slot : record_.slots()) {
      if (!slot.text || !slot.language.empty() || !slot.entity.empty() || !slot.value.empty())
        continue;
      const std::optional<Amount> amount =
          as_amount(*slot.text, masker_.profiles_.of(origin.language), origin.culture);
      if (amount && !masker_.packs_.is_ignored(*slot.text, reads_)) cues_.push_back(*slot.text);
    }
  }

  std::optional<Problem> finish(TextRecord& record) {
    Layer layer{.scheme = std::string(Layer::mask_scheme), .had_slots = record.has_molds()};
    for (Slot& slot : added_) {
      std::erase_if(slot.spellings, [&](const Slot::Spellings& listed) {
        return !with_roles_.contains(slot.name) &&
               std::ranges::all_of(listed.in_order,
                                   [&](const std::string& one) { return one == slot.text; });
      });
      layer.slots.push_back(slot.name);
    }
    record.add_slots(added_);
    record.clear_undecided();
    record.add_undecided(names_);
    record.add_cues(cues_);
    record.add_guesses(guesses_);
    return record.push_layer(layer);
  }

 private:
  std::vector<Mask> scan(const Passage& passage) {
    Scan scan = masker_.scanner_.scan(passage, reads_);
    std::ranges::move(scan.names, std::back_inserter(names_));
    std::ranges::move(scan.cues, std::back_inserter(cues_));
    return std::move(scan.masks);
  }

  void append_masked(std::string& masked, const Passage& passage, const Text& text) {
    std::size_t done = 0;
    for (const Mask& mask : scan(passage)) {
      SlotRole role = role_of(mask, passage.text, masker_.profiles_.of(passage.language));
      role.span.begin = std::max(role.span.begin, done);
      masked += escape_braces(Span{done, role.span.begin}.in(passage.text));
      Slot& slot = slot_for(mask, mask.span.in(passage.text), text);
      if (mask.naming && role.form != mask.naming->form) with_roles_.insert(slot.name);
      if (role.is_guess) note_guess(mask, passage);
      if (slot.spellings.empty() || slot.spellings.back().text_key != text.key().str()) {
        slot.spellings.push_back({text.key().str()});
      }
      slot.spellings.back().in_order.emplace_back(role.span.in(passage.text));
      masked += role.written(slot.name);
      done = role.span.end;
    }
    masked += escape_braces(passage.text.substr(done));
  }

  void note_guess(const Mask& mask, const Passage& passage) {
    guesses_.push_back(fmt::format("'{}' was taken to describe '{}', which may be wrong",
                                   mask.span.in(passage.text),
                                   word_after_space(passage.text.substr(mask.span.end))));
  }

  Slot& slot_for(const Mask& mask, std::string_view spelling, const Text& text) {
    Slot wanted = mask.amount ? value_slot(*mask.amount) : Slot{.type = std::string(mask.type)};
    if (const Entity* entity = mask.entity) {
      wanted.entity = entity->key;
      // Another culture's entity is foreign to this task, and stays what it is in every cell.
      const bool foreign = !culture_.empty() && entity->culture != culture_ && !entity->shared;
      if (foreign) wanted.culture = entity->culture;
      wanted.language = text.language();
    }
    const std::string identity = fmt::format("{}\n{}\n{}\n{}", wanted.entity, wanted.culture,
                                             wanted.language, mask.entity ? "" : spelling);
    const auto [position, is_new] = positions_.try_emplace(identity, added_.size());
    if (!is_new) return added_[position->second];
    wanted.name = namer_.name_for(wanted.type);
    wanted.text = spelling;
    return added_.emplace_back(std::move(wanted));
  }

  const Masker& masker_;
  const TextRecord& record_;
  Reads& reads_;
  SlotNamer namer_;
  std::string_view culture_;
  Slots added_;
  StringMap<std::size_t> positions_;
  std::vector<std::string> names_;
  std::vector<std::string> cues_;
  std::vector<std::string> guesses_;
  /// Slots with a use whose form is not that of its spelling, as in `the US flag`.
  std::set<std::string> with_roles_;
};

void MaskOptions::declare(OptionSet& options) {
  declare_packs(options, cultures);
  declare_profiles(options, profiles);
  declare_atlas(options, atlas);
  declare_patterns(options, patterns);
  options.add("source", source, "The language and culture of records that state none").inherited();
}

Masker::Masker(const MaskOptions& options, Notices& notices)
    : packs_(options.cultures.paths, notices),
      profiles_(options.profiles.paths, notices),
      scanner_(packs_, profiles_, options.patterns, options.atlas.paths, notices),
      matrix_(options.source, {}) {}

std::string_view Masker::culture_of(const TextRecord& record) const {
  const bool takes_source = record.pair().culture.empty() && matrix_.declares_source();
  return takes_source ? matrix_.source().culture : record.pair().culture;
}

Passage Masker::passage_of(const TextRecord& record, const Text& text, std::size_t number) const {
  if (text.is_literal()) {
    const std::string_view whole = text.written();
    // A mere phrase will stand inside a sentence, where a capital marks a name.
    const bool is_prose = whole.ends_with('.') || whole.ends_with('?') || whole.ends_with('!');
    return {whole, text.language(), culture_of(record), Passage::Of::literal, is_prose};
  }
  Passage passage{.text = text.mold()->literal(number),
                  .language = text.language().empty() ? record.pair().language : text.language(),
                  .culture = culture_of(record),
                  .opens_text = number == 0,
                  .is_lower_case = is_typed_in_lower_case(text.mold()->literal(0))};
  if (passage.language.empty()) {
    passage.language = guess_language(passage.text, matrix_.source().language, profiles_);
  }
  if (!text.key().culture().empty()) {
    passage.culture = text.key().culture();
    passage.of = Passage::Of::own_mold;
  }
  return passage;
}

std::vector<std::string> Masker::names_in(const TextRecord& record) const {
  std::vector<std::string> names;
  for (const Text& text : record.texts()) {
    if (!text.key().culture().empty() || (!text.is_literal() && !text.mold())) continue;
    for (std::size_t i = 0; i < count_passages(text); ++i) {
      const Passage passage = passage_of(record, text, i);
      const std::string composed = to_nfc(std::string(passage.text));
      const Prose prose{composed, profiles_.of(passage.language), passage.opens_text};
      for (const Span& span : find_likely_names(prose, profiles_)) {
        // Where there are no capitals, a name looks the same wherever it stands.
        if (has_capital(span.in(composed))) names.emplace_back(span.in(composed));
      }
    }
  }
  return names;
}

std::optional<Problem> Masker::mask(TextRecord& record, Reads& reads) const {
  Masking masking(*this, record, reads);
  for (const Text& text : record.texts()) {
    if (text.is_literal()) {
      masking.note_ties_in(text);
      continue;
    }
    if (!text.mold()) return text.mold().problem();
    record.set_text(text.key(), masking.mask(text));
  }
  masking.note_bare_amounts();
  return masking.finish(record);
}

}  // namespace transcreate
