#include "masking/slot_role.hpp"

#include <algorithm>

#include "cultures/wording.hpp"
#include "language/grammar/words.hpp"
#include "language/roles.hpp"
#include "model/mold.hpp"

namespace transcreate {
namespace {

class RoleFinder {
 public:
  RoleFinder(const Mask& mask, const Naming& name, std::string_view text,
             const LanguageProfile& profile)
      : mask_(mask),
        name_(name),
        profile_(profile),
        spelling_(mask.span.in(text)),
        around_{text.substr(0, mask.span.begin), text.substr(mask.span.end)},
        previous_(word_before(text, mask.span.begin)),
        has_article_(!readings_of(*profile.grammar, text, previous_).empty() &&
                     is_definite_article(*profile.grammar, previous_.in(text))),
        role_{mask.span, mask.naming->form} {
    // `America` never takes it, though its entity does.
    const bool is_plain_alias = is_plain_word() && spelling_ != name.names.front();
    around_.lacks_its_article = name.article == true && !has_article_ && !is_plain_alias;
  }

  SlotRole find() {
    if (!profile_.dictionary.exists()) {
      note_inflection();
    } else if (spelling_.ends_with('.') && follows_full_stop(profile_, around_.after)) {
      --role_.span.end;
      read(Certainty::no);
    } else {
      read(modifies_next_word(profile_, around_));
    }
    return std::move(role_);
  }

 private:
  /// One word, and no abbreviation.
  bool is_plain_word() const {
    return is_one_word(spelling_) && has_capital(spelling_) && !is_all_capitals(spelling_) &&
           !spelling_.ends_with('.');
  }

  bool is_also(std::string_view form) const {
    const Naming* other = mask_.entity->naming(name_.language, form);
    return other && std::ranges::count(other->names, fold_case(spelling_), fold_case) > 0;
  }

  /// `mexicana` is the form `adjective-f`, but `estadounidense` could be one of two.
  void note_inflection() {
    const SlotGrammar& grammar = *profile_.grammar;
    std::vector<std::string> fitting;
    for (const std::string& inflection : grammar.inflections.of(role_.form)) {
      const InflectedForm form{role_.form, inflection};
      const auto word = inflect(*mask_.entity, name_.language, form, grammar);
      if (word && fold_case(*word) == fold_case(spelling_)) fitting.push_back(form.str());
    }
    if (fitting.size() == 1) role_.form = fitting.front();
  }

  void read(Certainty modifies) {
    if (role_.form.empty()) {
      read_name(modifies);
    } else if (is_also(form::adjective) && is_also(form::person)) {
      const bool is_counted = is_determined(profile_, around_.before) == Certainty::yes;
      role_.form = is_counted && modifies == Certainty::no ? form::person : form::adjective;
    }
  }

  void read_name(Certainty modifies) {
    const bool stays_itself = mask_.entity->shared;
    if (modifies != Certainty::no) {
      const bool is_in_compound = around_.after.starts_with('-');
      const bool takes_adjective = is_nation(*mask_.entity) && !stays_itself && !is_in_compound;
      role_.form = takes_adjective ? form::adjective : form::modifier;
      // Whoever meant that would have written `American`, and not `America`.
      const bool is_unlikely = takes_adjective && is_plain_word();
      const bool matters = takes_adjective || name_.article == true;
      role_.is_guess = matters && (modifies == Certainty::maybe || is_unlikely);
      return;
    }
    if (const std::size_t size = possessive_size(profile_, around_, spelling_); size > 0) {
      const std::string& ending = profile_.grammar->roles.possessive;
      const std::string_view written = around_.after.substr(0, size);
      role_.after = std::string(written) + (written.ends_with(ending) ? "" : ending);
      role_.span.end += size;
    }
    if (has_article_ && name_.article == true) {
      role_.span.begin = previous_.begin;
    } else if (is_determined(profile_, around_.before) == Certainty::yes) {
      role_.form = form::bare;
    }
  }

  const Mask& mask_;
  const Naming& name_;
  const LanguageProfile& profile_;
  std::string_view spelling_;
  Surroundings around_;
  Span previous_;
  bool has_article_;
  SlotRole role_;
};

}  // namespace

std::string SlotRole::written(std::string_view slot) const {
  std::string braces = in_braces(slot, form);
  if (!after.empty()) braces.insert(braces.size() - 1, ':' + after);
  return braces;
}

SlotRole role_of(const Mask& mask, std::string_view text, const LanguageProfile& profile) {
  if (!mask.entity) return {mask.span};
  const Naming* name = mask.entity->naming(mask.naming->language);
  if (!name || !name->article) return {mask.span, mask.naming->form};
  return RoleFinder(mask, *name, text, profile).find();
}

}  // namespace transcreate
