#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/grammar/rules.hpp"
#include "text/unicode.hpp"

/// Reads the small words that stand before a slot.
namespace transcreate {

/// An article with its preposition, which may be fused to it: `del` is `de` and `el`.
struct Phrase {
  std::string lead;
  std::string article;
};

bool is_elided(std::string_view word);
/// As a profile spells it.
std::string plain_word(std::string_view word);
/// `word` with the capital and the apostrophe of `model`.
std::string styled_like(std::string_view model, std::string_view word);
/// The word that ends at `end` with a space or an apostrophe; empty where there is none.
Span word_before(std::string_view text, std::size_t end);
/// The word after the one space at the text's front; empty where there is none.
std::string_view word_after_space(std::string_view text);
/// Whether no word, comma or semicolon stands before this place on its line.
bool opens_clause(std::string_view text, std::size_t at);
bool is_among(const std::vector<std::string>& words, std::string_view word);

Phrase take_apart(const SlotGrammar& grammar, std::string_view written);
/// These two take a word as it is written, with any preposition that is fused to it.
bool is_definite_article(const SlotGrammar& grammar, std::string_view written);
bool is_determiner(const SlotGrammar& grammar, std::string_view written);
/// Portuguese `a`, which is `the` or `to`. It takes a word as a profile spells it.
bool is_article_and_preposition(const SlotGrammar& grammar, std::string_view word);

/// The paradigms that the word at `span` may belong to, as German `der` does to three cases; none
/// where it is no article.
std::vector<const Article*> readings_of(const SlotGrammar& grammar, std::string_view text,
                                        Span span);

}  // namespace transcreate
