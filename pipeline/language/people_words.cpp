#include "language/people_words.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "language/given_names.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

std::vector<std::string> listed_under(const Setting& people, std::string_view key) {
  const Setting* list = people.find(key);
  return list ? list->texts() : std::vector<std::string>{};
}

PeopleWords::Words folded_under(const Setting& people, std::string_view key) {
  PeopleWords::Words words;
  for (const std::string& word : listed_under(people, key)) words.insert(fold_case(word));
  return words;
}

/// A pattern's choice of any of the words, the longest first.
std::string any_of_words(std::vector<std::string> words) {
  std::ranges::stable_sort(words, std::ranges::greater(), &std::string::size);
  for (std::string& word : words) word = RE2::QuoteMeta(word);
  return fmt::format("(?:{})", join(words, "|"));
}

PeopleWords::Pattern read_people_pattern(const Setting& entry, const Setting& people) {
  entry.allow_only({"find", "placeholder", "doubtful", "answer", "beside"});
  std::string written = entry.at("find").text();
  const auto put_in = [&](const Setting& list) {
    const std::string mark = fmt::format("{{{}}}", list.key);
    if (written.find(mark) == std::string::npos) return;
    written = replace_all(written, mark, any_of_words(list.texts()));
  };
  if (const Setting* lists = people.find("lists")) std::ranges::for_each(lists->entries(), put_in);
  std::ranges::for_each(people.entries(), put_in);

  Setting find = entry.at("find");
  find.scalar = std::move(written);
  const auto is_set = [&](std::string_view key) {
    const Setting* flag = entry.find(key);
    return flag != nullptr && flag->boolean();
  };
  return {std::move(find),       std::make_shared<LoadOnce<std::shared_ptr<const RE2>>>(),
          is_set("placeholder"), is_set("doubtful"),
          is_set("answer"),      entry.text_or("beside")};
}

}  // namespace

const RE2& PeopleWords::Pattern::find() const {
  return *compiled->get("", [&] {
    auto pattern = std::make_shared<const RE2>(written.scalar, RE2::Quiet);
    if (!pattern->ok()) written.fail("not an RE2 pattern: " + pattern->error());
    if (!pattern->NamedCapturingGroups().contains("name")) {
      written.fail("say which part is the name, with (?P<name>...)");
    }
    return pattern;
  });
}

PeopleWords::PeopleWords(const Setting* people) {
  if (!people) return;
  people->allow_only(split(
      "titles roles someone another again parties namers deeds pronouns bodies place_leads links "
      "date_leads verb_particles thing_columns syllables generations male female surnames never "
      "lists patterns",
      ' '));
  titles = folded_under(*people, "titles");
  for (const std::string& role : listed_under(*people, "roles")) {
    roles.emplace(fold_case(split(role, ' ').back()), role);
  }
  someone = listed_under(*people, "someone");
  if (const Setting* articles = people->find("again")) {
    for (const Setting& article : articles->entries()) {
      again.emplace_back(article.key, article.text());
    }
  }
  another = people->text_or("another");
  parties = folded_under(*people, "parties");
  namers = folded_under(*people, "namers");
  deeds = folded_under(*people, "deeds");
  pronouns = folded_under(*people, "pronouns");
  bodies = folded_under(*people, "bodies");
  place_leads = folded_under(*people, "place_leads");
  date_leads = folded_under(*people, "date_leads");
  verb_particles = folded_under(*people, "verb_particles");
  thing_columns = folded_under(*people, "thing_columns");
  syllables = folded_under(*people, "syllables");
  links = folded_under(*people, "links");
  generations = folded_under(*people, "generations");
  male = folded_under(*people, "male");
  female = folded_under(*people, "female");
  surnames = folded_under(*people, "surnames");
  never = listed_under(*people, "never");
  if (const Setting* given = people->find("patterns")) {
    for (const Setting& entry : given->items()) {
      patterns.push_back(read_people_pattern(entry, *people));
    }
  }
}

bool PeopleWords::is_given_name(std::string_view word) const {
  return given_names().knows(word) || (!gender_of(word).empty() && !is_title_or_role(word));
}

std::string_view PeopleWords::gender_of(std::string_view word) const {
  if (male.contains(word)) return "m";
  return female.contains(word) ? "f" : "";
}

}  // namespace transcreate
