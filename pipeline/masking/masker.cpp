#include "masking/masker.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/word_edges.hpp"
#include "masking/likely_names.hpp"

namespace transcreate {
namespace {

struct Found {
  Span span;
  std::string_view type;
  const Entity* entity = nullptr;
  std::string_view form;
};

}  // namespace

/// The masking of one record.
class Masker::Masking {
 public:
  Masking(const Masker& masker, const TextRecord& record, Reads& reads)
      : masker_(masker),
        reads_(reads),
        slots_(record.slots()),
        first_new_(slots_.size()),
        language_(record.pair().language),
        culture_(record.pair().culture) {
    if (culture_.empty() && masker.matrix_.declares_source()) {
      culture_ = masker.matrix_.source().culture;
    }
  }

  std::string mask(const Text& text, const Mold& mold) {
    std::string masked;
    masked.reserve(text.written().size());
    for (std::size_t i = 0; i <= mold.uses().size(); ++i) {
      append_masked(masked, mold.literal(i), text, i == 0);
      if (i < mold.uses().size()) masked += mold.uses()[i].written;
    }
    return masked;
  }

  /// A literal stays as it is, but the names in it need a decision like any others.
  void note_names_in(const Text& literal) {
    const std::string_view text = literal.written();
    // A mere phrase will stand inside a sentence, where a capital marks a name.
    const bool is_prose = text.ends_with('.') || text.ends_with('?') || text.ends_with('!');
    std::size_t done = 0;
    for (const Found& found : find(text, literal.language(), culture_)) {
      note_names(text.substr(done, found.span.begin - done), literal.language(),
                 is_prose && done == 0);
      done = found.span.end;
    }
    note_names(text.substr(done), literal.language(), is_prose && done == 0);
  }

  std::optional<Problem> finish(TextRecord& record) {
    Layer layer{.scheme = std::string(Layer::mask_scheme), .had_slots = record.has_molds()};
    const std::span added = std::span(slots_).subspan(first_new_);
    for (Slot& slot : added) {
      std::erase_if(slot.spellings, [&](const Slot::Spellings& listed) {
        return std::ranges::all_of(listed.in_order,
                                   [&](const std::string& one) { return one == slot.text; });
      });
      layer.slots.push_back(slot.name);
    }
    record.add_slots(added);
    record.clear_undecided();
    record.add_undecided(undecided_);
    return record.push_layer(layer);
  }

 private:
  void append_masked(std::string& masked, std::string_view literal, const Text& text,
                     bool opens_text) {
    std::string_view language = text.language().empty() ? language_ : text.language();
    if (language.empty()) {
      language = guess_language(literal, masker_.matrix_.source().language, masker_.profiles_);
    }
    std::size_t done = 0;
    const auto keep_until = [&](std::size_t end) {
      const std::string_view plain = literal.substr(done, end - done);
      // A culture's own mold is meant to name that culture's things.
      if (text.key().culture().empty()) note_names(plain, language, opens_text && done == 0);
      masked += escape_braces(plain);
    };
    for (const Found& found :
         find(literal, language,
              text.key().culture().empty() ? std::string_view(culture_) : text.key().culture())) {
      keep_until(found.span.begin);
      Slot& slot = slot_for(found, found.span.in(literal), text);
      if (slot.spellings.empty() || slot.spellings.back().text_key != text.key().str()) {
        slot.spellings.push_back({text.key().str()});
      }
      slot.spellings.back().in_order.emplace_back(found.span.in(literal));
      masked += in_braces(slot.name, found.form);
      done = found.span.end;
    }
    keep_until(literal.size());
  }

  std::vector<Found> find(std::string_view literal, std::string_view language,
                          std::string_view culture) const {
    std::vector<Found> all;
    for (const auto& [span, entity, naming] :
         masker_.matcher_.find(literal, language, culture, reads_)) {
      all.push_back({span, entity->type, entity, naming->form});
    }
    for (const auto& [span, type] : masker_.personal_data_.find(literal)) {
      all.push_back({span, type});
    }
    keep_leftmost_longest(all);
    return all;
  }

  Slot& slot_for(const Found& found, std::string_view spelling, const Text& text) {
    std::string_view entity;
    std::string_view culture;
    std::string_view language;
    if (found.entity) {
      entity = found.entity->key;
      // Another culture's entity is foreign to this task, and stays what it is in every cell.
      const bool foreign =
          !culture_.empty() && found.entity->culture != culture_ && !found.entity->shared;
      if (foreign) culture = found.entity->culture;
      language = text.language();
    }
    for (Slot& slot : std::span(slots_).subspan(first_new_)) {
      if (slot.entity == entity && slot.culture == culture && slot.language == language &&
          (found.entity || slot.text == spelling)) {
        return slot;
      }
    }
    Slot wanted{.name = free_slot_name(slots_, found.type),
                .type = std::string(found.type),
                .entity = std::string(entity),
                .culture = std::string(culture),
                .text = std::string(spelling),
                .language = std::string(language)};
    return slots_.emplace_back(std::move(wanted));
  }

  void note_names(std::string_view plain, std::string_view language, bool opens_text) {
    const LanguageProfiles& profiles = masker_.profiles_;
    for (const LikelyName& likely :
         find_likely_names(plain, opens_text, profiles.of(language), profiles)) {
      const std::string_view name = likely.span.in(plain);
      if (std::ranges::find(undecided_, name) == undecided_.end() &&
          !masker_.packs_.is_ignored(name, reads_)) {
        undecided_.emplace_back(name);
      }
    }
  }

  const Masker& masker_;
  Reads& reads_;
  Slots slots_;
  std::size_t first_new_;
  std::string language_;
  std::string culture_;
  std::vector<std::string> undecided_;
};

void MaskOptions::declare(OptionSet& options) {
  declare_packs(options, cultures);
  declare_profiles(options, profiles);
  options.add("patterns", patterns,
              "More to mask, as slot types and RE2 patterns: {docket: '\\d+-cv-\\d+'}");
  options.add("source", source, "The language and culture of records that state none").inherited();
}

Masker::Masker(const MaskOptions& options, Notices& notices)
    : packs_(options.cultures.paths, notices),
      profiles_(options.profiles.paths, notices),
      matcher_(packs_, profiles_),
      personal_data_(options.patterns),
      matrix_(options.source, {}) {}

std::optional<Problem> Masker::mask(TextRecord& record, Reads& reads) const {
  Masking masking(*this, record, reads);
  for (const Text& text : record.texts()) {
    if (text.is_literal()) {
      masking.note_names_in(text);
      continue;
    }
    if (!text.mold()) return text.mold().problem();
    record.set_text(text.key(), masking.mask(text, *text.mold()));
  }
  return masking.finish(record);
}

}  // namespace transcreate
