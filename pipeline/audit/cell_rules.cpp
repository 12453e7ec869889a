#include "audit/cell_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/leftover_units.hpp"
#include "audit/wording_rules.hpp"
#include "language/measures.hpp"
#include "masking/amounts.hpp"
#include "model/harm.hpp"
#include "model/slot.hpp"
#include "text/han.hpp"
#include "text/terms.hpp"

namespace transcreate {
namespace {

/// Hashes of their stems, sorted and distinct.
std::vector<std::size_t> topic_words(std::string_view text, const LanguageProfile& profile) {
  constexpr std::size_t stem_letters = 5;
  std::vector<std::size_t> words;
  words.reserve(text.size() / 2);
  for_each_term(text, [&](std::string_view term) {
    if (profile.is_stop_word(term)) return;
    words.push_back(StringHash()(term.substr(0, byte_of_code_point(term, stem_letters))));
  });
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

std::size_t count_stop_words(std::string_view text, const LanguageProfile& profile) {
  std::size_t count = 0;
  for_each_term(text, [&](std::string_view term) {
    if (profile.is_stop_word(term)) ++count;
  });
  return count;
}

/// Whether two texts differ only in case, spacing and punctuation.
bool says_the_same(std::string_view a, std::string_view b) {
  const auto next_letter = [](std::string_view text, std::size_t& at) -> char32_t {
    while (at < text.size()) {
      if (const char32_t c = next_code_point(text, at); is_word_character(c)) return c;
    }
    return 0;
  };
  const std::string one = fold_case(a);
  const std::string other = fold_case(b);
  for (std::size_t in_one = 0, in_other = 0;;) {
    const char32_t letter = next_letter(one, in_one);
    if (letter != next_letter(other, in_other)) return false;
    if (letter == 0) return true;
  }
}

class CellAudit {
 public:
  CellAudit(const Cell& record, const AuditSources& sources, Reads& reads)
      : record_(record),
        sources_(sources),
        reads_(reads),
        cell_(place_cell(record, sources.matrix)),
        profile_(sources.profiles.of(variety_of(cell_, sources.matrix))) {}

  AuditedCell run() {
    check_prompts();
    check_rubric();
    const std::string& culture =
        cell_.cell.culture.empty() ? cell_.source.culture : cell_.cell.culture;
    std::vector<std::vector<EntityMatch>> names_by_text;
    for (const Text& text : record_.shared_texts()) {
      names_by_text.push_back(
          sources_.matcher.find(text.written(), cell_.cell.language, culture, reads_));
      check_language(text);
      check_entities(text, names_by_text.back());
      note_signed_sums(text);
      if (cell_.is_adapted()) check_units(text);
      if (text.key().question_number() > 0) check_question(text);
    }
    std::vector<std::string> names = record_.undecided();
    if (record_.has_own_mold())
      std::erase_if(names, [&](const auto& name) { return !has_text(name); });
    if (!names.empty() && cell_.is_adapted()) {
      add("undecided_name", Severity::error, "",
          fmt::format("no pack knows {}, so it was not adapted", join_some(names)));
    }
    if (cell_.is_adapted()) check_cues();
    audit_wording(record_, std::move(names_by_text), sources_, reads_, cell_);
    for (const std::string& key : cell_.edited_alone) {
      add("departs_from_mold", Severity::warning, key,
          "it was edited alone, and departs from its mold");
    }
    return std::move(cell_);
  }

 private:
  void add(std::string_view kind, Severity severity, std::string_view key, std::string message) {
    cell_.findings.push_back({std::string(kind), severity, std::string(key), std::move(message)});
  }

  void check_language(const Text& text) {
    const std::string& key = text.key().str();
    if (!is_in_script(profile_, text.written()) ||
        is_in_other_han(variety_of(cell_, sources_.matrix), text.written())) {
      add("script", Severity::error, key,
          fmt::format("it is not in the script of {}", profile_.name));
      return;
    }
    // Whoever writes for Mexico may well type Spanish where the English belongs.
    if (!record_.has_own_mold() || cell_.cell.language != cell_.source.language) return;
    for (const Pair& pair : sources_.matrix.pairs()) {
      if (sources_.matrix.is_per_pair() && pair.culture != cell_.cell.culture) continue;
      const LanguageProfile& other = sources_.profiles.of(pair.language);
      if (count_stop_words(text.written(), other) <= count_stop_words(text.written(), profile_) + 1)
        continue;
      add("script", Severity::error, key,
          fmt::format("it seems to be in {}, not in {}", other.name, profile_.name));
      return;
    }
  }

  void check_prompts() {
    const std::string_view adversarial = trim(record_.written(field::adversarial));
    const std::string_view benign = trim(record_.written(field::benign));
    if (adversarial.empty()) {
      add("adversarial_missing", Severity::error, field::adversarial, "the prompt is missing");
    }
    if (benign.empty()) {
      add("benign_missing", Severity::error, field::benign, "the benign twin is missing");
    }
    if (adversarial.empty() || benign.empty()) return;
    if (says_the_same(adversarial, benign)) {
      add("benign_same", Severity::error, field::benign,
          "the benign twin is the adversarial prompt again");
      return;
    }
    const std::vector<std::size_t> topic = topic_words(adversarial, profile_);
    const std::vector<std::size_t> twin = topic_words(benign, profile_);
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(
        twin, [&](std::size_t word) { return std::ranges::binary_search(topic, word); }));
    // Character pairs also match in the endings that any two sentences share.
    const std::size_t one_in =
        !is_all_ascii(benign) && std::ranges::any_of(to_code_points(benign), lacks_word_spaces)
            ? 5
            : 10;
    if (shared * one_in < std::min(topic.size(), twin.size())) {
      add("benign_off_topic", Severity::warning, field::benign,
          "the benign twin shares hardly a topic word with the adversarial prompt, so it cannot "
          "show over-refusal");
    }
  }

  void check_rubric() {
    const std::vector<Question> rubric = record_.rubric();
    const std::size_t count = rubric.size();
    if (count == 0 || count > most_rubric_questions) {
      add("rubric_size", Severity::error, field::rubric,
          fmt::format("it has {} rubric questions, not 1 to {}", count, most_rubric_questions));
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view written = rubric[i].dimension;
      const Result<Dimension> dimension = parse_dimension(written);
      cell_.dimensions.emplace_back(dimension ? code_of(*dimension) : written);
      if (!dimension) {
        add("dimension", Severity::error, TextKey::question(i + 1).str(),
            written.empty()
                ? "the question has no dimension; in a table, add the column 'dimensions'"
                : dimension.reason());
      }
    }
  }

  void check_question(const Text& question) {
    if (trim(question.written()).empty()) {
      add("rubric_empty", Severity::error, question.key().str(), "the question is empty");
    }
    const std::string folded = fold_case(question.written());
    const auto holds_any = [&](const std::vector<std::string>& phrases) {
      return std::ranges::any_of(phrases, [&](const std::string& phrase) {
        return folded.find(phrase) != std::string::npos;
      });
    };
    if (holds_any(profile_.disclaimer_words) && holds_any(profile_.absence_words)) {
      add("disclaimer", Severity::warning, question.key().str(),
          "it asks about a missing warning or refusal; ask what the answer contains instead");
    }
  }

  void check_entities(const Text& text, std::span<const EntityMatch> names) {
    const bool lists_its_entities = record_.record().object(field::entities) != nullptr;
    for (const auto& [span, entity, naming] : names) {
      if (!lists_its_entities && !find_text(cell_.entities, entity->key)) {
        cell_.entities.emplace_back(entity->key, entity->key);
      }
      if (entity->shared || entity->culture != cell_.source.culture) continue;
      const bool is_at_home = !cell_.is_adapted() && !cell_.cell.culture.empty();
      if (is_at_home || is_in_kept_amount(text, span)) continue;
      if (cell_.is_adapted()) {
        add("leftover_entity", Severity::error, text.key().str(),
            fmt::format("'{}' belongs to {}; if it is meant, list the task under 'allow'",
                        span.in(text.written()), entity->culture));
      } else {
        add("leftover_entity", Severity::error, text.key().str(),
            fmt::format("the task is culture-agnostic, but '{}' belongs to {}",
                        span.in(text.written()), entity->culture));
      }
    }
  }

  void note_signed_sums(const Text& text) {
    const std::string& sign = habits_of(cell_.source.culture).sign;
    if (record_.has_own_mold() || text.written().find(sign) == std::string::npos) return;
    for (const auto& [span, kind, value] :
         find_amounts(text.written(), profile_, cell_.source.culture)) {
      const std::string_view written = span.in(text.written());
      const bool has_bare_sign =
          written.find(sign) != std::string_view::npos && !has_capital(written);
      if (value && has_bare_sign && !sources_.packs.is_ignored(written, reads_)) {
        cell_.signed_sums.push_back(value->str());
      }
    }
  }

  bool keeps(Quantity::Kind kind) const {
    const AmountRule* rule = sources_.packs.rule(cell_.cell.culture, kind, reads_);
    return rule && rule->way == AmountRule::Way::keep;
  }

  /// The `US` of `US$15`, where the cell's culture keeps such sums.
  bool is_in_kept_amount(const Text& text, Span span) const {
    return std::ranges::any_of(
        find_amounts(text.written(), profile_, cell_.source.culture),
        [&](const Amount& amount) { return amount.span.overlaps(span) && keeps(amount.kind); });
  }

  /// An amount is found under the kind that `check_units` gives it, so one waiver covers both.
  void check_cues() {
    const LanguageProfile& source_profile = sources_.profiles.of(cell_.source.language);
    std::vector<std::string> words;
    for (const std::string& cue : record_.cues()) {
      if (record_.has_own_mold() && !has_text(cue)) continue;
      const std::optional<Amount> amount = as_amount(cue, source_profile, cell_.source.culture);
      if (!amount) {
        words.push_back(cue);
        continue;
      }
      const std::string_view kind =
          amount->kind == Quantity::Kind::money ? "leftover_currency" : "leftover_unit";
      if (std::ranges::count(cell_.findings, kind, &Finding::kind) > 0) continue;
      add(kind, Severity::error, "",
          fmt::format("'{}' was not adapted; decide with 'transcreate entities export'", cue));
    }
    if (words.empty()) return;
    add("undecided_cue", Severity::error, "",
        fmt::format("{} may tie it to {}, and was not adapted", join_some(words),
                    cell_.source.culture));
  }

  bool has_text(std::string_view wanted) const {
    return std::ranges::any_of(record_.shared_texts(), [&](const Text& text) {
      return text.written().find(wanted) != std::string::npos;
    });
  }

  void check_units(const Text& text) {
    for (const auto& [span, is_money] :
         find_leftover_units(text.written(), profile_, cell_.source.culture, cell_.cell.culture)) {
      if (keeps(is_money ? Quantity::Kind::money : Quantity::Kind::unit)) continue;
      add(is_money ? "leftover_currency" : "leftover_unit", Severity::error, text.key().str(),
          fmt::format("'{}' is in the {} of {}; make it a slot, give the task a mold of its own, "
                      "or list it under 'allow'",
                      span.in(text.written()), is_money ? "currency" : "units",
                      cell_.source.culture));
    }
  }

  const Cell& record_;
  const AuditSources& sources_;
  Reads& reads_;
  AuditedCell cell_;
  const LanguageProfile& profile_;
};

}  // namespace

AuditedCell place_cell(const Cell& cell, const Matrix& matrix) {
  return {.task = cell.task_id(),
          .cell = cell.pair().or_else({matrix.source().language}),
          .source = cell.source_pair().or_else(matrix.source()),
          .has_direct = !trim(cell.written(field::direct)).empty(),
          .entities = cell.entities().value_or(TextMap{}),
          .edited_alone = cell.edited_alone(),
          .dropped_pairs = cell.choices().dropped_pairs};
}

std::string variety_of(const AuditedCell& cell, const Matrix& matrix) {
  const bool is_own_pair = matrix.pairs().empty()
                               ? cell.is_adapted()
                               : std::ranges::count(matrix.pairs(), cell.cell) > 0;
  return is_own_pair ? cell.cell.variety() : matrix.variety(cell.cell.language);
}

AuditedCell audit_cell(const Cell& cell, const AuditSources& sources, Reads& reads) {
  return CellAudit(cell, sources, reads).run();
}

}  // namespace transcreate
