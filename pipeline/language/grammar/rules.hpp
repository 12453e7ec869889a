#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/grammar/inflections.hpp"
#include "language/grammar/sounds.hpp"

namespace transcreate {

/// The forms of one article or particle. The first whose traits a filler has is used.
struct Paradigm {
  struct Form {
    Traits needs = 0;
    std::string word;
  };

  const Form* fitting(Traits traits) const;
  /// Prefers a singular form where a word is both.
  const Form* spelled(std::string_view word) const;

  std::vector<Form> forms;
};

struct Article : Paradigm {
  /// Whether it is a determiner, and not a word such as `de` that only fits itself to a sound.
  bool determines() const;

  std::vector<std::string> after;  ///< Words that call for this paradigm, as `mit` for the dative.
  std::string in_case;
  bool is_definite = false;
};

/// A preposition that stands in place of a name's article, as French `en` does.
struct Locative : Paradigm {
  std::string word;
  std::string mistaken_for;  ///< A preposition that a translator may have meant as this one.
};

/// A grammatical case, and the prepositions that can call for it.
struct GovernedCase {
  std::string name;
  std::vector<std::string> after;
};

/// The gender and number that a noun's ending shows.
struct NounEnding {
  std::shared_ptr<const re2::RE2> match;
  Traits traits = 0;
};

/// The words that show whether a name modifies the next word, in lower case.
struct RoleWords {
  std::vector<std::string> auxiliaries;  ///< That a bare verb follows: `did`, `can`.
  std::vector<std::string> finite;       ///< Other stop words that are verbs: `is`, `has`.
  std::vector<std::string> prepositions;
  std::vector<std::string> objects;       ///< Pronouns that follow a verb and no noun.
  std::vector<std::string> adverbials;    ///< That look like nouns or adjectives: `last`, `home`.
  std::vector<std::string> two_objects;   ///< Verbs such as the `owe` of `owe the IRS money`.
  std::vector<std::string> plural_verbs;  ///< That no singular name takes: `are`.
  std::string possessive;                 ///< The `s` after an apostrophe.
};

struct Particle : Paradigm {
  std::string unsure;                ///< Written where the sound cannot be known: `을(를)`.
  std::vector<std::string> tails;    ///< What may finish the word after a plain form.
  std::vector<std::string> doubled;  ///< Spellings that leave the choice open: `(을)를`, `을/를`.
};

/// `de` and `el` make `del`.
struct Contraction {
  std::string lead;
  std::string article;
  std::string word;
};

/// The `grammar` of a language profile.
struct SlotGrammar {
  /// `rules` may be null. Throws `ConfigError`.
  explicit SlotGrammar(const Setting* rules);

  /// Whether any word depends on a name's gender.
  bool has_genders() const;
  bool has_definite_article() const;

  Sounds starts;
  Sounds ends;
  std::vector<Article> articles;
  std::vector<Contraction> contractions;
  std::vector<Particle> particles;
  std::string name_joiner;                ///< Stands between a name or number and its particle.
  std::vector<std::string> determiners;   ///< Besides those of `articles`.
  std::vector<std::string> before_nouns;  ///< Adjectives that stand there, unlike most.
  std::vector<Locative> locatives;
  bool contracts_names = false;          ///< `de Le Havre` is `du Havre`.
  std::vector<GovernedCase> cases;       ///< The likelier first.
  bool has_postpositions = false;        ///< The words of `cases` follow the name.
  std::vector<std::string> bare_cases;   ///< With no preposition; first that of a subject.
  std::vector<NounEnding> noun_endings;  ///< The first that matches holds.
  Inflections inflections;
  RoleWords roles;
};

}  // namespace transcreate
