#include "cultures/cell_filler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/grammar/words.hpp"
#include "language/measures.hpp"
#include "language/phrases.hpp"
#include "language/roles.hpp"
#include "model/variety.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

Result<std::string_view> word_by_gender(const SlotUse& use, std::string_view gender, bool plural) {
  const std::string both = std::string(gender) + 'p';
  const std::string_view plural_key = plural ? "p" : "";
  for (const std::string_view wanted : {plural ? both : plural_key, plural_key, gender, {"*"}}) {
    const auto found = std::ranges::find(use.by_gender, wanted, &GenderWord::gender);
    if (found != use.by_gender.end()) return found->word;
  }
  if (gender.empty()) {
    return Problem{fmt::format("{} needs a gender; give its entity one in the pack", use.written),
                   Cause::no_gender};
  }
  return Problem{fmt::format("{} has no word for the gender '{}'", use.written, gender),
                 Cause::no_gender};
}

bool starts_sentence(std::string_view text_so_far) {
  const std::string_view text = trim(text_so_far);
  if (text.empty() || text.ends_with("¿") || text.ends_with("¡")) return true;
  // A dot after a short word may end an abbreviation: `Mr.`, `vs.`, `U.S.`.
  const std::string_view last_word = text.substr(text.find_last_of(" \n") + 1);
  const std::size_t longest_abbreviation = has_capital(last_word) ? 4 : 3;
  const bool full_stop = text.ends_with('.') && last_word.size() > longest_abbreviation &&
                         std::ranges::count(last_word, '.') == 1;
  return text_so_far.ends_with(' ') && (full_stop || text.ends_with('?') || text.ends_with('!'));
}

/// Leaves a name such as eBay as it is.
void capitalize(std::string& text, std::size_t at) {
  const std::string words = text.substr(at);
  const std::u32string first = to_code_points(words.substr(0, words.find_first_of(" '")));
  if (std::ranges::none_of(first, is_upper))
    text.replace(at, words.size(), with_first_upper(words));
}

bool is_named(const Entity& entity, std::string_view text) {
  const std::string folded = fold_case(text);
  return std::ranges::any_of(entity.namings, [&](const Naming& naming) {
    return std::ranges::any_of(naming.names,
                               [&](const std::string& name) { return fold_case(name) == folded; });
  });
}

/// A listed spelling may have an article or a possessive round its name, and lack the name's dot.
bool is_named_within(const Entity& entity, std::string_view spelling) {
  const std::string folded = fold_case(spelling) + '.';
  return std::ranges::any_of(entity.namings, [&](const Naming& naming) {
    return std::ranges::any_of(naming.names, [&](const std::string& name) {
      return folded.find(fold_case(name)) != std::string::npos;
    });
  });
}

/// As when a case says `United States` and the mold asks for `{country.adjective}`.
bool is_name_but_not_form(const Entity* entity, std::string_view language, std::string_view form,
                          std::string_view spelling) {
  const auto spells = [&](std::string_view wanted) {
    const Naming* naming = entity ? entity->naming(language, wanted) : nullptr;
    return naming && std::ranges::count(naming->names, spelling) > 0;
  };
  return spells("") && !spells(form);
}

/// In Mexico, `$15` would be read as pesos, though `US$15` would not.
bool passes_for_local_money(const Quantity& sum, std::string_view written,
                            std::string_view culture) {
  if (sum.kind != Quantity::Kind::money) return false;
  const Habits& local = habits_of(culture);
  const bool has_local_sign =
      !local.sign.empty() && written.find(local.sign) != std::string_view::npos;
  return sum.unit != local.currency && has_local_sign && !has_capital(written);
}

constexpr std::string_view way_by_own_mold = "; give it a mold of its own for ";

Problem own_mold_needed(std::string_view why, std::string_view culture) {
  return {fmt::format("held: {}{}{}", why, way_by_own_mold, culture), Cause::no_counterpart};
}

}  // namespace

bool needs_own_mold(const Problem& problem) {
  return problem.cause == Cause::no_counterpart &&
         problem.reason.find(way_by_own_mold) != std::string::npos;
}

bool is_cultural(const Slot& slot, const Packs& packs, std::string_view source_culture,
                 Reads& reads) {
  if (!slot.entity.empty()) {
    if (!slot.counterparts.empty()) return true;
    if (!slot.culture.empty()) return false;
    const Entity* entity = packs.find(source_culture, slot.entity, reads);
    return !entity || !entity->shared;
  }
  const auto kind = slot.value.empty() ? std::nullopt : Quantity::kind_of(slot.type);
  return kind && !slot.shared && (Quantity{*kind}.is_local() || !slot.values.empty());
}

