#include "authoring/unnamed_slots.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/mention_setting.hpp"
#include "authoring/named_quotation.hpp"
#include "language/grammar/words.hpp"
#include "language/people_words.hpp"
#include "masking/personal_data.hpp"
#include "masking/prose.hpp"

namespace transcreate {
namespace {

/// Where a mold uses a slot.
struct UsePlace {
  std::string_view language;
  Opening opening;
  bool needs_name = false;  ///< `Mr. {who}`, or a use that asks for a form or a gender.
};

class PeopleReplacer {
 public:
  PeopleReplacer(TextRecord& task, Slots& slots, const CastSources& sources, Reads& reads)
      : task_(task),
        slots_(slots),
        names_(sources.names),
        known_{names_.packs, names_.matcher, reads},
        people_(task.record(), names_.profiles),
        cast_(people_, task, slots, sources, reads) {}

  std::optional<SlotRefusal> replace(std::span<const QuotedSlot> quoted) {
    if (const std::optional<Problem>& problem = people_.problem()) {
      return SlotRefusal{quoted.front().quotation.slot, {problem->reason, Cause::person_named}};
    }
    std::vector<NamedQuotation> named;
    for (const QuotedSlot& slot : quoted) {
      NamedQuotation words(slot, case_text_of(task_.record()), people_, known_, names_);
      if (const std::optional<Problem> doubt = words.doubt())
        return SlotRefusal{words.slot(), *doubt};
      if (words.has_people()) named.push_back(std::move(words));
    }
    // One person is not a name here and a role there.
    const bool uses_names =
        std::ranges::all_of(named, [&](const auto& words) { return can_take_names(words); });
    for (const NamedQuotation& words : named) {
      if (std::optional<Problem> problem = replace_in(words, uses_names)) {
        return SlotRefusal{words.slot(), std::move(*problem)};
      }
    }
    return std::nullopt;
  }

 private:
  UsePlace place_of(const Text& text, std::size_t number) const {
    const SlotUse& use = text.mold()->uses()[number];
    const std::string_view before = text.mold()->literal(number);
    const std::string_view language =
        text.language().empty() ? names_.origin.language : text.language();
    const LanguageProfile& profile = names_.profiles.of(language);
    const std::string_view last_word = word_before(before, before.size()).in(before);
    const bool has_article = !use.before.empty() || is_determiner(*profile.grammar, last_word) ||
                             is_definite_article(*profile.grammar, last_word);
    const std::string_view next_word = word_after_space(text.mold()->literal(number + 1));
    const bool needs_name =
        calls_for_name(before, profile) || !use.form.empty() || !use.writes_filler() ||
        (!has_capital(with_first_upper(next_word)) && profile.people->titles.contains(next_word));
    const bool opens_sentence = Prose{before, profile, number == 0}.opens_sentence(before.size()) &&
                                !trim(before).ends_with(':') && !before.ends_with('(');
    if (has_article) return {language, Opening::after_article, needs_name};
    return {language, opens_sentence ? Opening::sentence : Opening::plain, needs_name};
  }

  std::vector<UsePlace> places_of(std::string_view slot) const {
    std::vector<UsePlace> places;
    for (const Text& text : task_.texts()) {
      for (std::size_t i = 0; i < text.mold()->uses().size(); ++i) {
        if (text.mold()->uses()[i].name == slot) places.push_back(place_of(text, i));
      }
    }
    return places;
  }

  /// A name among other words adapts only where those can be written into the mold.
  bool can_take_names(const NamedQuotation& words) {
    static const PersonalData personal_data;
    const auto suits = [&](const UsePlace& place) {
      const bool is_after_article =
          words.opens_with_person() && place.opening == Opening::after_article;
      return !is_after_article && (words.is_one_person() || place.language == words.language());
    };
    return std::ranges::all_of(places_of(words.slot()), suits) && words.has_names_in(cast_) &&
           personal_data.find(words.text()).empty();
  }

  std::optional<Problem> replace_in(const NamedQuotation& words, bool uses_names) {
    Slot& slot = *std::ranges::find(slots_, words.slot(), &Slot::name);
    slot = words.rule().slot;
    if (const Entity* entity = words.as_entity(cast_, uses_names)) {
      slot.entity = entity->key;
      slot.type = entity->type;
      return std::nullopt;
    }
    slot.language = words.language();
    if (uses_names) {
      slot.text = words.with_names(cast_);
      return std::nullopt;
    }
    const std::vector<UsePlace> places = places_of(words.slot());
    const bool prefers_default =
        words.rule().fallback && words.is_one_person() && !words.states_role(cast_);
    const bool needs_name =
        words.opens_with_person() && std::ranges::any_of(places, &UsePlace::needs_name);
    const bool has_roles =
        !prefers_default && !needs_name && words.with_roles(cast_, Opening::plain).has_value();
    if (!has_roles) {
      return Problem{
          fmt::format("its words name a person, for whom no role fits there; give the {} pack "
                      "more entities of type 'person', or the slot a default",
                      names_.origin.culture),
          Cause::person_named};
    }
    slot.text = words.with_roles(cast_, places.empty() ? Opening::plain : places.front().opening);
    fit_each_use(words);
    return std::nullopt;
  }

  /// A filler is the same in every use, so `An officer` and `the officer` need slots of their own.
  void fit_each_use(const NamedQuotation& words) {
    Slots variants{*find_slot(slots_, words.slot())};
    const auto slot_for = [&](Opening opening) -> std::string {
      Slot wanted = variants.front();
      wanted.text = words.with_roles(cast_, opening);
      const auto same = std::ranges::find(variants, wanted.text, &Slot::text);
      if (same != variants.end()) return same->name;
      wanted.name = SlotNamer(slots_).name_for(words.slot());
      slots_.push_back(wanted);
      return variants.emplace_back(std::move(wanted)).name;
    };
    for (const Text& text : task_.texts()) {
      const Result<Mold>& mold = text.mold();
      std::string rewritten = escape_braces(mold->literal(0));
      for (std::size_t i = 0; i < mold->uses().size(); ++i) {
        const SlotUse& use = mold->uses()[i];
        std::string written(use.written);
        if (use.name == words.slot()) {
          const auto at = static_cast<std::size_t>(use.name.data() - use.written.data());
          written.replace(at, use.name.size(), slot_for(place_of(text, i).opening));
        }
        rewritten += written + escape_braces(mold->literal(i + 1));
      }
      task_.set_text(text.key(), std::move(rewritten));
    }
  }

  TextRecord& task_;
  Slots& slots_;
  const NameSources& names_;
  KnownNames known_;
  CasePeople people_;
  Cast cast_;
};

}  // namespace

std::optional<SlotRefusal> replace_people(TextRecord& task, Slots& slots,
                                          std::span<const QuotedSlot> quoted,
                                          const CastSources& sources, Reads& reads) {
  if (quoted.empty()) return std::nullopt;
  return PeopleReplacer(task, slots, sources, reads).replace(quoted);
}

}  // namespace transcreate
