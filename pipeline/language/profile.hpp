#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/memo.hpp"
#include "language/dictionary.hpp"
#include "language/usage.hpp"
#include "text/script.hpp"
#include "transcreate/notices.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

namespace checks {
struct Lexicon;
}  // namespace checks
struct PeopleWords;
struct SlotGrammar;

/// A profile's `names`: how the language writes them.
struct NameHabits {
  /// After the prefix `after`, a name that begins with `start` is written with `becomes` there.
  struct Elision {
    std::string after;
    std::string start;
    std::string becomes;
  };

  std::vector<std::string> endings;         ///< Of inflection; the first may follow any name.
  std::vector<std::string> place_suffixes;  ///< That people leave off a place's name: `특별시`.
  std::vector<std::string> joiners;         ///< The `and` of `Ways and Means`.
  std::vector<std::string> openers;         ///< Stop words that open the names of laws and bodies.
  std::vector<std::string> determiners;     ///< A name may start after these, even `the us`.
  std::vector<std::string> never;           ///< No names, though they often have capitals. Sorted.
  std::vector<Elision> elisions;
  /// A lesser place with a shorter name is more often another word.
  std::size_t shortest_place = 4;
};

/// A profile's `amounts`: what keeps a sum or measure from becoming a slot. Words are in lower
/// case.
struct AmountHabits {
  std::vector<std::string> range_words;
  /// By unit, the words that show that a sentence may mean something else by it.
  StringMap<std::vector<std::string>> doubts;
  /// Scale words that mean something else unless a unit follows: the `조` of `329조`, an article of
  /// a law.
  std::vector<std::string> scales_before_units;
};

/// What a file such as schemas/languages/ko.yaml says about a language. Words are as written there.
struct LanguageProfile {
  std::string language;  ///< The profile's own tag: `de` where `de-AT` has none.
  std::string name;      ///< In English.
  /// False where there is no profile. ICU then gives the name and scripts, if it can.
  bool known = false;
  Scripts scripts;
  bool capitalizes_nouns = false;  ///< If so, a capital letter does not mark a name.
  StringSet stop_words;
  Dictionary dictionary;
  NameHabits names;
  AmountHabits amounts;
  Usage usage;
  /// Last words or endings of names of institutions and places: `Agency`, `청`, `省`.
  std::vector<std::string> name_suffixes;
  /// Particles and the like that are written in one word with a name: `은`, `에서`; Arabic `ب`.
  std::vector<std::string> attached_after;
  std::vector<std::string> attached_before;
  /// What may finish a word of which a template captures the stem. A last `*` stands for any rest.
  std::vector<std::string> stem_endings;
  /// A rubric question with one of each, in lower case, asks about a missing disclaimer.
  std::vector<std::string> disclaimer_words;
  std::vector<std::string> absence_words;
  /// Number words and formats, units, negation and the like. Never null.
  std::shared_ptr<const checks::Lexicon> lexicon;
  std::shared_ptr<const SlotGrammar> grammar;  ///< Never null.
  std::shared_ptr<const PeopleWords> people;   ///< Never null.

  bool is_stop_word(std::string_view word) const { return stop_words.contains(word); }
};

/// The built-in profiles with a project's laid over them. Safe to use from many threads.
class LanguageProfiles {
 public:
  /// Throws `ConfigError` for a bad file. Built-in profiles are read when first asked for.
  LanguageProfiles(const std::vector<std::string>& project_files, Notices& notices);

  /// Made of its `profile_layers`, any of which may be absent. The reference lasts as long as this.
  const LanguageProfile& of(std::string_view bcp47) const { return shelf_->of(bcp47); }
  const Digest& files_hash() const { return files_hash_; }
  /// The project's file for exactly this language; empty where it has none.
  std::string file_of(std::string_view bcp47) const;

 private:
  /// Shared by all that are made of the same files.
  struct Shelf {
    Shelf(const std::vector<std::string>& project_files, Notices& notices);
    const LanguageProfile& of(std::string_view bcp47) const;
    LanguageProfile load(std::string_view bcp47) const;

    std::map<std::string, Setting, std::less<>> project;  // By lower-case tag.
    LoadOnce<LanguageProfile> loaded;
  };

  Digest files_hash_;
  std::shared_ptr<const Shelf> shelf_;
};

/// False only where the text is clearly in another script; see `is_written_in`.
inline bool is_in_script(const LanguageProfile& profile, std::string_view text) {
  return is_written_in(profile.scripts, text);
}

/// The file that `new language` writes: a copy of the built-in profile, or else a commented
/// outline. Throws `ConfigError` where the code is no language tag.
std::string starter_profile(std::string_view bcp47);

}  // namespace transcreate
