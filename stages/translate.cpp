#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "cultures/packs.hpp"
#include "model/matrix.hpp"
#include "model/text_record.hpp"
#include "review/triage/choice_book.hpp"
#include "stages/table.hpp"
#include "text/language.hpp"
#include "translation/glossary.hpp"
#include "translation/translation.hpp"

namespace transcreate {
namespace {

enum class Punctuation : std::uint8_t { keep, mend };

class Translate final : public RecordStage {
 public:
  struct Options {
    Providers providers;
    std::vector<std::string> languages;
    MatrixOptions matrix;
    Files glossary;
    Setting style;
    TextMap patterns;
    SlotsAs slots = SlotsAs::tokens;
    Punctuation punctuation = Punctuation::keep;
    AskFor varieties = AskFor::major;
    Files profiles;

    void declare(OptionSet& options) {
      options.add("providers", providers, "Tried in order; with none, all is left for people")
          .able_to(Ability::translate);
      options.add("languages", languages, "The target languages, if not those of the pairs");
      matrix.declare(options);
      options.add("glossary", glossary, "TBX files or tables of terms, for chat models");
      options.add("register", style,
                  "The register wanted of chat models: a text, or one per language");
      declare_patterns(options, patterns);
      options.add("slots", slots, {"tokens", stand_ins_name},
                  "What an engine sees in place of a name's slot: ⟦1⟧, or an unrelated name");
      options.add("punctuation", punctuation, {"keep", "mend"},
                  "Whether to give an engine's text the marks of its language, such as ¿");
      options.add("varieties", varieties, {"major", "all"},
                  "The pairs' varieties that providers are asked for: those with another script "
                  "or written standard, or all");
      declare_profiles(options, profiles);
    }
  };

  Translate(const Options& options, Notices& notices)
      : options_(options),
        varieties_(options.matrix),
        glossary_(Glossary::shared(options.glossary.paths, notices)),
        personal_data_(options.patterns),
        profiles_(options.profiles.paths, notices),
        stand_ins_(profiles_, notices) {
    if (options.languages.empty() && varieties_.matrix().pairs().empty()) {
      throw OptionError("languages",
                        "translate has no target; set 'pairs', such as [ko-KR], or 'languages'");
    }
    for (const std::string& language : options.languages) {
      if (!is_language_tag(language)) {
        throw OptionError("languages",
                          fmt::format("'{}' is no language tag; write it like ko", language));
      }
    }
    if (!options.style.is_scalar()) {
      for (const Setting& entry : options.style.entries()) entry.text();
    }
    varieties_.mention_shared_languages(notices);
    if (options.varieties == AskFor::major) varieties_.mention_unasked(options.providers, notices);
    const std::vector<std::string> languages =
        languages_for(varieties_.matrix().source().language, {});
    for (const std::string& language : std::span(languages).subspan(1)) {
      glossary_->mention_unused(varieties_.of_target(language), notices);
    }
  }

  void process(Record record, RecordRun& run) const override {
    Result<TextRecord> task = TextRecord::read(std::move(record));
    if (!task) {
      run.reject(task.problem());
      return;
    }
    if (!choices_.apply(*task, varieties_.matrix(), run)) return;
    const std::string source = task->pair().or_else(varieties_.matrix().source()).language;
    warn_of_other_standard(varieties_.of_source(source, task->pair()), run);
    const Redactor redactor(personal_data_, *task);
    for (const std::string& language : languages_for(source, task->choices())) {
      translate(*task, redactor, source, varieties_.of_target(language), run);
    }
  }

  void take_decisions(std::span<const std::string> lines) override { choices_.take(lines); }
  std::vector<const LookupTable*> lookups() const override { return {choices_.table()}; }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::vector<std::string> parts;
    for (const Tally& tally : tallies) {
      parts.push_back(fmt::format("{} {}", tally.distinct, tally.label));
      report.figures.append(tally.label, tally.distinct);
    }
    if (!parts.empty()) report.notes.push_back("distinct texts: " + join(parts, ", "));
  }

 private:
  std::vector<std::string> languages_for(const std::string& source,
                                         const TaskChoices& choices) const {
    if (options_.languages.empty()) {
      return varieties_.matrix().without(choices.dropped_pairs).languages(source);
    }
    std::vector<std::string> languages{source};
    for (const std::string& language : options_.languages) {
      if (std::ranges::find(languages, language) == languages.end()) languages.push_back(language);
    }
    return languages;
  }

  /// A task is not translated into its own language, whatever variety a pair wants.
  void warn_of_other_standard(const Variety& own, RecordRun& run) const {
    const Variety& wanted = varieties_.of_target(own.language);
    if (wanted.tag == wanted.language ||
        written_standard(own.tag) == written_standard(wanted.tag)) {
      return;
    }
    run.warn(fmt::format("a task in {} keeps its wording for {}, since both have the language {}",
                         own.tag, wanted.tag, own.language));
  }

