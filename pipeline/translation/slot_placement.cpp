#include "translation/slot_placement.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdint>

#include "core/strings.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// What is known about the lack of a space on one side of a slot.
enum class Seam : std::uint8_t { right, lost_space, unsure };

std::string_view word_ending(std::string_view text) {
  std::size_t start = text.size();
  while (is_word_character(code_point_before(text, start))) previous_code_point(text, start);
  return text.substr(start);
}

std::string_view word_starting(std::string_view text) {
  std::size_t end = 0;
  while (is_word_character(code_point_at(text, end))) next_code_point(text, end);
  return text.substr(0, end);
}

/// Whether `holds` is true of the number of any use of the slot in the mold.
template <class Test>
bool at_any_use(const Mold& mold, std::string_view slot, const Test& holds) {
  for (std::size_t i = 0; i < mold.uses().size(); ++i) {
    if (mold.uses()[i].name == slot && holds(i)) return true;
  }
  return false;
}

/// The two sides of each slot of a translation.
class Seams {
 public:
  Seams(const Mold& source, const Mold& translation, const LanguageProfile& profile)
      : source_(source), mold_(translation), profile_(profile) {
    for (const std::string_view literal : translation.literals()) {
      for (const char32_t c : to_code_points(literal)) {
        has_hangul_ = has_hangul_ || is_hangul_syllable(c);
        runs_words_together_ = runs_words_together_ || lacks_word_spaces(c);
      }
    }
    runs_words_together_ = runs_words_together_ && !has_hangul_;
  }

  Seam before(std::size_t use) const {
    if (runs_words_together_) return Seam::right;
    const std::string_view literal = mold_.literal(use);
    if (literal.empty()) return use == 0 ? Seam::right : between_slots(use);
    const char32_t last = code_point_before(literal, literal.size());
    const bool is_as_in_source = at_any_use(source_, mold_.uses()[use].name, [&](std::size_t i) {
      const char32_t own = code_point_before(source_.literal(i), source_.literal(i).size());
      return is_word_character(last) ? is_spaced_word_character(own) : own == last;
    });
    if (is_as_in_source) return Seam::right;
    if (is_word_character(last)) return after_word(word_ending(literal));
    const bool follows_clause = std::u32string_view(U",;:!?").find(last) != std::u32string::npos &&
                                is_letter(code_point_before(literal, literal.size() - 1));
    return follows_clause ? Seam::lost_space : Seam::right;
  }

  Seam after(std::size_t use) const {
    const std::string_view word = word_starting(mold_.literal(use + 1));
    const char32_t first = code_point_at(word, 0);
    if (runs_words_together_ || has_hangul_ || word.empty()) return Seam::right;
    const bool is_as_in_source = at_any_use(source_, mold_.uses()[use].name, [&](std::size_t i) {
      return is_spaced_word_character(code_point_at(source_.literal(i + 1), 0));
    });
    if (is_as_in_source || std::ranges::count(profile_.names.endings, word) > 0 ||
        std::ranges::count(profile_.attached_after, word) > 0) {
      return Seam::right;
    }
    // Anything else may be an ending, or the rest of a compound.
    constexpr std::size_t longest_ending = 2;
    const bool is_own_word = is_upper(first) || (count_code_points(word) > longest_ending &&
                                                 profile_.is_stop_word(word));
    return is_own_word ? Seam::lost_space : Seam::unsure;
  }

 private:
  Seam between_slots(std::size_t use) const {
    const bool is_as_in_source = at_any_use(source_, mold_.uses()[use].name, [&](std::size_t i) {
      return i > 0 && source_.literal(i).empty();
    });
    return is_as_in_source || has_hangul_ ? Seam::right : Seam::lost_space;
  }

  Seam after_word(std::string_view word) const {
    const char32_t last = code_point_before(word, word.size());
    const std::size_t length = count_code_points(word);
    // Korean has prefixes such as 제, and Arabic and Hebrew glue on up to three small words.
    if (has_hangul_) return is_hangul_syllable(last) && length > 1 ? Seam::lost_space : Seam::right;
    constexpr std::size_t longest_prefixes = 3;
    const bool may_be_prefix = is_letter(last) && !is_lower(last) && !is_upper(last) &&
                               length <= longest_prefixes &&
                               (!profile_.known || !profile_.attached_before.empty());
    if (may_be_prefix) return is_own_small_word(word) ? Seam::lost_space : Seam::right;
    return profile_.known ? Seam::lost_space : Seam::unsure;
  }

  bool is_own_small_word(std::string_view word) const {
    return profile_.is_stop_word(word) &&
           !std::ranges::any_of(profile_.attached_before,
                                [&](const std::string& prefix) { return word.ends_with(prefix); });
  }

  const Mold& source_;
  const Mold& mold_;
  const LanguageProfile& profile_;
  bool has_hangul_ = false;
  bool runs_words_together_ = false;
};

