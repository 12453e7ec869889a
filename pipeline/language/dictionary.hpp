#pragma once

#include <string_view>

namespace transcreate {

/// What a word is most of the time. The values are the letters of scripts/extract-atlas-data.
enum class WordClass : char {
  noun = 'n',
  mostly_noun = 'm',
  noun_or_verb = 'e',
  mostly_verb = 'v',
  past = 'p',
  gerund = 'g',
  adjective = 'a',
  adverb = 'r',
};

/// Tells a language's ordinary words from its names. Words are asked for in lower case.
class Dictionary {
 public:
  Dictionary() = default;
  explicit Dictionary(std::string_view language);

  /// False for a language that has none; it then knows no word.
  bool exists() const { return !ordinary_.empty(); }
  /// `turkey` is, though it is also a name.
  bool is_ordinary(std::string_view word) const;
  /// `ohio` is: it is only ever written with a capital.
  bool is_proper(std::string_view word) const;
  /// A word that it lacks is taken for a noun.
  WordClass class_of(std::string_view word) const;

 private:
  std::string_view ordinary_;  // Sorted lines: a word, a tab and its class.
  std::string_view proper_;
};

}  // namespace transcreate
