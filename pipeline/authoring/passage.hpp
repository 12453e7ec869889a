#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/profile.hpp"
#include "model/quotation.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

/// The language that a case states, or else `assumed`, unless its script points to another.
std::string language_of_case(const Record& record, std::string_view assumed,
                             const LanguageProfiles& profiles);

/// A text of a case, from which only whole words and whole numbers are taken. It refers to the
/// text and the profiles.
class Passage {
 public:
  Passage(std::string_view text, std::string_view language, const LanguageProfiles& profiles);

  /// The first group that a match fills with whole words. A number comes with its scale words.
  /// Where the pattern goes on past its group, it has itself said what stands there.
  std::optional<Span> capture(const re2::RE2& pattern) const;
  /// Where the text has these words, whatever their capitals, spacing and quotation marks.
  std::optional<Span> find(std::string_view words) const;
  /// A model's answer as whole words and amounts, without the punctuation round them. None where it
  /// runs over the end of a sentence, or is only such a word as `it`.
  std::optional<Span> as_fact(Span answer) const;
  /// A fact as it reads within a sentence: without a capital that it owes to starting one.
  std::string as_filler(Span fact) const;

 private:
  std::optional<Span> whole_capture(Span group, Span match) const;
  bool can_end_stem(std::size_t at) const;
  bool is_whole_words(Span span) const;
  Span without_punctuation(Span span) const;
  std::optional<Span> sentence_of(Span span) const;
  bool is_only_stop_words(Span span) const;

  std::string_view text_;
  const LanguageProfile* profile_;
  const LanguageProfiles* profiles_;
};

}  // namespace transcreate
