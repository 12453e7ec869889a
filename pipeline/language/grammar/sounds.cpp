#include "language/grammar/sounds.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <re2/set.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

RE2::Options quiet() {
  RE2::Options options;
  options.set_log_errors(false);
  return options;
}

/// Splits Hangul syllables into jamo, so that a pattern can name a final consonant.
std::string with_jamo(std::string_view text) {
  constexpr char32_t vowels = 21;
  constexpr char32_t finals = 28;
  std::string split;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t letter = next_code_point(text, at);
    if (!is_hangul_syllable(letter)) {
      append_utf8(split, letter);
      continue;
    }
    const char32_t index = letter - 0xAC00;
    append_utf8(split, 0x1100 + (index / (vowels * finals)));
    append_utf8(split, 0x1161 + (index / finals % vowels));
    if (index % finals != 0) append_utf8(split, 0x11A7 + (index % finals));
  }
  return split;
}

bool is_silent(char32_t code_point) {
  return is_quote_or_bracket(code_point) || is_space(code_point) ||
         std::u32string_view(U".,:;!?…~*。™®").find(code_point) != std::u32string_view::npos;
}

std::string_view without_silent_end(std::string_view text) {
  for (std::size_t at = text.size(); at > 0 && is_silent(previous_code_point(text, at));) {
    text = text.substr(0, at);
  }
  return text;
}

}  // namespace

Traits traits_of(std::string_view gender, bool plural) {
  Traits traits = plural ? trait::plural : trait::singular;
  if (gender == "m") traits |= trait::masculine;
  if (gender == "f") traits |= trait::feminine;
  if (gender == "n") traits |= trait::neuter;
  return traits;
}

class Sounds::Patterns {
 public:
  void add(const std::string& pattern, const Setting& entry) {
    std::string cause;
    if (set_.Add(pattern, &cause) < 0) entry.fail("not an RE2 pattern: " + cause);
  }

  void compile(const Setting& rules) {
    if (!set_.Compile()) rules.fail("these patterns are too large; shorten them");
  }

  std::vector<int> matching(std::string_view text) const {
    std::vector<int> found;
    set_.Match(as_piece(text), &found);
    return found;
  }

 private:
  RE2::Set set_{quiet(), RE2::UNANCHORED};
};

Sounds::Sounds(const Setting* rules) {
  if (!rules) return;
  rules->allow_only({"read", "sounds"});
  if (const Setting* read = rules->find("read")) {
    auto patterns = std::make_shared<Patterns>();
    for (const Setting& rule : read->entries()) {
      patterns->add(rule.key, rule);
      readings_.push_back(rule.text());
    }
    patterns->compile(*read);
    spellings_ = std::move(patterns);
  }
  if (const Setting* sounds = rules->find("sounds")) {
    constexpr std::size_t most_sounds = 24;
    if (sounds->entries().size() > most_sounds) sounds->fail("at most 24 sounds can be named");
    auto patterns = std::make_shared<Patterns>();
    for (const Setting& sound : sounds->entries()) {
      patterns->add(sound.text(), sound);
      names_.push_back(sound.key);
    }
    patterns->compile(*sounds);
    sounds_ = std::move(patterns);
  }
}

Traits Sounds::of(std::string_view text) const {
  if (!sounds_) return 0;
  if (spellings_) {
    const std::vector<int> rules = spellings_->matching(text);
    if (!rules.empty()) text = readings_[static_cast<std::size_t>(std::ranges::min(rules))];
  }
  Traits traits = 0;
  for (const int sound : sounds_->matching(with_jamo(text))) {
    traits |= trait::first_sound << static_cast<unsigned>(sound);
  }
  return traits;
}

Traits Sounds::parse(std::string_view words, const Setting& blamed) const {
  std::vector<std::string_view> known = {"m",      "f",        "n",      "singular",
                                         "plural", "definite", "person", "place"};
  known.insert(known.end(), names_.begin(), names_.end());
  Traits traits = 0;
  for (const std::string_view word : split(words, ' ')) {
    if (word == "any") continue;
    const auto found = std::ranges::find(known, word);
    if (found == known.end()) {
      blamed.fail(
          fmt::format("'{}' is no gender, number or sound; {}", word, suggest(word, known)));
    }
    traits |= 1U << static_cast<unsigned>(found - known.begin());
  }
  return traits;
}

bool is_quote_or_bracket(char32_t code_point) {
  constexpr auto paired = U_GC_PS_MASK | U_GC_PE_MASK | U_GC_PI_MASK | U_GC_PF_MASK;
  return code_point == '"' || code_point == '\'' || code_point == '<' || code_point == '>' ||
         (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & paired) != 0;
}

std::string_view spoken_start(std::string_view text) {
  for (std::size_t at = 0; !text.empty() && is_silent(next_code_point(text, at)); at = 0) {
    text.remove_prefix(at);
  }
  return text;
}

std::string_view spoken_end(std::string_view text) {
  const std::string_view bare = without_silent_end(text);
  const std::string_view closing = text.substr(bare.size());
  for (const auto& [open, close] : {std::pair{"(", ")"}, std::pair{"（", "）"}}) {
    const std::size_t remark = bare.rfind(open);
    if (remark == std::string_view::npos || closing.find(close) == std::string_view::npos ||
        bare.find(close, remark) != std::string_view::npos) {
      continue;
    }
    const std::string_view head = without_silent_end(bare.substr(0, remark));
    if (!head.empty()) return head;
  }
  return bare;
}

}  // namespace transcreate
