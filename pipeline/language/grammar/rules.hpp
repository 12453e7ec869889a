#pragma once

#include <string>
#include <string_view>
#include <vector>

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
  std::vector<std::string> after;  ///< Words that call for this paradigm, as `mit` for the dative.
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

  Sounds starts;
  Sounds ends;
  std::vector<Article> articles;
  std::vector<Contraction> contractions;
  std::vector<Particle> particles;
  std::string name_joiner;  ///< Stands between a name or number and its particle.
};

}  // namespace transcreate
