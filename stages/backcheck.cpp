#include <fmt/core.h>

#include <algorithm>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "cultures/packs.hpp"
#include "model/mold.hpp"
#include "model/task_state.hpp"
#include "stages/table.hpp"
#include "translation/checks/check.hpp"
#include "translation/checks/entailment.hpp"
#include "translation/checks/models.hpp"
#include "translation/checks/task_check.hpp"
#include "translation/translation.hpp"

namespace transcreate {
namespace {

/// Followed by the provider's name.
constexpr std::string_view same_engine_label = "round trip through ";

/// The texts of a flat `{source, source_language, target?, target_language?, back?}` record.
Result<TranslatedText> read_flat(const Record& record) {
  for (const char* field : {"source", "source_language", "target", "target_language", "back"}) {
    const Value* value = record.find(field);
    if (value && !value->is_null() && !value->if_text()) {
      return Problem{fmt::format("'{}' must be text", field), Cause::bad_field};
    }
  }
  const auto optional_text = [&](std::string_view field) -> std::optional<std::string_view> {
    const Value* value = record.find(field);
    if (!value || value->is_null()) return std::nullopt;
    return value->text();
  };
  if (!optional_text("source")) {
    return Problem{"there is no 'source' to check against; give one, or run translate first",
                   Cause::no_text};
  }
  return TranslatedText{record.text("source"), record.text("source_language"),
                        optional_text("target"), record.text("target_language"),
                        optional_text("back")};
}

bool has_slots(const TranslatedText& text) {
  const Result<Mold> mold = Mold::parse(text.target.value_or(""));
  return mold && !mold->uses().empty();
}

/// Parted by bytes that UTF-8 never has.
std::string key_of(const TranslatedText& text) {
  constexpr std::string_view absent = "\xFE";
  std::string key;
  for (const std::string_view part :
       {text.source, text.source_language, text.target.value_or(absent), text.target_language,
        text.back.value_or(absent), text.source_variety, text.target_variety}) {
    key.append(part) += '\xFF';
  }
  return key;
}

class Backcheck final : public RecordStage {
 public:
  struct Options {
    Providers providers;
    Providers entailment;
    Providers embeddings;
    Providers judge;
    ReplyForm reply = ReplyForm::words;
    Files profiles;
    double min_chrf = default_min_chrf;
    double min_meaning = default_min_meaning;
    double max_doubt = default_max_doubt;
    std::vector<std::string> ignore;
    TextMap patterns;
    MatrixOptions matrix;

    void declare(OptionSet& options) {
      options.add("providers", providers, "Translate back; tried in order")
          .able_to(Ability::translate);
      options
          .add("entailment", entailment,
               "A provider that scores entailment both ways, and pairs words")
          .able_to(Ability::entail);
      options.add("embeddings", embeddings, "A provider that scores meaning across languages")
          .able_to(Ability::embed);
      options.add("judge", judge, "A chat provider that judges each translation")
          .able_to(Ability::chat);
      declare_reply_form(options, reply);
      declare_profiles(options, profiles);
      options
          .add("min_chrf", min_chrf,
               "A back-translation with a lower chrF (0 to 100) is flagged as unrelated; the limit "
               "is scaled down for Chinese, Japanese and Korean sources")
          .at_least(0)
          .at_most(100);
      options
          .add("min_meaning", min_meaning,
               "The least cosine of a source and its translation; the default suits the default "
               "local model, and other models have other scales")
          .at_least(-1)
          .at_most(1);
      options.add("max_doubt", max_doubt, "Entailment flags a sentence that has more doubt")
          .at_least(0)
          .at_most(1);
      options.add("ignore", ignore, "Kinds of finding to leave out");
      declare_patterns(options, patterns);
      matrix.declare(options);
    }
  };

