#include "language/grammar/rules.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

namespace transcreate {
namespace {

const Setting* part(const Setting* rules, std::string_view name) {
  return rules ? rules->find(name) : nullptr;
}

std::vector<std::string> texts_of(const Setting& owner, std::string_view name) {
  const Setting* list = owner.find(name);
  return list ? list->texts() : std::vector<std::string>{};
}

bool flag_of(const Setting& owner, std::string_view name) {
  const Setting* flag = owner.find(name);
  return flag && flag->boolean();
}

std::vector<Paradigm::Form> read_forms(const Setting& paradigm, const Sounds& sounds) {
  const Setting& written = paradigm.at("forms");
  if (written.entries().empty()) written.fail("give at least one form, such as {m: el, f: la}");
  std::vector<Paradigm::Form> forms;
  for (const Setting& form : written.entries()) {
    forms.push_back({sounds.parse(form.key, form), form.text()});
  }
  return forms;
}

Article read_article(const Setting& item, const Sounds& starts) {
  item.allow_only({"forms", "after", "case", "definite"});
  Article article;
  article.forms = read_forms(item, starts);
  article.after = texts_of(item, "after");
  article.in_case = item.text_or("case");
  article.is_definite = flag_of(item, "definite");
  return article;
}

bool goes_by_gender(const Paradigm& paradigm) {
  return std::ranges::any_of(paradigm.forms,
                             [](const auto& form) { return (form.needs & trait::gender) != 0; });
}

Locative read_locative(const Setting& entry, const Sounds& starts) {
  entry.allow_only({"forms", "mistaken_for"});
  return {{read_forms(entry, starts)}, entry.key, entry.text_or("mistaken_for")};
}

NounEnding read_noun_ending(const Setting& entry, const Sounds& starts) {
  NounEnding ending{std::make_shared<const RE2>(entry.key, RE2::Quiet),
                    starts.parse(entry.text(), entry)};
  if (!ending.match->ok()) entry.fail("not an RE2 pattern: " + ending.match->error());
  return ending;
}

RoleWords read_role_words(const Setting& roles) {
  roles.allow_only({"auxiliaries", "finite", "prepositions", "objects", "adverbials", "two_objects",
                    "plural_verbs", "possessive"});
  return {texts_of(roles, "auxiliaries"),  texts_of(roles, "finite"),
          texts_of(roles, "prepositions"), texts_of(roles, "objects"),
          texts_of(roles, "adverbials"),   texts_of(roles, "two_objects"),
          texts_of(roles, "plural_verbs"), roles.text_or("possessive")};
}

std::vector<std::string> doubled_spellings(const Paradigm& particle) {
  std::vector<std::string> spellings;
  for (const auto& [unused, one] : particle.forms) {
    for (const Paradigm::Form& second : particle.forms) {
      const std::string& other = second.word;
      if (one == other || one.empty()) continue;
      if (one.ends_with(other)) {
        spellings.push_back(fmt::format("({}){}", one.substr(0, one.size() - other.size()), other));
      }
      if (other.empty()) continue;
      spellings.push_back(fmt::format("{}({})", one, other));
      spellings.push_back(fmt::format("({}){}", one, other));
      spellings.push_back(fmt::format("{}/{}", one, other));
    }
  }
  return spellings;
}

Particle read_particle(const Setting& item, const Sounds& ends) {
  item.allow_only({"forms", "unsure", "tails"});
  Particle particle;
  particle.forms = read_forms(item, ends);
  particle.unsure = item.text_or("unsure");
  particle.tails = item.find("tails") ? item.at("tails").texts() : std::vector<std::string>{""};
  if (!particle.unsure.empty()) particle.doubled = doubled_spellings(particle);
  return particle;
}

Contraction read_contraction(const Setting& entry) {
  const std::size_t space = entry.key.find(' ');
  if (space == std::string::npos) entry.fail("expected two words, as in `de el: del`");
  return {entry.key.substr(0, space), entry.key.substr(space + 1), entry.text()};
}

}  // namespace

const Paradigm::Form* Paradigm::fitting(Traits traits) const {
  const auto found =
      std::ranges::find_if(forms, [&](const Form& form) { return (form.needs & ~traits) == 0; });
  return found == forms.end() ? nullptr : &*found;
}

const Paradigm::Form* Paradigm::spelled(std::string_view word) const {
  // Forms run from the special to the general, so the last is the plainest reading.
  const auto found = std::ranges::find(forms.rbegin(), forms.rend(), word, &Form::word);
  return found == forms.rend() ? nullptr : &*found;
}

bool Article::determines() const { return is_definite || goes_by_gender(*this); }

bool SlotGrammar::has_genders() const {
  return !cases.empty() || std::ranges::any_of(articles, goes_by_gender);
}

bool SlotGrammar::has_definite_article() const {
  return std::ranges::any_of(articles, &Article::is_definite);
}

SlotGrammar::SlotGrammar(const Setting* rules)
    : starts(part(rules, "starts")),
      ends(part(rules, "ends")),
      inflections(part(rules, "inflections"), starts) {
  if (!rules) return;
  rules->allow_only({"starts", "ends", "articles", "contractions", "particles", "name_joiner",
                     "determiners", "before_nouns", "locatives", "contracts_names", "cases",
                     "bare_cases", "postpositions", "noun_endings", "inflections", "roles"});
  if (const Setting* list = rules->find("articles")) {
    for (const Setting& item : list->items()) articles.push_back(read_article(item, starts));
  }
  if (const Setting* map = rules->find("contractions")) {
    for (const Setting& entry : map->entries()) contractions.push_back(read_contraction(entry));
  }
  if (const Setting* list = rules->find("particles")) {
    for (const Setting& item : list->items()) particles.push_back(read_particle(item, ends));
  }
  if (const Setting* map = rules->find("locatives")) {
    for (const Setting& entry : map->entries()) locatives.push_back(read_locative(entry, starts));
  }
  if (const Setting* map = rules->find("cases")) {
    for (const Setting& entry : map->entries()) cases.push_back({entry.key, entry.texts()});
  }
  if (const Setting* map = rules->find("noun_endings")) {
    for (const Setting& entry : map->entries()) {
      noun_endings.push_back(read_noun_ending(entry, starts));
    }
  }
  if (const Setting* words = rules->find("roles")) roles = read_role_words(*words);
  name_joiner = rules->text_or("name_joiner");
  determiners = texts_of(*rules, "determiners");
  before_nouns = texts_of(*rules, "before_nouns");
  bare_cases = texts_of(*rules, "bare_cases");
  has_postpositions = flag_of(*rules, "postpositions");
  contracts_names = flag_of(*rules, "contracts_names");
}

}  // namespace transcreate
