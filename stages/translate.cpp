#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/matrix.hpp"
#include "model/task.hpp"
#include "stages/table.hpp"
#include "text/language.hpp"
#include "translation/glossary.hpp"
#include "translation/translation.hpp"

namespace transcreate {
namespace {

/// What `translate` writes beside the texts of one language, each by text key.
struct Account {
  Object source_texts;
  Object source_languages;
  Object providers;
  Object faults;
  Object missing;
  bool waiting = false;
  std::string failure;

  void write_to(Record& record) {
    record.set("source_texts", std::move(source_texts));
    if (!source_languages.empty()) record.set("source_languages", std::move(source_languages));
    Object translation;
    if (!providers.empty()) translation.append("by", std::move(providers));
    if (!faults.empty()) translation.append("faults", std::move(faults));
    if (!missing.empty()) translation.append("missing", std::move(missing));
    record.erase("translation");
    if (!translation.empty()) record.append("translation", std::move(translation));
  }
};

/// Own molds and literals that stated a language are now in the record's.
void restate_languages(Record& record, const std::string& language) {
  for (const std::string_view field : {"molds", "slots"}) {
    Value* group = record.find(field);
    if (!group || !group->if_object()) continue;
    for (auto& [name, member] : *group->if_object()) {
      if (!member["language"].is_null() && member["entity"].is_null()) {
        member.if_object()->set("language", language);
      }
    }
  }
}

class Translate final : public RecordStage {
 public:
  struct Options {
    Providers providers;
    std::vector<std::string> languages;
    MatrixOptions matrix;
    Files glossary;
    Setting style;

    void declare(OptionSet& options) {
      options.add("providers", providers, "Tried in order; with none, all is left for people")
          .able_to(Ability::translate);
      options.add("languages", languages, "The target languages, if not those of the pairs");
      matrix.declare(options);
      options.add("glossary", glossary, "Tables of terms, a column per language, for chat models");
      options.add("register", style,
                  "The register wanted of chat models: a text, or one per language");
    }
  };

  Translate(const Options& options, Notices& notices)
      : options_(options), matrix_(options.matrix), glossary_(options.glossary.paths, notices) {
    if (options.languages.empty() && matrix_.pairs().empty()) {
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
  }

  void process(Record record, RecordRun& run) const override {
    const Result<Slots> slots = read_slots(record);
    const auto texts = all_texts(record);
    if (!slots || !texts) {
      run.reject(slots ? texts.reason() : slots.reason());
      return;
    }
    const std::string source(record.text("language").empty() ? matrix_.source().language
                                                             : record.text("language"));
    for (const std::string& language : languages_for(source)) {
      Record task = relabelled(record, source, language);
      Account account = translate(task, *slots, run);
      if (account.waiting) continue;
      if (!account.failure.empty()) {
        run.reject(account.failure);
        continue;
      }
      account.write_to(task);
      run.emit(task);
    }
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::vector<std::string> parts;
    for (const Tally& tally : tallies) {
      parts.push_back(fmt::format("{} {}", tally.distinct, tally.label));
      report.figures.append(tally.label, tally.distinct);
    }
    if (!parts.empty()) report.notes.push_back("distinct texts: " + join(parts, ", "));
  }

 private:
  std::vector<std::string> languages_for(const std::string& source) const {
    if (options_.languages.empty()) return matrix_.languages(source);
    std::vector<std::string> languages{source};
    for (const std::string& language : options_.languages) {
      if (std::ranges::find(languages, language) == languages.end()) languages.push_back(language);
    }
    return languages;
  }

  static Record relabelled(const Record& record, const std::string& source,
                           const std::string& language) {
    const std::string id = task_id_of(record);
    Record task;
    if (!id.empty()) task = {{"id", fmt::format("{}/{}", id, language)}, {"task", id}};
    for (const auto& [name, value] : record) {
      if (name != "id" && name != "task") task.append(name, value);
    }
    task.set("language", language);
    task.set("source_language", source);
    return task;
  }

  std::string hints_for(std::string_view text, std::string_view from, std::string_view to) const {
    const Setting& style = options_.style;
    const std::string wanted = style.is_scalar() ? style.text() : style.text_or(to);
    std::string hints = wanted.empty() ? "" : fmt::format("Register: {}\n", wanted);
    for (const auto& [source, target] : glossary_.terms_in(text, from, to)) {
      hints += fmt::format("Glossary: {} = {}\n", source, target);
    }
    return hints;
  }

  Account translate(Record& task, const Slots& slots, RecordRun& run) const {
    const std::string to(task.text("language"));
    const std::string_view source = task.text("source_language");
    Account account;
    const Result<std::vector<Text>> texts = all_texts(task);
    for (const Text& text : *texts) {
      const std::string_view from = text.language.empty() ? source : text.language;
      account.source_texts.append(text.key, *text.text);
      if (from != source) account.source_languages.append(text.key, from);
      if (from == to) continue;
      const bool is_mold = has_molds(task) && text.role != Text::Role::literal;
      Translation translation = translate_text(
          options_.providers,
          {*text.text, is_mold, from, to, &slots, hints_for(*text.text, from, to)}, run);
      note(translation, text, to, account, run);
      *text.text = std::move(translation.text);
    }
    restate_languages(task, to);
    return account;
  }

  static void note(const Translation& translation, const Text& text, std::string_view to,
                   Account& account, RecordRun& run) {
    if (translation.status == Translation::Status::waiting) {
      account.waiting = true;
    } else if (translation.status == Translation::Status::failed) {
      account.failure =
          fmt::format("{} was not translated into {}: {}", text.key, to, translation.reason);
    } else if (translation.status != Translation::Status::done) {
      const std::string_view status =
          translation.status == Translation::Status::refused ? "refused" : "untranslated";
      account.missing.append(text.key, Object{{"status", status}, {"reason", translation.reason}});
      run.count_distinct(fmt::format("{} {}", to, status), *text.text, "");
      run.warn(fmt::format("a text waits for a person to translate it into {}: {}", to,
                           translation.reason));
    } else if (!translation.provider.empty()) {
      account.providers.append(text.key, translation.provider);
      run.count_distinct(fmt::format("{} by {}", to, translation.provider), *text.text, "");
    }
    if (translation.faults.empty()) return;
    account.faults.append(text.key, to_array(translation.faults));
    run.warn(fmt::format("flagged in {}: {}", to, translation.faults.front()));
  }

  Options options_;
  Matrix matrix_;
  Glossary glossary_;
};

}  // namespace

StageType translate_stage() {
  return stage_type<Translate>("translate", 1,
                               "Translates each mold once per language, with its slots protected");
}

}  // namespace transcreate