  Backcheck(Options options, Notices& notices)
      : options_(std::move(options)),
        varieties_(options_.matrix),
        profiles_(options_.profiles.paths, notices),
        personal_data_(options_.patterns),
        stand_ins_(profiles_, notices) {
    if (options_.entailment.size() > 1) throw OptionError("entailment", "name one provider");
    if (options_.embeddings.size() > 1) throw OptionError("embeddings", "name one provider");
    if (options_.judge.size() > 1) throw OptionError("judge", "name one provider");
    const std::vector<std::string_view> kinds(finding_kind_names.begin(), finding_kind_names.end());
    for (const std::string& kind : options_.ignore) {
      if (std::ranges::count(kinds, kind) > 0) continue;
      throw OptionError("ignore", fmt::format("unknown kind '{}'; {}", kind, suggest(kind, kinds)));
    }
  }

  void process(Record record, RecordRun& run) const override {
    const std::optional<Problem> problem = record.contains(field::source_texts)
                                               ? process_task(std::move(record), run)
                                               : process_flat(record, run);
    if (problem) run.reject(*problem);
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::vector<std::string> verdicts;
    std::vector<std::string> kinds;
    std::vector<std::string> engines;
    std::size_t same_engine = 0;
    for (const Tally& tally : tallies) {
      if (tally.label.starts_with(same_engine_label)) {
        engines.push_back(tally.label.substr(same_engine_label.size()));
        same_engine += tally.distinct;
        continue;
      }
      const bool is_kind = std::ranges::count(finding_kind_names, tally.label) > 0;
      (is_kind ? kinds : verdicts).push_back(fmt::format("{} {}", tally.count, tally.label));
      report.figures.set(tally.label, tally.count);
    }
    if (!verdicts.empty()) report.notes.push_back("verdicts: " + join(verdicts, ", "));
    if (!kinds.empty()) report.notes.push_back("findings: " + join(kinds, ", "));
    if (same_engine == 0) return;
    report.figures.set("same_engine", same_engine);
    report.notes.push_back(fmt::format(
        "{} went back through the engine that translated ({}), which proves little, since an "
        "engine undoes its own mistakes; give backcheck another provider, or have people read them "
        "under review's policy 'machine'",
        counted(same_engine, "text"), join(engines, ", ")));
  }

 private:
  std::optional<Problem> process_task(Record record, RecordRun& run) const {
    Result<TextRecord> task = TextRecord::read(std::move(record));
    if (!task) return task.problem();
    std::vector<TaskText> texts = translated_texts(*task);
    const Matrix& matrix = varieties_.matrix();
    std::erase_if(texts, [&](const TaskText& text) {
      return matrix.leaves_out(TextKey::parse(text.key).culture(), task->pair().language,
                               origin_pair(*task, matrix));
    });
    if (texts.empty()) {
      run.emit(task->record());
    } else if (check_all(texts, Redactor(personal_data_, *task), &*task, run)) {
      const Inspection check = inspection_of(texts);
      run.emit(std::move(*task).with_check(check));
    }
    return std::nullopt;
  }

  std::optional<Problem> process_flat(Record& record, RecordRun& run) const {
    const Result<TranslatedText> text = read_flat(record);
    if (!text) return text.problem();
    TaskText item{.text = *text};
    std::optional<Text> target;
    if (text->target && !options_.providers.empty()) {
      item.target =
          &target.emplace(TextKey::prompt("target"), std::string(*text->target), has_slots(*text));
    }
    if (!check_all({&item, 1}, Redactor(personal_data_, text->source), nullptr, run))
      return std::nullopt;
    record.set(field::check, to_object(item.check, item.all()));
    if (item.back) record.set("back", std::move(*item.back));
    run.emit(record);
    return std::nullopt;
  }

  /// False while a provider's answer is on its way.
  bool check_all(std::span<TaskText> texts, const Redactor& redactor, const TextRecord* task,
                 RecordRun& run) const {
    bool is_ready = true;
    for (TaskText& item : texts) {
      item.text.source_variety = source_variety(item, task).tag;
      item.text.target_variety = varieties_.of_target(item.text.target_language).tag;
      if (!translate_back(item, redactor, task, run)) is_ready = false;
      if (!ask_models(item, redactor, run)) is_ready = false;
      if (!compare_sentences(item, redactor, task, run)) is_ready = false;
    }
    if (!is_ready) return false;
    for (TaskText& item : texts) {
      if (item.text.target || item.text.back) apply_rules(item);
      tally(item.check, run);
    }
    run.count(name_of(verdict_of(texts)));
    return true;
  }

