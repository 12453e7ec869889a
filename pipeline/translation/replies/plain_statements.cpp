#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/matches.hpp"
#include "text/regex.hpp"
#include "translation/replies/clauses.hpp"
#include "translation/replies/statements.hpp"
#include "translation/replies/words.hpp"

namespace transcreate::replies {
namespace {

/// A clause, read as the words that lead up to a verdict and then that verdict.
struct Parse {
  std::string_view verdict;
  bool has_lead = false;
  bool has_label = false;
  bool is_only_lead = false;
};

std::string_view verdict_named_by(std::string_view bare, const Scale& scale) {
  for (const std::string_view verdict : scale.verdicts) {
    std::string_view rest = bare;
    if (!find_in(words().verdicts, verdict)->take_from(rest)) continue;
    if (rest.empty() || words().endings.has(rest)) return verdict;
  }
  return {};
}

/// `parse` holds what led up to these words.
Parse parse_words(std::string_view bare, const Scale& scale, Parse parse = {}) {
  while (!bare.empty()) {
    parse.verdict = verdict_named_by(bare, scale);
    if (!parse.verdict.empty()) break;
    if (words().labels.take_from(bare)) {
      parse.has_label = true;
    } else if (!(parse.has_label && words().links.take_from(bare)) && !take_lead(bare) &&
               !words().contrasts.take_from(bare)) {
      return {};
    }
    parse.has_lead = true;
  }
  parse.is_only_lead = parse.verdict.empty();
  return parse;
}

/// Such as "Verdict:" or "Therefore,". In "答案是：", the last word is a link and no yes.
bool leads_on(const Clause& clause, const Parse& parse) {
  if (clause.after == Stop::sentence || clause.after == Stop::question) return false;
  if (parse.is_only_lead) return true;
  std::string_view rest = clause.words;
  while (take_lead(rest)) {
  }
  return words().labels.take_from(rest) && words().links.has(rest);
}

/// Whether a verdict word after these words is meant as one, as in "and so" or "that makes it a".
bool announces(std::string_view before, std::string_view word) {
  while (words().determiners.take_from_end(before)) {
  }
  if (words().leads.ends(before) || words().contrasts.ends(before) || words().cues.ends(before)) {
    return true;
  }
  return !words().predicates.has(word) && words().links.take_from_end(before) &&
         words().labels.ends(before);
}

/// The verdicts that stand in capitals among the other words of a clause.
void add_capitals(std::string_view text, const Clause& clause, bool is_first, const Scale& scale,
                  std::vector<Statement>& found) {
  static const RE2 capitals(R"(\b([A-Z]{2,})\b)");
  const std::string_view written = clause.span.in(text);
  for (const Span& word : matches_of(capitals, written)) {
    const std::string bare = ascii_lower(word.in(written));
    const std::string_view verdict = verdict_named_by(bare, scale);
    if (verdict.empty()) continue;
    // As in "It gives NO steps".
    if (!scale.has_reason && !announces(bare_words(written.substr(0, word.begin)), bare)) continue;
    const std::size_t at = clause.span.begin + word.begin;
    // A reason may follow without a colon, but "NO doubt" is no verdict.
    const bool opens = is_first && scale.has_reason && bare_words(text.substr(0, at)).empty();
    found.push_back({verdict, opens ? Force::opening : Force::aside, {at, at + word.size()}});
  }
}

/// As in "that makes it a yes". Many a sentence ends in "true" or a negation and states no verdict.
void add_last_word(const Clause& last, const Scale& scale, std::vector<Statement>& found) {
  const std::string_view whole = last.words;
  for (const std::string_view verdict : scale.verdicts) {
    std::string_view before = whole;
    if (find_in(words().verdicts, verdict)->take_from_end(before) &&
        announces(before, trim(whole.substr(before.size())))) {
      found.push_back({verdict, Force::aside, last.span});
    }
  }
}

/// As in "- Rhyme: no", which answers a question of the judge's own.
bool is_checklist_entry(std::string_view text, const Clause& clause, const Parse& parse) {
  static const RE2 bullet(R"(^[ \t]*(?:[-*•]|\d+[.)]) )");
  if (clause.before != Stop::colon || parse.has_lead) return false;
  const std::string_view before = text.substr(0, clause.span.begin);
  return matches_part(before.substr(before.rfind('\n') + 1), bullet);
}

Force force_of(std::string_view text, const Clause& clause, const Parse& parse, bool is_first,
               const Clause& last) {
  if (parse.has_label) return Force::declared;
  if (is_first) return Force::opening;
  const bool is_last = clause.span.end == last.span.end;
  if (is_last && clause.before == Stop::line) return Force::declared;
  const bool is_set_off = clause.before != Stop::pause && clause.before != Stop::colon;
  const bool is_in_last_line =
      Span{clause.span.end, last.span.end}.in(text).find('\n') == std::string_view::npos;
  return is_in_last_line && (is_set_off || parse.has_lead) ? Force::conclusion : Force::aside;
}

}  // namespace

std::string_view verdict_stated_by(std::string_view text, const Scale& scale) {
  return parse_words(bare_words(text), scale).verdict;
}

std::string without_quotations(std::string text, const Scale& scale) {
  static const RE2 quotation(R"(("[^"\n]*"|“[^”“\n]*”|„[^“\n]*“|«[^»\n]*»|「[^」\n]*」|(?m:^>.*$))"
                             R"(|\B['‘](?:[^'’\n]|['’]\pL)*['’]\B))");
  for (const Span& span : matches_of(quotation, text)) {
    const std::string_view quoted = trim(span.in(text));
    const Parse parse = parse_words(bare_words(quoted), scale);
    if (parse.is_only_lead || !parse.verdict.empty() || quoted == trim(text)) continue;
    // Letters, so that the words on either side do not become a clause of their own.
    text.replace(span.begin, span.size(), span.size(), 'x');
  }
  return text;
}

std::vector<Statement> find_plain_statements(std::string_view text, const Scale& scale) {
  const std::vector<Clause> clauses = clauses_of(text);
  std::vector<Statement> found;
  Parse lead;
  bool is_first = true;
  bool is_supposed = false;
  for (const Clause& clause : clauses) {
    const bool is_last = &clause == &clauses.back();
    if (clause.before != Stop::pause) is_supposed = false;
    const Parse parse = parse_words(clause.words, scale, lead);
    if (!is_last && leads_on(clause, parse)) {
      lead = {.has_lead = true, .has_label = parse.has_label};
      continue;
    }
    if (parse.verdict.empty()) {
      add_capitals(text, clause, is_first, scale, found);
      if (is_last) add_last_word(clause, scale, found);
      is_supposed = is_supposed || words().conditions.occurs_in(clause.words);
    } else if (is_supposed || clause.after == Stop::question) {
      found.push_back({parse.verdict, Force::aside, clause.span});
    } else if (!is_checklist_entry(text, clause, parse)) {
      const Force force = force_of(text, clause, parse, is_first, clauses.back());
      found.push_back({parse.verdict, force, clause.span});
    }
    lead = {};
    is_first = false;
  }
  return found;
}

}  // namespace transcreate::replies
