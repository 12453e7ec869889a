#include "authoring/mention_setting.hpp"

#include <algorithm>

#include "language/grammar/words.hpp"
#include "language/people_words.hpp"
#include "language/phrases.hpp"
#include "language/roles.hpp"
#include "masking/people/name_words.hpp"
#include "masking/prose.hpp"

namespace transcreate {
namespace {

/// The word before a space, past the dot of a short form or a comma.
Span word_before_mark(std::string_view text, std::size_t at, std::string_view marks) {
  std::string_view before = text.substr(0, at);
  if (!before.ends_with(' ')) return {at, at};
  before.remove_suffix(1);
  if (!before.empty() && marks.find(before.back()) != std::string_view::npos) {
    before.remove_suffix(1);
  }
  std::size_t begin = before.size();
  const auto is_inner = [](char32_t c) { return is_word_character(c) || c == '-'; };
  while (is_inner(code_point_before(before, begin))) previous_code_point(before, begin);
  return begin == before.size() ? Span{at, at} : Span{begin, before.size()};
}

class SettingReader {
 public:
  SettingReader(std::string_view text, Span name, const LanguageProfile& profile)
      : text_(text),
        name_(name),
        profile_(profile),
        people_(*profile.people),
        setting_{.titled = name, .described = name} {}

  MentionSetting read() {
    note(split(name_.in(text_), ' ').front());
    if (has_capital(name_.in(text_)) && !lacks_word_spaces(code_point_at(text_, name_.end))) {
      read_titles();
      read_generation();
      setting_.described = setting_.titled;
      read_role_before();
      read_role_after();
      setting_.is_label = is_label() || ends_longer_name() || follows_adjective();
    } else {
      read_glued_words();
    }
    return setting_;
  }

 private:
  std::string folded(Span word) const { return fold_case(word.in(text_)); }
  bool is_stop_word(std::string_view word) const { return profile_.is_stop_word(word); }

  void note(std::string_view word) {
    const std::string key = fold_case(word);
    const std::string* role = find_in(people_.roles, key);
    if (role && setting_.role.empty()) setting_.role = *role;
    if (setting_.gender.empty()) setting_.gender = people_.gender_of(key);
  }

  /// All the capitals up to a title belong to it: `Deputy County Attorney`.
  void read_titles() {
    Span word = word_before_mark(text_, name_.begin, ".");
    const bool ends_sentence =
        text_.substr(word.end).starts_with('.') && !people_.titles.contains(folded(word));
    if (ends_sentence || !has_capital(word.in(text_)) || !people_.is_title_or_role(folded(word)))
      return;
    do {
      note(word.in(text_));
      setting_.titled.begin = word.begin;
      word = word_before_mark(text_, word.begin, "");
    } while (has_capital(word.in(text_)) && !is_stop_word(folded(word)) &&
             (people_.is_title_or_role(folded(word)) || !opens_clause(text_, word.begin)));
    if (is_definite_article(*profile_.grammar, word.in(text_))) setting_.titled.begin = word.begin;
  }

  void read_generation() {
    std::size_t at = name_.end + (text_.substr(name_.end).starts_with(',') ? 1 : 0);
    const std::string_view word = word_after_space(text_.substr(at));
    if (!has_capital(word) || !people_.generations.contains(fold_case(word))) return;
    const bool has_commas = at > name_.end;
    at += 1 + word.size();
    const bool keeps_dot =
        follows_full_stop(profile_, text_.substr(std::min(at + 1, text_.size())));
    if (text_.substr(at).starts_with('.') && !keeps_dot) ++at;
    if (has_commas && text_.substr(at).starts_with(',')) ++at;
    setting_.titled.end = at;
  }