  const Variety& source_variety(const TaskText& item, const TextRecord* task) const {
    return varieties_.of_source(item.text.source_language, task ? task->source_pair() : Pair{});
  }

  bool translate_back(TaskText& item, const Redactor& redactor, const TextRecord* task,
                      RecordRun& run) const {
    const TranslatedText& text = item.text;
    if (options_.providers.empty() || !item.target || text.back) return true;
    if (text.source_language.empty() || text.target_language.empty()) {
      item.check.obstacles.emplace_back("a back-translation needs the languages of both texts");
      return true;
    }
    // Any region's wording will do for comparing, but not another script.
    const Variety& source = source_variety(item, task);
    const Variety plain(source.language, source.language);
    TranslationJob job{*item.target, varieties_.of_target(text.target_language),
                       source.is_major ? source : plain, profiles_, redactor};
    job.is_for_release = false;
    job.mended = &mended_;
    if (task) job.slots = &task->slots();
    if (task && task->slots_sent_as() == SlotsAs::stand_ins) job.stand_ins = &stand_ins_;
    Translation back = translate_text(options_.providers, job, run);
    if (back.status == Translation::Status::waiting) return false;
    if (back.status == Translation::Status::done) {
      if (task && back.is_by_machine &&
          task->translation_of(item.target->key()).provider == back.provider) {
        run.count_distinct(std::string(same_engine_label) + back.provider, item.target->written(),
                           "");
      }
      item.back = std::move(back.text);
      item.back_by = std::move(back.provider);
    } else {
      item.check.obstacles.push_back("no back-translation: " + back.reason);
    }
    return true;
  }

  bool ask_models(TaskText& item, const Redactor& redactor, RecordRun& run) const {
    const TranslatedText& text = item.text;
    if (trim(text.target.value_or("")).empty() || trim(text.source).empty()) return true;
    bool is_ready = true;
    for (const NamedProvider& model : options_.embeddings) {
      if (!check_meaning(model, options_.min_meaning, text, redactor, run, item.check))
        is_ready = false;
    }
    for (const NamedProvider& model : options_.judge) {
      if (!ask_judge(model, options_.reply, profiles_, text, redactor, run, item.check))
        is_ready = false;
    }
    return is_ready;
  }

  bool compare_sentences(TaskText& item, const Redactor& redactor, const TextRecord* task,
                         RecordRun& run) const {
    static const Slots no_slots;
    if (options_.entailment.empty()) return true;
    const EntailmentJob job{options_.entailment.front(), options_.max_doubt, stand_ins_,
                            task ? task->slots() : no_slots, redactor};
    return check_entailment(job, item.text, run, item.check);
  }

  void apply_rules(TaskText& item) const {
    const TranslatedText text = item.all();
    const auto check = [&] { return check_translation(profiles_, text, options_.min_chrf); };
    const bool is_mold = item.target != nullptr && item.target->is_mold();
    item.check.add(is_mold ? checked_molds_.get(key_of(text), check) : check());
    std::erase_if(item.check.findings, [&](const TextFinding& finding) {
      return std::ranges::count(options_.ignore, name_of(finding.kind)) > 0;
    });
    item.check.drop_repeats();
  }

  static void tally(const TextCheck& found, RecordRun& run) {
    for (const TextFinding& finding : found.findings) run.count(name_of(finding.kind));
    for (const std::string& obstacle : found.obstacles) {
      run.warn("a text is unchecked: " + obstacle);
    }
    for (const SkippedCheck& skipped : found.skipped) {
      run.warn(fmt::format("skipped for '{}', which has no profile for it: {}", skipped.language,
                           skipped.check));
    }
  }

  Options options_;
  Varieties varieties_;
  LanguageProfiles profiles_;
  PersonalData personal_data_;
  StandIns stand_ins_;
  mutable MendedMolds mended_;
  mutable Memo<TextCheck> checked_molds_;  // Thousands of tasks can share one mold.
};

}  // namespace

StageType backcheck_stage() {
  return stage_type<Backcheck>("backcheck", 7, "Finds the translations that changed the meaning");
}

}  // namespace transcreate