  std::string hints_for(std::string_view text, std::string_view from, const Variety& to) const {
    const Setting& style = options_.style;
    const std::string wanted =
        style.is_scalar() ? style.text() : style.text_or(to.tag, style.text_or(to.language));
    std::string hints = wanted.empty() ? "" : fmt::format("Register: {}\n", wanted);
    for (const auto& [source, target] : glossary_->terms_in(text, from, to)) {
      hints += fmt::format("Glossary: {} = {}\n", source, target);
    }
    return hints;
  }

  /// Emits or rejects the task in one language, unless an answer is still on its way.
  void translate(const TextRecord& task, const Redactor& redactor, std::string_view source,
                 const Variety& variety, RecordRun& run) const {
    const std::string_view to = variety.language;
    std::vector<TranslatedVersion> versions;
    bool is_waiting = false;
    std::optional<Problem> failure;
    for (const Text& text : task.texts()) {
      const std::string_view from = text.language().empty() ? source : text.language();
      TranslatedVersion& version = versions.emplace_back(
          TranslatedVersion{text.key(), text.written(), {text.written(), from}});
      if (from == to || leave_out_if_unused(task, to, version)) continue;
      // A glossary's term inside an address would give that part of it away.
      std::string hints = hints_for(redactor.blank(text.written()), from, variety);
      const StandIns* stand_ins = options_.slots == SlotsAs::stand_ins ? &stand_ins_ : nullptr;
      const TranslationJob job{.text = text,
                               .from = varieties_.of_source(from, task.pair()),
                               .to = variety,
                               .profiles = profiles_,
                               .redactor = redactor,
                               .slots = &task.slots(),
                               .hints = std::move(hints),
                               .stand_ins = stand_ins,
                               .ask_for = options_.varieties,
                               .mended = &mended_};
      Translation translation = translate_text(options_.providers, job, run);
      if (options_.punctuation == Punctuation::mend && translation.is_by_machine) {
        translation.text = mend_punctuation(profiles_.of(variety.tag).usage, translation.text);
      }
      if (translation.status == Translation::Status::waiting) {
        is_waiting = true;
      } else if (translation.status == Translation::Status::failed && !fails_alone(text)) {
        failure = Problem{fmt::format("{} was not translated into {}: {}", text.key().str(), to,
                                      translation.reason),
                          text.mold() ? Cause::provider_failed : Cause::bad_slot};
      } else {
        version.note = take_note(translation, text, to, run);
        version.written = std::move(translation.text);
      }
    }
    if (is_waiting) return;
    if (failure) {
      run.reject(*failure);
    } else {
      run.emit(task.translated(source, to, versions, options_.slots));
    }
  }

  /// The own mold stays as an empty text, since it shows that the task is culture-specific.
  bool leave_out_if_unused(const TextRecord& task, std::string_view to,
                           TranslatedVersion& version) const {
    const Matrix& matrix = varieties_.matrix();
    const Pair source = task.pair().or_else(matrix.source());
    if (!matrix.leaves_out(version.key.culture(), to, source)) return false;
    version.written.clear();
    version.note.gap = {false, "no cell in this language uses it"};
    return true;
  }

  /// Whether the language's other cultures can do without the text.
  bool fails_alone(const Text& text) const {
    return varieties_.matrix().is_per_pair() && text.key().role() == TextKey::Role::own_mold;
  }

  static TranslationNote take_note(const Translation& translation, const Text& text,
                                   std::string_view to, RecordRun& run) {
    TranslationNote note{.faults = translation.faults, .is_by_machine = translation.is_by_machine};
    if (translation.status != Translation::Status::done) {
      const bool is_refusal = translation.status == Translation::Status::refused;
      note.gap = {is_refusal, translation.reason};
      run.count_distinct(fmt::format("{} {}", to, is_refusal ? "refused" : "untranslated"),
                         text.written(), "");
      run.warn(fmt::format("a text waits for a person to translate it into {}: {}", to,
                           translation.reason));
    } else if (!translation.provider.empty()) {
      note.provider = translation.provider;
      run.count_distinct(fmt::format("{} by {}", to, translation.provider), text.written(), "");
    }
    if (!note.faults.empty()) run.warn(fmt::format("flagged in {}: {}", to, note.faults.front()));
    return note;
  }

  Options options_;
  Varieties varieties_;
  review::ChoiceBook choices_;
  std::shared_ptr<const Glossary> glossary_;
  PersonalData personal_data_;
  LanguageProfiles profiles_;
  StandIns stand_ins_;
  mutable MendedMolds mended_;
};

}  // namespace

StageType translate_stage() {
  StageType type = stage_type<Translate>(
      "translate", 6, "Translates each mold once per language, with its slots protected");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