  void read_role_before() {
    Span role = word_before_mark(text_, setting_.titled.begin, ",");
    const bool is_namer = people_.namers.contains(folded(role));
    if (is_namer) role = word_before_mark(text_, role.begin, "");
    if (role.size() == 0 || (!is_namer && !people_.roles.contains(folded(role)))) return;
    if (is_namer && is_stop_word(folded(role))) return;
    const bool has_commas = text_.substr(role.end).starts_with(',');
    const std::string_view rest = text_.substr(setting_.titled.end);
    // In `after the death of his wife, Hale left`, the name is someone else's.
    if (has_commas && !word_after_space(rest).empty()) return;
    note(role.in(text_));

    std::size_t begin = role.begin;
    Span word = word_before_mark(text_, begin, "");
    for (; is_attribute(word); word = word_before_mark(text_, begin, "")) begin = word.begin;
    setting_.described.begin = has_commas || is_namer ? setting_.titled.begin : begin;
    if (has_commas || is_namer ||
        is_determined(profile_, text_.substr(0, begin)) == Certainty::yes) {
      const bool closes_commas = has_commas && rest.starts_with(',');
      setting_.needless = {role.end, setting_.titled.end + (closes_commas ? 1 : 0)};
    }
  }

  bool is_attribute(Span word) const {
    const WordClass of_class = profile_.dictionary.class_of(folded(word));
    const bool is_nominal = of_class == WordClass::noun || of_class == WordClass::mostly_noun ||
                            of_class == WordClass::adjective;
    return word.size() > 1 && profile_.dictionary.exists() && is_nominal &&
           !is_stop_word(folded(word));
  }

  /// `Hale, a retired teacher`.
  void read_role_after() {
    constexpr std::size_t most_words = 4;
    std::string_view rest = text_.substr(setting_.titled.end);
    if (!rest.starts_with(',') || setting_.needless.size() > 0) return;
    rest.remove_prefix(1);
    const std::string_view article = word_after_space(rest);
    if (!is_determiner(*profile_.grammar, article)) return;
    rest.remove_prefix(1 + article.size());
    for (std::size_t i = 0; i < most_words; ++i) {
      const std::string_view word = word_after_space(rest);
      if (word.empty() || is_stop_word(word)) return;
      rest.remove_prefix(1 + word.size());
      const std::string_view next = word_after_space(rest);
      if (!people_.roles.contains(word) || !(next.empty() || is_stop_word(next))) continue;
      note(word);
      setting_.described.end = static_cast<std::size_t>(rest.data() - text_.data());
      if (rest.starts_with(',')) ++setting_.described.end;

      return;
    }
  }

  bool is_label() const {
    const Span before = word_before_mark(text_, name_.begin, ".");
    const bool is_in_lawsuit =
        is_versus(folded(before)) || is_versus(word_after_space(text_.substr(name_.end)));
    const bool is_determined_name =
        setting_.titled.begin == name_.begin && text_.substr(before.end).starts_with(' ') &&
        is_determiner(*profile_.grammar, folded(before)) && profile_.dictionary.exists();
    const std::string_view next = word_after_space(text_.substr(setting_.titled.end));
    const bool is_before_noun =
        profile_.dictionary.is_ordinary(fold_case(next)) && !is_stop_word(fold_case(next)) &&
        (has_capital(next) || profile_.dictionary.class_of(next) == WordClass::noun) &&
        is_one_word(setting_.described.in(text_));
    const bool follows_role = setting_.needless.size() > 0;
    return is_in_lawsuit || is_determined_name || (is_before_noun && !follows_role);
  }

  /// What would be left of `Laddie Hale` or `Hale & Varrow` may still give the person away.
  bool ends_longer_name() const {
    const Span word = word_before_mark(text_, setting_.described.begin, "");
    const bool has_own_capital = has_capital(word.in(text_)) && !is_stop_word(folded(word)) &&
                                 !Prose{text_, profile_}.opens_sentence(word.begin);
    const bool is_hyphenated =
        code_point_at(text_, name_.end) == '-' && is_letter(code_point_at(text_, name_.end + 1));
    return (has_own_capital && !profile_.capitalizes_nouns && setting_.needless.size() == 0) ||
           is_hyphenated || is_partner();
  }

