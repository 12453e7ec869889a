#include "translation/casting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cultures/wording.hpp"
#include "language/agreement.hpp"
#include "language/grammar/words.hpp"
#include "language/phrases.hpp"

namespace transcreate {
namespace {

constexpr std::size_t most_tries = 2;

bool has_any_name(const Entity& entity, std::string_view folded_text) {
  return std::ranges::any_of(entity.namings, [&](const Naming& naming) {
    return folded_text.find(fold_case(naming.names.front())) != std::string_view::npos;
  });
}

/// Whether its words change with a name's gender, case or article.
bool has_joins(const SlotGrammar& grammar) {
  return !grammar.cases.empty() || grammar.has_definite_article();
}

std::string_view gender_in(const Entity& entity, std::string_view language) {
  return entity.naming(language)->gender;
}

}  // namespace

/// One thing that a word of the translation may be.
struct Casting::Sense {
  std::size_t part = 0;
  InflectedForm form;
};

/// The search for the stand-ins in one translation.
class Casting::Restoring {
 public:
  explicit Restoring(Casting& casting)
      : casting_(casting),
        profile_(casting.stand_ins_->profiles().of(casting.text_.to)),
        grammar_(*profile_.grammar),
        times_found_(casting.parts_.size()) {
    for (std::size_t i = 0; i < casting.parts_.size(); ++i) {
      if (casting.parts_[i].stand_in) add_words(i);
    }
  }

  std::string restore(const Mold& translation) {
    for (std::size_t i = 0; i <= translation.uses().size(); ++i) {
      restore_literal(to_nfc(escape_braces(translation.literal(i))));
      if (i < translation.uses().size()) mold_ += translation.uses()[i].written;
    }
    return std::move(mold_);
  }

  std::size_t times_found(std::size_t part) const { return times_found_[part]; }

 private:
  void add_words(std::size_t number) {
    const Entity& stand_in = *casting_.parts_[number].stand_in;
    const std::string_view language = casting_.text_.to;
    for (const Naming& naming : stand_in.namings) {
      if (naming.language != language) continue;
      const std::span<const std::string> inflections = grammar_.inflections.of(naming.form);
      for (const std::string& inflection : inflections) {
        const InflectedForm form{naming.form, inflection};
        if (const auto word = inflect(stand_in, language, form, grammar_)) {
          words_.add(*word, {number, form});
        }
      }
      for (const std::string& name : naming.names) {
        if (inflections.empty() || words_.senses_of(name).empty()) {
          words_.add(name, {number, {naming.form}});
        }
      }
    }
  }

  void restore_literal(const std::string& literal) {
    const auto first = [](const PhraseSpan& /*found*/, std::span<const Sense> senses) {
      return senses.data();
    };
    std::size_t done = 0;
    bool follows_name = false;
    for (const auto& [found, sense] :
         words_.find({literal, casting_.stand_ins_->profiles()}, first)) {
      const std::string_view between = Span{done, found.whole.begin}.in(literal);
      mold_ += between;
      done = found.whole.end;
      Part& part = casting_.parts_[sense->part];
      const std::size_t nth = std::min(times_found_[sense->part]++, part.uses.size() - 1);
      InflectedForm form = choose(part, *part.uses[nth], words_.senses_of(found.spelled));
      // It is to agree with whatever fills the slot before it.
      if (follows_name && between == " " && form.form == form::adjective) form.inflection = {};
      follows_name = form.form.empty();
      append_slot(part, *part.uses[nth], form, std::string_view(literal).substr(done));
    }
    mold_ += literal.substr(done);
  }

  /// `boliviano` is an adjective or a person, and `Rat` is in any of three cases.
  InflectedForm choose(Part& part, const SlotUse& sent, std::span<const Sense> senses) const {
    const Inflections& inflections =
        casting_.stand_ins_->profiles().of(casting_.text_.from).grammar->inflections;
    const std::string_view sent_form = inflections.take_apart(sent.form).form;
    std::vector<InflectedForm> forms;
    for (const Sense& sense : senses) forms.push_back(sense.form);
    const auto prefer = [&](const auto& is_likely) {
      if (std::ranges::any_of(forms, is_likely)) std::erase_if(forms, std::not_fn(is_likely));
    };
    prefer([&](InflectedForm one) { return one.form == sent_form; });
    const std::string_view likeliest = forms.front().form;
    prefer([&](InflectedForm one) { return one.form == likeliest; });
    if (forms.size() == 1) return forms.front();
    // `fill` reads the case from a postposition itself.
    if (likeliest.empty() && !grammar_.has_postpositions) {
      const std::vector<std::string_view> cases = cases_shown(*part.stand_in);
      prefer([&](InflectedForm one) { return std::ranges::count(cases, one.inflection) > 0; });
      if (forms.size() == 1) return forms.front();
      // Where articles have cases, only a name with one needs its case, and `fill` says if it does.
      part.is_unsure = part.is_unsure || grammar_.articles.empty();
    }
    return {likeliest};
  }

