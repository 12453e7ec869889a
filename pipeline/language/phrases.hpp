#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/profile.hpp"
#include "text/trie.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// Where a phrase stands in a text.
struct PhraseSpan {
  Span whole;
  std::string_view spelled;  ///< The phrase as the text has it, without the ending.
  std::string_view ending;
};

/// Where phrases are sought. The text must be in NFC.
struct PhraseSearch {
  std::string_view text;
  const LanguageProfiles& profiles;
  std::span<const std::string> endings;  ///< Any of them may be glued to a phrase.
};

/// Numbers phrases, and finds them again however they are typed: in any case or width, with any
/// apostrophe or dash, with line breaks or runs of spaces, and with invisible characters within.
class PhraseIndex {
 public:
  using Accept = std::function<bool(const PhraseSpan& found, std::size_t number)>;
  using Take = std::function<void()>;

  /// Numbers count from 0. None for a phrase with nothing visible in it.
  std::optional<std::size_t> add(std::string_view phrase);
  std::optional<std::size_t> number_of(std::string_view phrase) const;
  /// At each place, offers the phrases that stand there on word edges, the shortest first. If any
  /// was accepted it calls `take`, and goes on after the last of them.
  void find(const PhraseSearch& search, const Accept& accept, const Take& take) const;

 private:
  /// The end of the longest accepted phrase, or `begin`.
  std::size_t offer_at(const PhraseSearch& search, std::size_t begin, const Accept& accept) const;

  Trie trie_;
  std::size_t size_ = 0;
};

/// Phrases with all that each can mean.
template <class Sense>
class Phrases {
 public:
  struct Match {
    PhraseSpan span;
    const Sense* sense = nullptr;
  };

  void add(std::string_view phrase, Sense sense) {
    const std::optional<std::size_t> number = index_.add(phrase);
    if (!number) return;
    if (*number == senses_.size()) senses_.emplace_back();
    senses_[*number].push_back(std::move(sense));
  }

  /// In the order in which they were added.
  std::span<const Sense> senses_of(std::string_view phrase) const {
    const std::optional<std::size_t> number = index_.number_of(phrase);
    return number ? std::span<const Sense>(senses_[*number]) : std::span<const Sense>();
  }

  /// The longest phrases for which `choose(PhraseSpan, senses)` gives a sense and not null; in
  /// order and without overlaps.
  template <class Choose>
  std::vector<Match> find(const PhraseSearch& search, const Choose& choose) const {
    std::vector<Match> matches;
    if (senses_.empty()) return matches;
    Match longest;
    const auto accept = [&](const PhraseSpan& found, std::size_t number) {
      const Sense* sense = choose(found, std::span<const Sense>(senses_[number]));
      if (sense) longest = {found, sense};
      return sense != nullptr;
    };
    index_.find(search, std::cref(accept), [&] { matches.push_back(longest); });
    return matches;
  }

 private:
  PhraseIndex index_;
  std::vector<std::vector<Sense>> senses_;
};

/// Whether `found` has every capital of `name`, of which it is a spelling.
bool keeps_capitals(std::string_view name, std::string_view found);
bool has_capital(std::string_view text);
bool is_all_capitals(std::string_view word);
bool is_one_word(std::string_view name);

}  // namespace transcreate