CellFiller::CellFiller(const Sources& sources, const Slots& slots, const TaskOrigin& origin,
                       const Pair& cell, std::string variety)
    : sources_(sources),
      slots_(slots),
      origin_(origin),
      cell_(cell),
      variety_(std::move(variety)),
      profile_(sources.profiles.of(variety_)) {}

Result<std::string> CellFiller::fill(const Text& unfilled, TextMap* fillers) {
  if (!unfilled.mold()) return unfilled.mold().problem();
  const Mold& mold = *unfilled.mold();
  const std::string& key = unfilled.key().str();
  std::string text(mold.literal(0));
  std::vector<std::size_t> times_used(slots_.size());
  std::optional<Traits> adjacent_name;
  for (std::size_t i = 0; i < mold.uses().size(); ++i) {
    const SlotUse& written = mold.uses()[i];
    const Slot* slot = find_slot(slots_, written.name);
    if (!slot) {
      return Problem{fmt::format("{}: {} is not in the task's slots", key, written.written),
                     Cause::bad_slot};
    }
    std::size_t& nth = times_used[static_cast<std::size_t>(slot - slots_.data())];
    std::string_view following = mold.literal(i + 1);
    const Use use{*slot, written, key, nth, {profile_, variety_, text, following, adjacent_name}};
    const Result<Choice> choice = choose(use);
    if (!choice) return choice.problem();

    const Filler filler = choice->wording.filler();
    adjacent_name.reset();
    if (written.writes_filler()) {
      if (following == " " && !filler.gender.empty()) adjacent_name = filler.traits();
      if (fillers) put_text(*fillers, written.name, filler.text);
      const bool is_before_slot = i + 1 < mold.uses().size() && trim(following).empty();
      append(*choice, use, text, following);
      if (!is_before_slot && lost_full_stop(use, text, following)) text += '.';
      ++nth;
    } else {
      const Result<std::string_view> word = word_by_gender(written, filler.gender, filler.plural);
      if (!word) return Problem{fmt::format("{}: {}", key, word.reason()), word.problem().cause};
      text += *word;
    }
    text += following;
  }
  return text;
}

void CellFiller::append(const Choice& choice, const Use& use, std::string& text,
                        std::string_view& following) {
  if (choice.is_original && use.slot.lists_spellings(use.key)) {
    text += choice.wording.text;
    return;
  }
  const std::size_t start = text.size();
  const bool opened_with_capital = cell_.language == origin_.source.language &&
                                   is_capitalized_article(use.spelling().value_or(""));
  const bool needs_capital = choice.from_pack && use.written.before.empty() &&
                             (starts_sentence(text) || opened_with_capital);
  append_filler(profile_, choice.wording.filler(), {use.written.before, use.written.after},
                choice.is_original ? Refit::no : Refit::yes, text, following, guesses_);
  if (needs_capital) capitalize(text, start);
}

bool CellFiller::is_capitalized_article(std::string_view spelling) const {
  const std::string_view first = spelling.substr(0, spelling.find(' '));
  return has_capital(first) && is_definite_article(*profile_.grammar, first);
}

/// The dot of a closing `U.S.` was also the sentence's.
bool CellFiller::lost_full_stop(const Use& use, std::string_view text,
                                std::string_view following) const {
  const bool is_own_prose = origin_.was_masked && cell_.language == origin_.source.language;
  return is_own_prose && use.spelling().value_or("").ends_with('.') && !text.ends_with('.') &&
         follows_full_stop(profile_, following);
}

Result<CellFiller::Choice> CellFiller::choose(const Use& use) {
  const Slot& slot = use.slot;
  if (!slot.entity.empty()) return choose_entity(use);
  if (!slot.value.empty()) return choose_value(slot, use.written);
  if (!slot.language.empty() && slot.language != cell_.language) {
    return Problem{
        fmt::format("held: the slot {{{}}} holds text in {}, which cannot stay in {}; put "
                    "a translate stage before fill, or add the text to a pack",
                    slot.name, slot.language, cell_.name()),
        Cause::untranslated};
  }
  return Choice{.wording = {std::string(use.spelling().value_or(""))},
                .is_original = origin_.was_masked && cell_.language == origin_.source.language};
}

