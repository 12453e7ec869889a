#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "language/grammar/fitting.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// The form for the filler; `written` stands in where the profile has no `unsure` spelling.
std::string_view fit(const Fitting& fitting, const Particle& particle, std::string_view written) {
  const Traits sounds = fitting.grammar.ends.of(spoken_end(fitting.spoken()));
  if (const Paradigm::Form* form = particle.fitting(sounds | fitting.filler.traits())) {
    return form->word;
  }
  const std::string_view safest = particle.unsure.empty() ? written : particle.unsure;
  fitting.warnings.push_back(
      fmt::format("cannot tell how '{}' is pronounced, so '{}' follows it; give it a `reading` in "
                  "its pack",
                  fitting.filler.text, safest));
  return safest;
}

/// The bytes of closing quotes and brackets, or of an apostrophe, at the front.
std::size_t closing_size(std::string_view text) {
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size(); size = at) {
    const char32_t next = next_code_point(text, at);
    if (next == '(' || !is_quote_or_bracket(next)) break;
  }
  return size;
}

/// The ending shared by all choices once a form is taken off each: `부터` in `으로부터/로부터`.
std::optional<std::string_view> shared_tail(const Particle& particle,
                                            const std::vector<std::string_view>& choices) {
  for (const Paradigm::Form& form : particle.forms) {
    // Every word starts with an empty form.
    if (!choices[0].starts_with(form.word) || (form.word.empty() && choices.size() == 1)) continue;
    const std::string_view tail = choices[0].substr(form.word.size());
    const auto is_form_and_tail = [&](std::string_view choice) {
      return choice.ends_with(tail) &&
             particle.spelled(choice.substr(0, choice.size() - tail.size())) != nullptr;
    };
    if (std::ranges::all_of(choices, is_form_and_tail)) return tail;
  }
  return std::nullopt;
}

std::string_view first_word(std::string_view text) {
  std::size_t end = 0;
  while (is_word_character(code_point_at(text, end))) next_code_point(text, end);
  return text.substr(0, end);
}

/// A particle as it stands at the front of a text.
struct Written {
  const Particle* particle = nullptr;
  std::string_view spelling;
};

Written find_doubled(const SlotGrammar& grammar, std::string_view text) {
  Written longest;
  if (text.find_first_of("(/") == std::string_view::npos) return longest;
  for (const Particle& particle : grammar.particles) {
    for (const std::string& spelling : particle.doubled) {
      if (spelling.size() > longest.spelling.size() && text.starts_with(spelling)) {
        longest = {&particle, spelling};
      }
    }
  }
  return longest;
}

/// The whole word must be a form and one of its tails, so the `은` of `은행` is none.
Written find_plain(const SlotGrammar& grammar, std::string_view text) {
  const std::string_view word = first_word(text);
  if (word.empty()) return {};
  for (const Particle& particle : grammar.particles) {
    for (const Paradigm::Form& form : particle.forms) {
      if (word.starts_with(form.word) &&
          std::ranges::count(particle.tails, word.substr(form.word.size())) > 0) {
        return {&particle, form.word};
      }
    }
  }
  return {};
}

}  // namespace

void append_particle(const Fitting& fitting, std::string_view choice) {
  std::string_view joiner = choice.substr(0, closing_size(choice));
  const char32_t first = code_point_at(fitting.filler.text, 0);
  if (joiner.empty() && (is_upper(first) || (first >= '0' && first <= '9'))) {
    joiner = fitting.grammar.name_joiner;
  }
  const std::vector<std::string_view> written = split(choice, '/');
  std::vector<std::string_view> choices = written;
  for (std::string_view& word : choices) word.remove_prefix(closing_size(word));

  for (const Particle& particle : fitting.grammar.particles) {
    const std::optional<std::string_view> tail = shared_tail(particle, choices);
    // One word alone is no choice, unless it is a particle from end to end.
    if (!tail || (choices.size() == 1 && !tail->empty())) continue;
    const std::string_view form = choices[0].substr(0, choices[0].size() - tail->size());
    fitting.text.append(joiner).append(fit(fitting, particle, form)).append(*tail);
    return;
  }
  const auto meant = std::ranges::find_if(
      fitting.grammar.particles, [&](const Particle& one) { return one.spelled(choices[0]); });
  if (meant == fitting.grammar.particles.end()) {
    fitting.text += fitting.choose_by_gender(written);
    return;
  }
  fitting.warnings.push_back(
      fmt::format("'{}' are not forms of one particle, so it was read as '{}'; correct the mold",
                  choice, choices[0]));
  fitting.text.append(joiner).append(fit(fitting, *meant, choices[0]));
}

void refit_particle(const Fitting& fitting, std::string_view& following) {
  const std::size_t closing = closing_size(following);
  const std::string_view rest = following.substr(closing);
  Written written = find_doubled(fitting.grammar, rest);
  if (!written.particle) written = find_plain(fitting.grammar, rest);
  if (!written.particle) return;
  fitting.text += following.substr(0, closing);
  fitting.text += fit(fitting, *written.particle, written.spelling);
  following = rest.substr(written.spelling.size());
}

}  // namespace transcreate