  /// Those that the words before the stand-in allow.
  std::vector<std::string_view> cases_shown(const Entity& stand_in) const {
    const Naming& name = *stand_in.naming(casting_.text_.to);
    const std::string written =
        take_apart(grammar_, word_before(mold_, mold_.size()).in(mold_)).article;
    std::vector<std::string_view> cases;
    for (const Article& article : grammar_.articles) {
      const Paradigm::Form* form = article.fitting(traits_of(name.gender, name.plural));
      if (form && form->word == written) cases.emplace_back(article.in_case);
    }
    if (cases.size() == 1) return cases;
    const bool is_governed = std::ranges::any_of(
        grammar_.cases, [&](const GovernedCase& one) { return is_among(one.after, written); });
    // Without a preposition, only the form of the name shows its case.
    const bool is_shown = is_governed || !cases.empty() || opens_clause(mold_, mold_.size());
    return is_shown ? cases_after(grammar_, mold_) : cases;
  }

  /// Portuguese `a Oslo` has no article to remove, and `à Bolívia` would be left with what looks
  /// like one.
  bool would_lose_preposition(const Entity& stand_in) const {
    const Phrase phrase = take_apart(grammar_, word_before(mold_, mold_.size()).in(mold_));
    if (!phrase.lead.empty()) return is_article_and_preposition(grammar_, phrase.lead);
    return is_article_and_preposition(grammar_, phrase.article) &&
           stand_in.naming(casting_.text_.to)->article != true;
  }

  void append_slot(const Part& part, const SlotUse& sent, InflectedForm form,
                   std::string_view following) {
    std::string written = form.str();
    if (form.form.empty() && sent.form == form::bare) {
      written = form::bare;
    } else if (form.form.empty() && !part.has_written_article) {
      const bool article_shows_case = !grammar_.cases.empty() && form.inflection.empty();
      if (!article_shows_case && !would_lose_preposition(*part.stand_in)) {
        remove_definite_article(profile_, mold_, following);
      }
    }
    mold_ += in_braces(part.slot->name, written);
  }

