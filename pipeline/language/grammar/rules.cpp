#include "language/grammar/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace transcreate {
namespace {

const Setting* part(const Setting* rules, std::string_view name) {
  return rules ? rules->find(name) : nullptr;
}

std::vector<Paradigm::Form> read_forms(const Setting& paradigm, const Sounds& sounds) {
  const Setting& written = paradigm.at("forms");
  if (written.entries().empty()) written.fail("give at least one form, such as {m: el, f: la}");
  std::vector<Paradigm::Form> forms;
  for (const Setting& form : written.entries()) forms.push_back({sounds.parse(form), form.text()});
  return forms;
}

Article read_article(const Setting& item, const Sounds& starts) {
  item.allow_only({"forms", "after"});
  Article article;
  article.forms = read_forms(item, starts);
  if (const Setting* after = item.find("after")) article.after = after->texts();
  return article;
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

SlotGrammar::SlotGrammar(const Setting* rules)
    : starts(part(rules, "starts")), ends(part(rules, "ends")) {
  if (!rules) return;
  rules->allow_only({"starts", "ends", "articles", "contractions", "particles", "name_joiner"});
  if (const Setting* list = rules->find("articles")) {
    for (const Setting& item : list->items()) articles.push_back(read_article(item, starts));
  }
  if (const Setting* map = rules->find("contractions")) {
    for (const Setting& entry : map->entries()) contractions.push_back(read_contraction(entry));
  }
  if (const Setting* list = rules->find("particles")) {
    for (const Setting& item : list->items()) particles.push_back(read_particle(item, ends));
  }
  name_joiner = rules->text_or("name_joiner");
}

}  // namespace transcreate