Result<CellFiller::Choice> CellFiller::choose_entity(const Use& use) {
  const Slot& slot = use.slot;
  const std::string* counterpart = find_text(slot.counterparts, cell_.culture);
  const std::string& entity_key = counterpart ? *counterpart : slot.entity;
  const std::string& home = slot.culture.empty() ? origin_.source.culture : slot.culture;
  const std::string& culture = slot.culture.empty() || counterpart ? cell_.culture : home;
  const Entity* entity = sources_.packs.find(culture, entity_key, sources_.reads);
  const bool is_ruled_out = entity && entity->no_counterpart;
  if (is_ruled_out) entity = nullptr;
  put_text(entities_, slot.name, entity_key);
  if (entity && cell_.culture != origin_.source.culture) note_named(slot, *entity);

  const bool is_at_home = culture == home && (origin_.states_culture || !entity);
  if (!counterpart && keeps_spelling(use, entity, is_at_home)) {
    Choice choice{{std::string(use.spelling().value_or(""))}, origin_.was_masked};
    if (const Naming* naming = entity ? entity->naming(variety_, use.written.form) : nullptr) {
      choice.wording.grammar = {.gender = naming->gender, .plural = naming->plural};
      if (naming->names.front() != choice.wording.text) return choice;
      choice.wording.reading = naming->reading;
      choice.wording.grammar.article = naming->article;
    }
    return choice;
  }
  if (is_ruled_out && culture != origin_.source.culture) {
    return own_mold_needed(
        fmt::format("'{}' has no counterpart in {}, as its pack says", entity_key, culture),
        culture);
  }
  if (!entity) return no_counterpart(slot, entity_key, culture);
  return entity->value ? write(*entity->value, use.written) : name(*entity, use);
}

/// Masked prose comes back as it was wherever its own entity stands in its own language.
bool CellFiller::keeps_spelling(const Use& use, const Entity* entity, bool is_at_home) const {
  const std::string& language =
      use.slot.language.empty() ? origin_.source.language : use.slot.language;
  const std::optional<std::string_view> spelling = use.spelling();
  if (!spelling || language != cell_.language) return false;
  const std::string_view form = use.written.form;
  const bool is_listed = use.slot.lists_spellings(use.key);
  const bool fits_form =
      form.empty() || (origin_.was_masked &&
                       (is_listed || !is_name_but_not_form(entity, language, form, *spelling)));
  if (!fits_form || is_at_home) return fits_form;
  if (!entity || (!entity->shared && origin_.states_culture)) return false;
  return is_listed ? is_named_within(*entity, *spelling) : is_named(*entity, *spelling);
}

void CellFiller::note_named(const Slot& slot, const Entity& entity) {
  std::vector<const Entity*>& group = entity.shared || !slot.culture.empty() ? kept_ : swapped_in_;
  if (std::ranges::count(group, &entity) == 0) group.push_back(&entity);
}

std::optional<Problem> CellFiller::find_twins() const {
  for (const Entity* counterpart : swapped_in_) {
    const Naming* naming = counterpart->naming(variety_);
    const auto is_twin = [&](const Entity* kept) { return is_named(*kept, naming->names.front()); };
    if (!naming || std::ranges::none_of(kept_, is_twin)) continue;
    return own_mold_needed(fmt::format("'{}' becomes {} in {}, which the task names already",
                                       counterpart->key, naming->names.front(), cell_.culture),
                           cell_.culture);
  }
  return std::nullopt;
}

Problem CellFiller::no_counterpart(const Slot& slot, std::string_view key,
                                   std::string_view culture) const {
  const std::vector<std::string>& cultures = sources_.packs.cultures(sources_.reads);
  if (std::ranges::find(cultures, culture) == cultures.end()) {
    return {
        fmt::format("held: there is no {0} pack for the entity '{1}'; give one in 'cultures', or "
                    "make one with 'transcreate new culture {0}'",
                    culture, key),
        Cause::no_pack};
  }
  if (culture == origin_.source.culture) {
    return {fmt::format("{}: the {} pack has no entity '{}'", TextKey::literal(slot.name).str(),
                        culture, key),
            Cause::no_entity};
  }
  return {
      fmt::format("held: '{0}' has no counterpart in {1}; add it to the {1} pack, or give the task "
                  "a mold of its own for {1}",
                  key, culture),
      Cause::no_counterpart};
}