  Casting& casting_;
  const LanguageProfile& profile_;
  const SlotGrammar& grammar_;
  Phrases<Sense> words_;
  std::vector<std::size_t> times_found_;
  std::string mold_;
};

Casting::Casting(const StandIns& stand_ins, const Text& text)
    : stand_ins_(&stand_ins), text_(text) {
  const SlotGrammar& grammar = *stand_ins.profiles().of(text.from).grammar;
  for (std::size_t i = 0; i < text.mold.uses().size(); ++i) {
    const SlotUse& use = text.mold.uses()[i];
    const Slot* slot = find_slot(text.slots, use.name);
    if (!slot || slot->entity.empty() || Quantity::kind_of(slot->type) || !use.writes_filler())
      continue;
    auto part = std::ranges::find(parts_, slot, &Part::slot);
    if (part == parts_.end()) part = parts_.insert(part, {slot});
    part->uses.push_back(&use);
    const std::string_view before = text.mold.literal(i);
    const bool follows_article =
        !use.before.empty() ||
        is_definite_article(grammar, word_before(before, before.size()).in(before));
    part->has_written_article = part->has_written_article || (use.form.empty() && follows_article);
  }
  for (Part& part : parts_) recast(part);
}

std::vector<const Entity*> Casting::free_for(const Part& part) const {
  std::string own = join(text_.mold.literals(), "\n");
  for (const Slot& slot : text_.slots) own += '\n' + slot.entity + '\n' + slot.text.value_or("");
  own = fold_case(own);
  const LanguageProfile& profile = stand_ins_->profiles().of(text_.from);
  std::vector<const Entity*> free;
  // Only countries are sure to have such a form, and `New Yorkers` stands as `Bolivians` does.
  const bool needs_country = std::ranges::all_of(part.uses, [&](const SlotUse* use) {
    const std::string_view sent = profile.grammar->inflections.take_apart(use->form).form;
    return sent == form::adjective || sent == form::person || sent == form::people;
  });
  const std::string_view type = needs_country ? std::string_view("country") : part.slot->type;
  for (const Entity& one : stand_ins_->for_type(type, text_.from, text_.to)) {
    const bool has_forms = std::ranges::all_of(part.uses, [&](const SlotUse* use) {
      return missing_forms(one, use->form, {profile, text_.from}).empty();
    });
    // Two types may have lists of their own with one name in both.
    const bool is_cast = std::ranges::any_of(parts_, [&](const Part& other) {
      return other.stand_in && other.stand_in->namings.front().names == one.namings.front().names;
    });
    const bool is_tried = std::ranges::count(part.tried, &one) > 0;
    if (has_forms && !is_cast && !is_tried && !has_any_name(one, own)) free.push_back(&one);
  }
  return free;
}

void Casting::recast(Part& part) {
  const std::vector<const Entity*> free = free_for(part);
  part.stand_in = free.empty() || part.tried.size() == most_tries ? nullptr : free.front();
  if (part.stand_in) part.tried.push_back(part.stand_in);
}

const Entity* Casting::stand_in_of(std::string_view slot) const {
  const auto part = std::ranges::find(parts_, slot, [](const Part& one) { return one.slot->name; });
  return part == parts_.end() ? nullptr : part->stand_in;
}

Mold Casting::cast() const {
  const LanguageProfile& profile = stand_ins_->profiles().of(text_.from);
  std::string written = escape_braces(text_.mold.literal(0));
  std::vector<std::string> guesses;  // The engine is left to make the best of them.
  std::optional<Traits> adjacent_name;
  for (std::size_t i = 0; i < text_.mold.uses().size(); ++i) {
    const SlotUse& use = text_.mold.uses()[i];
    const std::string literal = escape_braces(text_.mold.literal(i + 1));
    std::string_view following = literal;
    const Entity* stand_in = use.writes_filler() ? stand_in_of(use.name) : nullptr;
    const SlotPlace place{profile, text_.from, written, following, adjacent_name};
    const Result<Wording> wording =
        stand_in ? word_entity(*stand_in, use.form, place, guesses) : Result<Wording>(Problem{});
    adjacent_name.reset();
    if (wording) {
      const bool opens_text = written.empty();
      append_filler(profile, wording->filler(), {use.before, use.after}, Refit::yes, written,
                    following, guesses);
      if (opens_text) written = with_first_upper(written);
      if (following == " " && !wording->grammar.gender.empty())
        adjacent_name = wording->grammar.traits();
    } else {
      written += use.written;
    }
    written += following;
  }
  return *Mold::parse(written);
}

std::optional<std::string> Casting::restore(const Mold& translation) {
  for (Part& part : parts_) part.is_unsure = false;
  Restoring restoring(*this);
  std::string mold = restoring.restore(translation);
  bool is_whole = true;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    Part& part = parts_[i];
    const bool may_do_better =
        part.is_unsure && part.tried.size() < most_tries && !free_for(part).empty();
    if (!part.stand_in || (restoring.times_found(i) == part.uses.size() && !may_do_better))
      continue;
    recast(part);
    is_whole = false;
  }
  return is_whole ? std::optional(std::move(mold)) : std::nullopt;
}

std::vector<std::string> Casting::faults() const {
  std::vector<std::string> faults;
  if (!has_joins(*stand_ins_->profiles().of(text_.to).grammar)) return faults;
  for (const Part& part : parts_) {
    if (!part.stand_in) {
      faults.push_back(fmt::format(
          "no stand-in for {{{}}} came back, so it went as a token; check the words round it",
          part.slot->name));
    } else if (part.is_unsure) {
      faults.push_back(fmt::format("the case of {{{}}} is unsure", part.slot->name));
    }
  }
  return faults;
}

std::vector<std::pair<std::string, Casting>> Casting::in_other_genders() const {
  std::vector<std::pair<std::string, Casting>> castings;
  if (!stand_ins_->profiles().of(text_.to).grammar->has_genders()) return castings;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Part& part = parts_[i];
    const bool is_named = std::ranges::any_of(
        part.uses, [](const SlotUse* use) { return use->form.empty() || use->form == form::bare; });
    if (!part.stand_in || !is_named || gender_in(*part.stand_in, text_.to).empty()) continue;
    for (const Entity* other : free_for(part)) {
      const std::string_view gender = gender_in(*other, text_.to);
      if (gender.empty() || gender == gender_in(*part.stand_in, text_.to)) continue;
      castings.emplace_back(part.slot->name, *this).second.parts_[i].stand_in = other;
      break;
    }
  }
  return castings;
}

}  // namespace transcreate