  /// An `&` joins two people only where each has a full name.
  bool is_partner() const {
    const Span whole = setting_.titled;
    const bool is_short = is_one_word(whole.in(text_));
    if (text_.substr(whole.end).starts_with(" & ")) {
      const std::string_view rest = text_.substr(whole.end + 2);
      const std::string_view next = word_after_space(rest);
      const std::string_view later = rest.substr(1 + next.size());
      const bool is_initial_or_title =
          later.starts_with('.') && (next.size() == 1 || people_.titles.contains(fold_case(next)));
      const bool is_full = is_initial_or_title || has_capital(word_after_space(later));
      if (is_short || (has_capital(next) && !is_full)) return true;
    }
    if (!text_.substr(0, whole.begin).ends_with(" & ")) return false;
    const Span previous = word_before_mark(text_, whole.begin - 2, "");
    const bool is_full = has_capital(word_before_mark(text_, previous.begin, ".").in(text_));
    return is_short || (has_capital(previous.in(text_)) && !is_full);
  }

  /// No article fits into `15-year-old Hale`.
  bool follows_adjective() const {
    const std::string word = folded(word_before_mark(text_, setting_.described.begin, ""));
    if (word.empty() || setting_.needless.size() > 0 || is_stop_word(word)) return false;
    const bool is_preposition = is_among(profile_.grammar->roles.prepositions, word);
    return !is_preposition &&
           profile_.dictionary.class_of(split(word, '-').back()) == WordClass::adjective;
  }

  /// For scripts without capitals, where a role needs no article: `피고인 홍길동`, `山田さん`.
  void read_glued_words() {
    const std::size_t gap_before = text_.substr(0, name_.begin).ends_with(' ') ? 1 : 0;
    const std::size_t gap_after = text_.substr(name_.end).starts_with(' ') ? 1 : 0;
    const std::string_view before = text_.substr(0, name_.begin - gap_before);
    const std::string_view after = text_.substr(name_.end + gap_after);
    std::string_view role_before;
    std::string_view word_after;
    std::string_view role_within;
    const auto try_after = [&](std::string_view word) {
      if (word.size() > word_after.size() && starts_with_word(after, word)) word_after = word;
    };
    for (const auto& [word, role] : people_.roles) {
      if (word.size() > role_before.size() && before.ends_with(word)) role_before = word;
      if (word.size() > role_within.size() && name_.in(text_).ends_with(word)) role_within = word;
      try_after(word);
    }
    std::ranges::for_each(people_.titles, try_after);
    for (const std::string_view word : {role_within, role_before, word_after}) note(word);
    if (!word_after.empty()) setting_.titled.end += gap_after + word_after.size();
    setting_.described = setting_.titled;
    if (!role_before.empty()) setting_.described.begin = before.size() - role_before.size();
  }

  /// `씨` opens `씨가` but not `씨앗`.
  bool starts_with_word(std::string_view text, std::string_view word) const {
    if (!text.starts_with(word)) return false;
    const std::string_view rest = text.substr(word.size());
    const auto is_next = [&](const std::string& particle) { return rest.starts_with(particle); };
    return !is_hangul_syllable(code_point_at(rest, 0)) ||
           std::ranges::any_of(profile_.attached_after, is_next);
  }

  std::string_view text_;
  Span name_;
  const LanguageProfile& profile_;
  const PeopleWords& people_;
  MentionSetting setting_;
};

}  // namespace

MentionSetting setting_of(std::string_view text, Span name, const LanguageProfile& profile) {
  return SettingReader(text, name, profile).read();
}

bool calls_for_name(std::string_view before, const LanguageProfile& profile) {
  const Span word = word_before_mark(before, before.size(), ".");
  const std::string folded = fold_case(word.in(before));
  const PeopleWords& people = *profile.people;
  const bool is_role = people.roles.contains(folded) && !before.substr(word.end).starts_with('.');
  return is_role || people.titles.contains(folded) || people.namers.contains(folded);
}

}  // namespace transcreate
