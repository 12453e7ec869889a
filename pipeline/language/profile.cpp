#include "language/profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "core/resources.hpp"
#include "core/strings.hpp"
#include "crypto/sha256.hpp"
#include "formats/yaml.hpp"
#include "language/grammar/rules.hpp"
#include "language/lexicon/lexicon.hpp"
#include "language/people_words.hpp"
#include "language/profile_layers.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

std::string not_a_tag(std::string_view tag) {
  return fmt::format("'{}' is not a language tag; use a BCP 47 tag such as it or pt-BR", tag);
}

const Resource* find_builtin(std::string_view key) {
  return find_resource(fmt::format("schemas/languages/{}.yaml", key));
}

std::vector<std::string> words_of(const Setting& file, std::string_view key) {
  const Setting* list = file.find(key);
  return list ? list->texts() : std::vector<std::string>{};
}

Scripts read_scripts(const Setting& list) {
  Scripts scripts;
  for (const std::string& name : list.texts()) {
    const std::optional<Script> script = find_script(name);
    if (!script) {
      list.fail(fmt::format("unknown script '{}'; use a Unicode name such as Cyrillic", name));
    }
    scripts.push_back(*script);
  }
  return scripts;
}

NameHabits read_name_habits(const Setting& names) {
  names.allow_only({"endings", "place_suffixes", "joiners", "openers", "determiners", "never",
                    "elisions", "shortest_place"});
  NameHabits habits{words_of(names, "endings"),     words_of(names, "place_suffixes"),
                    words_of(names, "joiners"),     words_of(names, "openers"),
                    words_of(names, "determiners"), words_of(names, "never")};
  std::ranges::transform(habits.never, habits.never.begin(), fold_case);
  std::ranges::sort(habits.never);
  if (const Setting* shortest = names.find("shortest_place")) {
    habits.shortest_place =
        static_cast<std::size_t>(std::max<std::int64_t>(shortest->integer(), 0));
  }
  if (const Setting* elisions = names.find("elisions")) {
    for (const Setting& one : elisions->items()) {
      one.allow_only({"after", "start", "becomes"});
      habits.elisions.push_back(
          {one.at("after").text(), one.at("start").text(), one.at("becomes").text()});
    }
  }
  return habits;
}

AmountHabits read_amount_habits(const Setting& amounts) {
  amounts.allow_only({"range_words", "doubts", "scales_before_units"});
  AmountHabits habits{words_of(amounts, "range_words")};
  habits.scales_before_units = words_of(amounts, "scales_before_units");
  if (const Setting* doubts = amounts.find("doubts")) {
    for (const Setting& unit : doubts->entries()) {
      checks::unit_table().named_by(unit);  // Refuses an unknown one.
      habits.doubts.emplace(unit.key, unit.texts());
    }
  }
  return habits;
}

LanguageProfile read_profile(std::string_view tag, const Setting& file) {
  file.allow_only(
      split("language name scripts capitalizes_nouns stop_words name_suffixes attached_after "
            "attached_before stem_endings negation negative_words negative_prefixes ordinary_words "
            "word_endings "
            "disclaimer_words absence_words names people amounts punctuation avoid "
            "refusals numbers units months weekdays length marks_questions grammar",
            ' '));
  LanguageProfile profile;
  profile.language = file.text_or("language", tag);
  profile.name = file.find("name") ? file.at("name").text() : english_name_of(tag);
  profile.known = file.is_map();
  profile.scripts = file.find("scripts") ? read_scripts(file.at("scripts")) : usual_scripts(tag);
  if (const Setting* flag = file.find("capitalizes_nouns")) {
    profile.capitalizes_nouns = flag->boolean();
  }
  for (std::string& word : words_of(file, "stop_words")) profile.stop_words.insert(std::move(word));
  profile.dictionary = Dictionary(tag);
  if (const Setting* names = file.find("names")) profile.names = read_name_habits(*names);
  if (const Setting* amounts = file.find("amounts")) profile.amounts = read_amount_habits(*amounts);
  profile.usage = read_usage(file);
  profile.name_suffixes = words_of(file, "name_suffixes");
  profile.disclaimer_words = words_of(file, "disclaimer_words");
  profile.absence_words = words_of(file, "absence_words");
  profile.attached_after = words_of(file, "attached_after");
  profile.attached_before = words_of(file, "attached_before");
  profile.stem_endings = words_of(file, "stem_endings");
  profile.lexicon = std::make_shared<checks::Lexicon>(file, tag);
  profile.grammar = std::make_shared<SlotGrammar>(file.find("grammar"));
  profile.people = std::make_shared<PeopleWords>(file.find("people"));
  return profile;
}

}  // namespace

LanguageProfiles::LanguageProfiles(const std::vector<std::string>& project_files, Notices& notices)
    : files_hash_(hash_of_files(project_files)) {
  static SharedValues<Shelf> shelves;
  shelf_ =
      shelves.get(files_hash_, [&] { return std::make_shared<Shelf>(project_files, notices); });
}

LanguageProfiles::Shelf::Shelf(const std::vector<std::string>& project_files, Notices& notices) {
  for (const std::string& path : project_files) {
    const Setting file = load_yaml(path, notices);
    if (!file.is_map()) file.fail("expected a language profile; `new language CODE` writes one");
    const Setting* named = file.find("language");
    const Setting& blamed = named ? *named : file;
    const std::string tag = named ? named->text() : std::filesystem::path(path).stem().string();
    if (!is_language_tag(tag)) blamed.fail(not_a_tag(tag));
    const auto [first, is_new] = project.emplace(profile_key(tag), file);
    if (!is_new) {
      blamed.fail(fmt::format("'{}' already has a profile in {}; merge the two", tag,
                              first->second.place.file));
    }
  }
  // A project's mistakes must show before any work starts.
  for (const auto& [key, file] : project) {
    for (const PeopleWords::Pattern& pattern : of(key).people->patterns) pattern.find();
  }
}

const LanguageProfile& LanguageProfiles::Shelf::of(std::string_view bcp47) const {
  return loaded.get(bcp47, [&] { return load(bcp47); });
}

std::string LanguageProfiles::file_of(std::string_view bcp47) const {
  const Setting* file = find_in(shelf_->project, profile_key(bcp47));
  return file ? file->place.file : "";
}

LanguageProfile LanguageProfiles::Shelf::load(std::string_view bcp47) const {
  Setting merged;
  for (const std::string& key : profile_layers(bcp47)) {
    if (const Resource* builtin = find_builtin(key)) {
      lay_over(merged, parse_yaml(builtin->bytes, std::string(builtin->path)));
    }
    if (const Setting* file = find_in(project, key)) lay_over(merged, *file);
  }
  return read_profile(bcp47, merged);
}

std::string starter_profile(std::string_view bcp47) {
  if (!is_language_tag(bcp47)) throw ConfigError(not_a_tag(bcp47));
  const std::string key = profile_key(bcp47);
  if (const Resource* builtin = find_builtin(key)) return std::string(builtin->bytes);
  std::vector<std::string> scripts;
  for (const Script script : usual_scripts(bcp47)) scripts.push_back(script_name(script));
  return fmt::format("language: {}\nname: {}\nscripts: [{}]\n{}", yaml_scalar(bcp47),
                     yaml_scalar(english_name_of(bcp47)), join(scripts, ", "),
                     find_resource("schemas/language-outline.yaml")->bytes);
}

}  // namespace transcreate
