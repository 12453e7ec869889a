#include "audit/wording_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "audit/leftover_details.hpp"
#include "core/strings.hpp"
#include "language/word_edges.hpp"
#include "masking/amounts.hpp"
#include "text/han.hpp"

namespace transcreate {
namespace {

bool has_phrase(std::string_view text, std::string_view phrase, const LanguageProfiles& profiles) {
  // Where words run together, a profile lists only what is wrong inside a longer word too.
  if (lacks_word_spaces(code_point_at(phrase, 0)))
    return text.find(phrase) != std::string_view::npos;
  for (std::size_t at = text.find(phrase); at != std::string_view::npos && !phrase.empty();
       at = text.find(phrase, at + 1)) {
    if (can_start_name(text, at, profiles) && can_end_name(text, at + phrase.size(), profiles))
      return true;
  }
  return false;
}

class WordingAudit {
 public:
  WordingAudit(const Cell& record, const AuditSources& sources, Reads& reads, AuditedCell& cell)
      : record_(record),
        sources_(sources),
        reads_(reads),
        cell_(cell),
        variety_(variety_of(cell, sources.matrix)),
        profile_(sources.profiles.of(variety_)),
        is_translated_(cell.cell.language != cell.source.language) {}

  void run(std::vector<std::vector<EntityMatch>> names) {
    const std::string& culture =
        cell_.cell.culture.empty() ? cell_.source.culture : cell_.cell.culture;
    const std::vector<std::string> filled = filled_names(culture);
    for (auto own = names.begin(); const Text& written : record_.shared_texts()) {
      const NamedText text{written.key().str(), written.written(), profile_, std::move(*own++),
                           cell_.is_adapted() ? culture : std::string_view()};
      std::ranges::move(find_broken_joins(text, sources_.atlas), std::back_inserter(cell_.joins));
      std::ranges::move(find_glued_names(text, filled, sources_.profiles),
                        std::back_inserter(cell_.joins));
      if (is_translated_ || cell_.is_adapted()) check_characters_of_names(text);
      if (!is_approved(text.key)) {
        if (is_translated_) check_punctuation(text);
        if (is_translated_ || cell_.is_adapted()) check_words(text);
      }
      // The other languages' cells have the same details, and an own mold was written for its
      // place.
      if (cell_.is_adapted() && !is_translated_ && !record_.has_own_mold()) check_details(text);
    }
    if (is_translated_ || cell_.is_adapted()) check_guesses();
  }

 private:
  void add(std::string_view kind, Severity severity, std::string_view key, std::string message) {
    cell_.findings.push_back({std::string(kind), severity, std::string(key), std::move(message)});
  }

  std::vector<std::string> filled_names(std::string_view culture) const {
    std::vector<std::string> names;
    for (const auto& [slot, key] : cell_.entities) {
      const Entity* entity = sources_.packs.find(culture, key, reads_);
      const Naming* naming = entity ? entity->naming(variety_) : nullptr;
      if (naming) names.push_back(naming->names.front());
    }
    return names;
  }

  /// Whoever approved a mold has seen its words and marks, though not its joins.
  bool is_approved(std::string_view key) const {
    return record_.review() && record_.review()->status_of(key) == ReviewStatus::approved;
  }

  void check_characters_of_names(const NamedText& text) {
    for (const EntityMatch& name : text.names) {
      if (!is_in_other_han(variety_, name.span.in(text.text))) continue;
      add("script", Severity::error, text.key,
          fmt::format("'{}' is not in the characters of {}; mend it in the {} pack",
                      name.span.in(text.text), variety_, name.entity->culture));
    }
  }

  void check_punctuation(const NamedText& text) {
    const std::vector<PunctuationMend> mends = find_punctuation_mends(profile_.usage, text.text);
    if (mends.empty()) return;
    const PunctuationMend& first = mends.front();
    const std::string wanted =
        is_space(code_point_at(first.mark, 0)) ? "a space" : fmt::format("'{}'", first.mark);
    add("punctuation", cell_.weigh_doubt(text.key), text.key,
        fmt::format("{} needs {} in '{}'; edit the mold, or set 'punctuation: mend' in translate",
                    profile_.name, wanted, in_context(text.text, first.span)));
  }

  void check_words(const NamedText& text) {
    if (profile_.usage.avoided.empty()) return;
    std::string words(text.text);
    for (const EntityMatch& name : text.names) {
      words.replace(name.span.begin, name.span.size(), name.span.size(), ' ');
    }
    words = fold_case(words);
    for (const auto& [instead, avoided] : profile_.usage.avoided) {
      const auto found = std::ranges::find_if(avoided, [&](const std::string& word) {
        return has_phrase(words, word, sources_.profiles);
      });
      if (found == avoided.end()) continue;
      add("avoided_word", cell_.weigh_doubt(text.key), text.key,
          fmt::format("{} avoids '{}'; write {}", profile_.name, *found, instead));
    }
  }

  void check_details(const NamedText& text) {
    std::vector<std::string> details;
    // A template was written to be filled for any culture, and its years come from cases.
    const bool is_from_template = record_.record().contains(field::template_id);
    for (const Span& span : is_from_template ? std::vector<Span>() : find_leftover_details(text)) {
      const std::string_view detail = span.in(text.text);
      const bool is_new = std::ranges::count(details, detail) == 0;
      if (is_new && !sources_.packs.is_ignored(detail, reads_)) details.emplace_back(detail);
    }
    std::ranges::move(unlisted_cues(text), std::back_inserter(details));
    if (details.empty()) return;
    add("leftover_detail", cell_.weigh_doubt(text.key), text.key,
        fmt::format("with a name swapped, '{}' may not hold for {}", join(details, "', '"),
                    cell_.cell.culture));
  }

  /// Masking lists a task's cues, but not every cell comes from there.
  std::vector<std::string> unlisted_cues(const NamedText& text) const {
    if (!record_.cues().empty() || !text.has_swapped_name()) return {};
    const Passage passage{text.text, cell_.cell.language, cell_.source.culture,
                          Passage::Of::filled};
    std::vector<std::string> cues = sources_.scanner.scan(passage, reads_).cues;
    std::erase_if(cues, [&](const std::string& cue) {
      const auto is_in_name = [&](const EntityMatch& name) {
        return name.span.in(text.text).find(cue) != std::string_view::npos;
      };
      return std::ranges::any_of(text.names, is_in_name) ||
             !find_amounts(cue, profile_, cell_.source.culture).empty();
    });
    return cues;
  }

  void check_guesses() {
    const bool was_edited = !cell_.edited_alone.empty();
    for (const std::string& guess : record_.guesses()) {
      add("guess", was_edited ? Severity::warning : Severity::error, "", guess);
    }
  }

  const Cell& record_;
  const AuditSources& sources_;
  Reads& reads_;
  AuditedCell& cell_;
  std::string variety_;
  const LanguageProfile& profile_;
  bool is_translated_;
};

}  // namespace

void audit_wording(const Cell& cell, std::vector<std::vector<EntityMatch>> names,
                   const AuditSources& sources, Reads& reads, AuditedCell& found) {
  WordingAudit(cell, sources, reads, found).run(std::move(names));
}

}  // namespace transcreate