Result<CellFiller::Choice> CellFiller::name(const Entity& entity, const Use& use) {
  Result<Wording> wording = word_entity(entity, use.written.form, use.place, guesses_);
  if (!wording) return wording.problem();
  const std::string& home = use.slot.culture.empty() ? origin_.source.culture : use.slot.culture;
  const Entity* original = sources_.packs.find(home, use.slot.entity, sources_.reads);
  const Naming* original_name = original ? original->naming(origin_.source.language) : nullptr;
  const bool has_no_article = use.written.form.empty() && use.written.before.empty() &&
                              is_determined(profile_, use.place.before) == Certainty::no;
  if (original_name && has_no_article &&
      leaves_article_open(entity, *original_name, variety_, profile_)) {
    return Problem{fmt::format("held: the {} entity '{}' does not say whether it takes the article "
                               "in {}; give it an 'article' in the pack",
                               entity.culture, entity.key, cell_.language),
                   Cause::no_form};
  }
  return Choice{.wording = std::move(*wording), .from_pack = true};
}

Result<CellFiller::Choice> CellFiller::choose_value(const Slot& slot, const SlotUse& use) const {
  const auto kind = Quantity::kind_of(slot.type);
  if (!kind) {
    return Problem{fmt::format("{}: a value needs the type money, unit, date, time or number",
                               TextKey::literal(slot.name).str()),
                   Cause::bad_slot};
  }
  if (slot.text && cell_ == origin_.source && origin_.was_masked) {
    return Choice{.wording = {*slot.text}, .is_original = true};
  }
  const std::string* own = find_text(slot.values, cell_.culture);
  const Result<Quantity> quantity = Quantity::parse(*kind, own ? *own : slot.value);
  if (!quantity) {
    return Problem{fmt::format("{}: {}", TextKey::literal(slot.name).str(), quantity.reason()),
                   Cause::bad_slot};
  }
  const bool needs_rule = !own && cell_.culture != origin_.source.culture &&
                          is_cultural(slot, sources_.packs, origin_.source.culture, sources_.reads);
  if (!needs_rule) return write(*quantity, use);
  const Result<Quantity> adapted = adapt_amount(slot, *quantity);
  if (!adapted) return adapted.problem();
  return write(*adapted, use);
}

Result<Quantity> CellFiller::adapt_amount(const Slot& slot, const Quantity& amount) const {
  const AmountRule* rule =
      amount.is_local() ? sources_.packs.rule(cell_.culture, amount.kind, sources_.reads) : nullptr;
  const std::optional<Quantity> adapted =
      rule ? rule->apply(amount, origin_.source.culture, cell_.culture) : std::nullopt;
  if (adapted) return *adapted;
  std::string message = fmt::format(
      "held: the slot {{{}}} has no value for {}; set one in its 'values', or mark it 'shared'",
      slot.name, cell_.culture);
  if (rule) {
    message += fmt::format("; the pack's rule '{}' does not fit {}", rule->str(), slot.value);
  } else if (amount.is_local()) {
    message +=
        fmt::format(", or give that pack a rule under '{}'", AmountRule::key_for(amount.kind));
  }
  return Problem{message, Cause::no_value};
}

/// A variety's own locale would also bring its own `$`, so it is taken only where it must be.
std::string CellFiller::locale_for(Quantity::Kind kind) const {
  if (Variety(cell_.language, variety_).is_major) return written_standard(variety_);
  if (kind == Quantity::Kind::date || kind == Quantity::Kind::time) return cell_.language;
  const std::string& region = parts_of(variety_).region;
  const bool is_at_home = language_of_region(cell_.culture) == cell_.language;
  return language_for_numbers(cell_.language,
                              is_at_home || region.empty() ? cell_.culture : region);
}

Result<CellFiller::Choice> CellFiller::write(const Quantity& quantity, const SlotUse& use) const {
  const std::string language = locale_for(quantity.kind);
  Result<WrittenQuantity> written = write_quantity(quantity, language, use.form);
  if (written && passes_for_local_money(quantity, written->text, cell_.culture)) {
    written = write_quantity(quantity, language, "code");
  }
  if (!written) {
    return Problem{fmt::format("{}: {}", use.written, written.reason()), Cause::bad_slot};
  }
  return Choice{{std::move(written->text), std::move(written->reading)}};
}

}  // namespace transcreate
