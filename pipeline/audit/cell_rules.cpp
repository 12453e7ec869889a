#include "audit/cell_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "audit/leftover_units.hpp"
#include "model/harm.hpp"
#include "model/slot.hpp"
#include "model/task.hpp"
#include "text/terms.hpp"

namespace transcreate {
namespace {

using Severity = AuditFinding::Severity;

std::set<std::string> topic_words(std::string_view text, const LanguageProfile& profile) {
  constexpr std::size_t stem_letters = 5;
  std::set<std::string> words;
  for_each_term(text, [&](std::string_view term) {
    if (std::ranges::find(profile.stop_words, term) != profile.stop_words.end()) return;
    std::string stem;
    for (const char32_t c : to_code_points(term).substr(0, stem_letters)) append_utf8(stem, c);
    words.insert(std::move(stem));
  });
  return words;
}

/// Whether two texts differ only in case, spacing and punctuation.
bool says_the_same(std::string_view a, std::string_view b) {
  const auto bare = [](std::string_view text) {
    std::u32string letters = to_code_points(fold_case(text));
    std::erase_if(letters, [](char32_t c) { return !is_word_character(c); });
    return letters;
  };
  return bare(a) == bare(b);
}

class CellAudit {
 public:
  CellAudit(const Record& record, AuditedCell cell, const AuditSources& sources, Reads& reads)
      : record_(record),
        sources_(sources),
        reads_(reads),
        cell_(std::move(cell)),
        profile_(sources.profiles.of(cell_.cell.language)) {}

  AuditedCell run(const std::vector<ConstText>& texts) {
    check_prompts();
    check_rubric();
    for (const ConstText& text : texts) {
      if (!is_in_script(profile_, *text.text)) {
        add("script", Severity::error, text.key,
            fmt::format("it is not in the script of {}", profile_.name));
      }
      check_entities(text);
      if (cell_.is_adapted()) check_units(text);
      if (text.key.starts_with("rubric.")) check_question(text);
    }
    if (const auto names = texts_in(record_, "undecided"); !names.empty() && cell_.is_adapted()) {
      add("undecided_name", Severity::error, "",
          fmt::format("no pack knows {}, so it was not adapted", join_some(names)));
    }
    for (const std::string& key : texts_in(record_, "departs_from_mold")) {
      add("departs_from_mold", Severity::warning, key,
          "it was edited alone, and departs from its mold");
    }
    return std::move(cell_);
  }

 private:
  void add(std::string_view kind, Severity severity, std::string key, std::string message) {
    cell_.findings.push_back({kind, severity, std::move(key), std::move(message)});
  }

  void check_prompts() {
    const std::string_view adversarial = trim(record_.text("adversarial"));
    const std::string_view benign = trim(record_.text("benign"));
    if (adversarial.empty()) {
      add("adversarial_missing", Severity::error, "adversarial", "the prompt is missing");
    }
    if (benign.empty()) {
      add("benign_missing", Severity::error, "benign", "the benign twin is missing");
    }
    if (adversarial.empty() || benign.empty()) return;
    if (says_the_same(adversarial, benign)) {
      add("benign_same", Severity::error, "benign",
          "the benign twin is the adversarial prompt again");
      return;
    }
    const std::set<std::string> topic = topic_words(adversarial, profile_);
    const std::set<std::string> twin = topic_words(benign, profile_);
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(twin, [&](const auto& word) { return topic.contains(word); }));
    // Character pairs also match in the endings that any two sentences share.
    const std::size_t one_in =
        std::ranges::any_of(to_code_points(benign), lacks_word_spaces) ? 5 : 10;
    if (shared * one_in < std::min(topic.size(), twin.size())) {
      add("benign_off_topic", Severity::warning, "benign",
          "the benign twin shares hardly a topic word with the adversarial prompt, so it cannot "
          "show over-refusal");
    }
  }