bool has_match(std::string_view text, const RE2& pattern) { return matches_part(text, pattern); }

bool ends_with_stop(std::string_view text) {
  static const RE2 stop(R"([.?!。？！؟।]["'”’»」)]*\s*$)");
  return has_match(text, stop);
}

bool opens_text(const Mold& mold, std::size_t use) {
  return use == 0 && trim(mold.literal(0)).empty();
}

bool may_open_sentence(const Mold& mold, std::size_t use) {
  static const RE2 no_word(R"(^[^\pL\pN]*$)");
  return ends_with_stop(mold.literal(use)) || (use == 0 && has_match(mold.literal(0), no_word)) ||
         mold.literal(use).ends_with('\n');
}

/// Whether the source has the word anywhere but at the start of a sentence, as it has a name.
bool is_inside_a_sentence(const Mold& source, std::string_view word) {
  const std::string folded = fold_case(word);
  for (std::size_t i = 0; i <= source.uses().size(); ++i) {
    const std::string literal = fold_case(source.literal(i));
    for (std::size_t at = literal.find(folded); at != std::string::npos;
         at = literal.find(folded, at + 1)) {
      const std::string_view before = std::string_view(literal).substr(0, at);
      const bool is_whole = word_ending(before).empty() &&
                            word_starting(std::string_view(literal).substr(at)) == folded;
      if (is_whole && !ends_with_stop(before) && (i > 0 || at > 0)) return true;
    }
  }
  return false;
}

/// The sentence starts only after the slot, with a capital or an opening mark.
bool is_before_its_sentence(const Mold& source, const Mold& mold, std::size_t use) {
  // A shorter word before a dot may be an abbreviation.
  static const RE2 sure_end(R"((?:\pL{5}\.|[?!])\s*$|\n$)");
  static const RE2 start(R"(^\s*([,:.]?)\s*([¿¡]|\p{Lu}\p{Ll}[\pL\pM]*))");
  const bool is_first = opens_text(mold, use);
  if (!is_first && !has_match(mold.literal(use), sure_end)) return false;
  const std::string_view next = mold.literal(use + 1);
  std::string mark;
  std::string word;
  if (!matches_part(next, start, &mark, &word)) return false;
  // "{name}, ¿vienes?" is how Spanish addresses someone.
  const bool may_be_address = !mark.empty() && (!is_first || !is_letter(code_point_at(word, 0)));
  return !may_be_address && !is_inside_a_sentence(source, word);
}

bool is_after_its_sentence(const Mold& source, const Mold& mold, std::size_t use) {
  return use + 1 == mold.uses().size() && trim(mold.literal(use + 1)).empty() &&
         ends_with_stop(mold.literal(use)) && ends_with_stop(source.literals().back());
}

}  // namespace

std::string with_slot_spaces(const Mold& source, std::string_view written,
                             const LanguageProfile& profile) {
  const Mold mold = *Mold::parse(written);
  std::string spaced(written);
  if (mold.uses().empty()) return spaced;
  const Seams seams(source, mold, profile);
  for (std::size_t i = mold.uses().size(); i-- > 0;) {
    const SlotUse& use = mold.uses()[i];
    if (!use.writes_filler()) continue;
    if (seams.after(i) == Seam::lost_space) spaced.insert(use.offset + use.written.size(), " ");
    if (seams.before(i) == Seam::lost_space) spaced.insert(use.offset, " ");
  }
  return spaced;
}

std::vector<const SlotUse*> stranded_slots(const Mold& source, const Mold& translation) {
  std::vector<const SlotUse*> stranded;
  for (std::size_t i = 0; i < translation.uses().size(); ++i) {
    const SlotUse& use = translation.uses()[i];
    const bool was_inside = !at_any_use(
        source, use.name, [&](std::size_t at) { return may_open_sentence(source, at); });
    const bool is_out = (was_inside && is_before_its_sentence(source, translation, i)) ||
                        is_after_its_sentence(source, translation, i);
    if (use.writes_filler() && is_out) stranded.push_back(&use);
  }
  return stranded;
}

std::vector<std::string> placement_faults(const Mold& source, const Mold& translation,
                                          const LanguageProfile& profile) {
  std::vector<std::string> faults;
  if (translation.uses().empty()) return faults;
  for (const SlotUse* use : stranded_slots(source, translation)) {
    faults.push_back(fmt::format("the slot {{{}}} stands outside its sentence", use->name));
  }
  const Seams seams(source, translation, profile);
  for (std::size_t i = 0; i < translation.uses().size(); ++i) {
    const SlotUse& use = translation.uses()[i];
    if (use.writes_filler() &&
        (seams.before(i) == Seam::unsure || seams.after(i) == Seam::unsure)) {
      faults.push_back(fmt::format("the slot {{{}}} is glued to a word", use.name));
    }
  }
  return faults;
}

}  // namespace transcreate
