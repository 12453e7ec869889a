#include "language/lexicon/terms.hpp"

#include <algorithm>
#include <string>

namespace transcreate::checks {
namespace {

/// The most number words that one written word is taken to hold.
constexpr int longest_compound = 12;

/// The numerals of cheques are also parts of words: 陆 is six in 陆佰, and land in 陆地.
void drop_stray_formals(std::vector<Mark>& marks, std::span<const Glyph> glyphs) {
  const auto is_formal = [](const Mark& mark) { return mark.is(role::formal); };
  if (std::ranges::none_of(marks, is_formal)) return;
  const auto vouches = [&](const Mark& mark) {
    const bool is_zero = mark.is(role::number) && mark.term->number == 0;
    return is_formal(mark) || is_zero;
  };
  const auto is_in_number = [&](std::size_t i) {
    const Mark& mark = marks[i];
    if (i > 0 && marks[i - 1].end == mark.begin &&
        (vouches(marks[i - 1]) || (mark.is(role::scale) && marks[i - 1].is(role::number)))) {
      return true;
    }
    if (mark.is(role::scale) && mark.begin > 0 &&
        glyphs[mark.begin - 1].kind == Glyph::Kind::digit) {
      return true;
    }
    if (i + 1 == marks.size() || marks[i + 1].begin != mark.end) return false;
    const Mark& next = marks[i + 1];
    return vouches(next) || next.is(role::scale) || (next.term->units & unit_table().money) != 0;
  };
  std::vector<Mark> kept;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!is_formal(marks[i]) || is_in_number(i)) kept.push_back(marks[i]);
  }
  marks = std::move(kept);
}

}  // namespace

Term& Terms::add(std::string_view spelling, Roles roles) {
  const bool is_inner = spelling.starts_with('*');
  if (is_inner) spelling.remove_prefix(1);
  const bool is_stem = spelling.ends_with('*');
  if (is_stem) spelling.remove_suffix(1);
  if (spelling.empty()) return terms_.front();

  const std::vector<Glyph> glyphs = to_glyphs(spelling);
  std::u32string codes;
  for (std::size_t i = 0; i + 1 < glyphs.size(); ++i) codes += glyphs[i].code;
  std::uint32_t& number = (is_inner ? inner_ : words_)[codes];
  if (number == 0) {
    number = static_cast<std::uint32_t>(terms_.size());
    terms_.emplace_back();
  }
  Term& term = terms_[number];
  term.as_word |= roles;
  if (is_stem) term.as_stem |= roles;
  // May is a month and may is not.
  if (glyphs[0].is_capital) term.needs_capital |= roles & role::calendar;
  return term;
}

Roles Terms::roles_at(std::span<const Glyph> glyphs, const Mark& mark, int depth) const {
  const Term& term = *mark.term;
  const Roles barred = glyphs[mark.begin].is_capital ? 0 : term.needs_capital;
  if (is_word_edge(glyphs, mark.end)) return term.as_word & ~barred;
  // Number words are written together in many languages: zweihundert, 오천원.
  const Roles joining = term.as_word & (depth == 0 ? role::numeral : role::numeral | role::joiner);
  const bool goes_on =
      (joining & ~term.as_stem) != 0 && depth < longest_compound &&
      longest(glyphs, mark.end, words_, depth + 1).is(role::numeral | role::joiner | role::unit);
  return (term.as_stem | (goes_on ? joining : 0)) & ~barred;
}

Mark Terms::longest(std::span<const Glyph> glyphs, std::uint32_t begin, const Trie& trie,
                    int depth) const {
  Mark best;
  Trie::Step step = Trie::start;
  for (std::uint32_t at = begin; at + 1 < glyphs.size(); ++at) {
    step = trie.next(step, glyphs[at].code);
    if (step.node == 0) break;
    if (step.value == 0) continue;
    Mark mark{begin, at + 1, 0, &terms_[step.value]};
    mark.roles = roles_at(glyphs, mark, depth);
    // 万一 is "in case", but not in 三万一千.
    const bool follows_number =
        depth > 0 || (begin > 0 && glyphs[begin - 1].kind == Glyph::Kind::digit);
    const bool splits_number =
        mark.roles == role::ordinary && follows_number && best.is(role::scale) &&
        depth < longest_compound &&
        longest(glyphs, best.end, words_, depth + 1).is(role::numeral | role::unit);
    if (mark.roles != 0 && !splits_number) best = mark;
  }
  return best;
}

std::vector<Mark> Terms::find_all(std::span<const Glyph> glyphs) const {
  std::vector<Mark> marks;
  marks.reserve(glyphs.size() / 4);
  bool follows_numeral = false;
  for (std::uint32_t at = 0; at + 1 < glyphs.size();) {
    Mark mark;
    const Glyph& glyph = glyphs[at];
    if (glyph.kind != Glyph::Kind::space && (follows_numeral || is_word_edge(glyphs, at)) &&
        words_.may_start_with(glyph.code)) {
      mark = longest(glyphs, at, words_, follows_numeral ? 1 : 0);
    }
    if (inner_.may_start_with(glyph.code) && mark.roles == 0 && glyph.is_letter()) {
      mark = longest(glyphs, at, inner_, 0);
    }
    follows_numeral = mark.is(role::numeral | role::joiner);
    at = mark.roles == 0 ? at + 1 : mark.end;
    if (mark.roles != 0) {
      marks.push_back(mark);
    } else if (inner_.empty() && glyph.kind == Glyph::Kind::letter) {
      // No term starts inside this word.
      while (glyphs[at].kind == Glyph::Kind::letter) ++at;
    }
  }
  drop_stray_formals(marks, glyphs);
  return marks;
}

}  // namespace transcreate::checks