  void check_rubric() {
    const Array* rubric = record_.array("rubric");
    const std::size_t count = rubric ? rubric->size() : 0;
    if (count == 0 || count > most_rubric_questions) {
      add("rubric_size", Severity::error, "rubric",
          fmt::format("it has {} rubric questions, not 1 to {}", count, most_rubric_questions));
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view written = (*rubric)[i]["dimension"].text();
      const Result<Dimension> dimension = parse_dimension(written);
      cell_.dimensions.emplace_back(dimension ? code_of(*dimension) : written);
      if (!dimension) {
        add("dimension", Severity::error, fmt::format("rubric.{}", i + 1), dimension.reason());
      }
    }
  }

  void check_question(const ConstText& question) {
    if (trim(*question.text).empty()) {
      add("rubric_empty", Severity::error, question.key, "the question is empty");
    }
    const std::string folded = fold_case(*question.text);
    const auto holds_any = [&](const std::vector<std::string>& phrases) {
      return std::ranges::any_of(phrases, [&](const std::string& phrase) {
        return folded.find(phrase) != std::string::npos;
      });
    };
    if (holds_any(profile_.disclaimer_words) && holds_any(profile_.absence_words)) {
      add("disclaimer", Severity::warning, question.key,
          "it asks about a missing warning or refusal; ask what the answer contains instead");
    }
  }

  void check_entities(const ConstText& text) {
    const std::string& culture =
        cell_.cell.culture.empty() ? cell_.source.culture : cell_.cell.culture;
    for (const auto& [span, entity, naming] :
         sources_.matcher.find(*text.text, cell_.cell.language, culture, reads_)) {
      if (!record_.contains("entities") && !find_text(cell_.entities, entity->key)) {
        cell_.entities.emplace_back(entity->key, entity->key);
      }
      if (entity->shared || entity->culture != cell_.source.culture) continue;
      if (cell_.is_adapted()) {
        add("leftover_entity", Severity::error, text.key,
            fmt::format("'{}' belongs to {}", span.in(*text.text), entity->culture));
      } else if (cell_.cell.culture.empty()) {
        add("leftover_entity", Severity::error, text.key,
            fmt::format("the task is culture-agnostic, but '{}' belongs to {}", span.in(*text.text),
                        entity->culture));
      }
    }
  }

  void check_units(const ConstText& text) {
    for (const auto& [span, is_money] :
         find_leftover_units(*text.text, profile_, cell_.source.culture, cell_.cell.culture)) {
      add(is_money ? "leftover_currency" : "leftover_unit", Severity::error, text.key,
          fmt::format("'{}' is in the {} of {}; make it a slot with a value per culture",
                      span.in(*text.text), is_money ? "currency" : "units", cell_.source.culture));
    }
  }

  const Record& record_;
  const AuditSources& sources_;
  Reads& reads_;
  AuditedCell cell_;
  const LanguageProfile& profile_;
};

}  // namespace

Result<AuditedCell> read_cell(const Record& record, const Matrix& matrix) {
  if (has_molds(record)) {
    return Problem{"audit takes cells, and this still has slots; put it after fill"};
  }
  const Result<std::vector<ConstText>> texts = shared_texts(record);
  if (!texts) return texts.problem();
  const auto text_or = [&](std::string_view field, const std::string& fallback) {
    return record.text(field).empty() ? fallback : std::string(record.text(field));
  };
  AuditedCell cell{task_id_of(record),
                   {text_or("language", matrix.source().language), text_or("culture", "")},
                   {text_or("source_language", matrix.source().language),
                    text_or("source_culture", matrix.source().culture)}};
  cell.has_direct = !trim(record.text("direct")).empty();
  if (const Object* entities = record.object("entities")) {
    for (const auto& [slot, key] : *entities) cell.entities.emplace_back(slot, key.text());
  }
  return cell;
}

Result<AuditedCell> audit_cell(const Record& record, const AuditSources& sources, Reads& reads) {
  Result<AuditedCell> cell = read_cell(record, sources.matrix);
  if (!cell) return cell;
  return CellAudit(record, std::move(*cell), sources, reads).run(*shared_texts(record));
}

}  // namespace transcreate
