#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "masking/personal_data.hpp"

namespace transcreate::extracting {

/// A case's text as a chat model may see it, and the way back from places in it.
///
///     Ann Lee rang 010-1234-5678. Ann Lee paid.
///     {person1} rang {phone1}. {person1} paid.
class HiddenText {
 public:
  /// `secrets` may be in any order, and overlap.
  HiddenText(std::string_view original, std::vector<PatternMatch> secrets);

  const std::string& text() const { return text_; }
  /// The same words in the original. Any part of a token stands for all that it hides.
  Span in_original(Span span) const;
  /// Parts of at most `size` characters. Neighbours share `overlap`, so no fact falls between them.
  std::vector<Span> windows(std::size_t size, std::size_t overlap) const;

 private:
  struct Token {
    Span shown;
    Span hidden;
  };

  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace transcreate::extracting
