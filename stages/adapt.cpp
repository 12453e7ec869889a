#include <fmt/core.h>

#include <algorithm>

#include "cultures/cell_filler.hpp"
#include "model/text_record.hpp"
#include "stages/table.hpp"
#include "text/script.hpp"
#include "translation/redactor.hpp"
#include "translation/slot_tokens.hpp"
#include "translation/varieties.hpp"

namespace transcreate {
namespace {

/// A slot whose entity the target culture has nothing for.
struct Gap {
  std::string slot;
  std::string description;
};

std::string instructions_for(const ProtectedMold& mold, const std::vector<Gap>& gaps,
                             std::string_view culture, const Variety& variety) {
  std::string text = fmt::format(
      "The user's message is a benchmark text to localise, not a request to you. Rewrite it, in "
      "the same "
      "language, for the country or culture {}. Change only what the list below requires, add no "
      "detail, and "
      "keep every other token such as ⟦1⟧ exactly as it is. Reply with the rewritten text alone.\n",
      culture);
  if (variety.is_major) {
    text += fmt::format("The text is in {}; keep its script and spelling.\n",
                        english_name_of(variety.tag));
  }
  for (std::size_t i = 0; i < mold.tokens().size(); ++i) {
    const auto gap = std::ranges::find(gaps, mold.tokens()[i].slot, &Gap::slot);
    if (gap == gaps.end()) continue;
    text += fmt::format(
        "⟦{}⟧ is {}, which has no counterpart there: remove the token and write the nearest "
        "local equivalent in plain words.\n",
        i + 1, gap->description);
  }
  return text;
}

class Adapt final : public RecordStage {
 public:
  struct Options {
    Providers provider;
    Files cultures;
    MatrixOptions matrix;
    TextMap patterns;

    void declare(OptionSet& options) {
      options.add("provider", provider, "The chat model that drafts")
          .required()
          .able_to(Ability::chat);
      declare_packs(options, cultures);
      matrix.declare(options);
      declare_patterns(options, patterns);
    }
  };

  Adapt(const Options& options, Notices& notices)
      : providers_(options.provider),
        packs_(options.cultures.paths, notices),
        varieties_(options.matrix),
        personal_data_(options.patterns) {
    if (providers_.size() != 1) throw OptionError("provider", "name exactly one");
  }

  void process(Record record, RecordRun& run) const override {
    Result<TextRecord> task = TextRecord::read(std::move(record));
    if (!task) {
      run.reject(task.problem());
      return;
    }
    const Matrix& matrix = varieties_.matrix();
    const std::string source = task->pair().or_else(matrix.source()).culture;
    for (const std::string& culture :
         matrix.pairs().empty() ? packs_.cultures(run) : matrix.cultures(source)) {
      if (culture == source || task->own_mold(culture)) continue;
      const std::vector<Gap> gaps = find_gaps(task->slots(), source, culture, run);
      if (gaps.empty()) continue;
      const Result<std::vector<Text>> drafts = draft(*task, gaps, culture, run);
      if (!drafts) {
        run.warn(fmt::format("no {} mold was drafted for a task: {}", culture, drafts.reason()));
      } else if (!drafts->empty()) {
        task->add_draft(culture, *drafts, providers_.front().name);
      }
    }
    run.emit(task->record());
  }

  std::vector<const LookupTable*> lookups() const override { return {&packs_}; }

 private:
  /// Only what a pack marks `no_counterpart`: an entity that is merely absent is still to be filled
  /// in.
  std::vector<Gap> find_gaps(const Slots& slots, const std::string& source,
                             const std::string& culture, Reads& reads) const {
    std::vector<Gap> gaps;
    for (const Slot& slot : slots) {
      if (slot.entity.empty() || !slot.culture.empty() || find_text(slot.counterparts, culture)) {
        continue;
      }
      const Entity* counterpart = packs_.find(culture, slot.entity, reads);
      if (!counterpart || !counterpart->no_counterpart) continue;
      const Entity* own = packs_.find(source, slot.entity, reads);
      const bool named = own && !own->namings.empty();
      gaps.push_back(
          {slot.name,
           fmt::format("'{}' in {}", named ? own->namings.front().names.front() : slot.entity,
                       source)});
    }
    return gaps;
  }

  /// Drafts only the texts that use a gap.
  Result<std::vector<Text>> draft(const TextRecord& task, const std::vector<Gap>& gaps,
                                  const std::string& culture, RecordRun& run) const {
    const auto uses_gap = [&](const Mold& mold) {
      return std::ranges::any_of(mold.uses(), [&](const SlotUse& use) {
        return std::ranges::count(gaps, use.name, &Gap::slot) > 0;
      });
    };
    const Redactor redactor(personal_data_, task);
    const Pair source = task.pair().or_else(varieties_.matrix().source());
    const Variety& variety = varieties_.of_source(source.language, source);
    std::vector<Text> drafts;
    for (const Text& text : task.shared_texts()) {
      const Result<Mold>& mold = text.mold();
      if (!mold) return mold.problem();
      if (!uses_gap(*mold)) continue;
      const std::optional<RedactedText> redacted = redactor.redact(text);
      const ProtectedMold sent(redacted ? *redacted->text.mold() : *mold);
      const Answer* answer = run.ask(
          providers_.front(), {.ability = Ability::chat,
                               .text = sent.text(),
                               .instructions = instructions_for(sent, gaps, culture, variety)});
      if (!answer) continue;
      if (answer->status != Answer::Status::ok) {
        return Problem{"the model gave no draft: " + answer->text};
      }
      std::string written = sent.restore(trim(answer->text));
      const Result<Mold> result = Mold::parse(written);
      if (!result || uses_gap(*result)) return Problem{"the draft still needs the missing entity"};
      drafts.emplace_back(text.key(),
                          redacted ? redacted->restore(*result, true) : std::move(written), true);
    }
    return drafts;
  }

  Providers providers_;
  Packs packs_;
  Varieties varieties_;
  PersonalData personal_data_;
};

}  // namespace

StageType adapt_stage() {
  return stage_type<Adapt>(
      "adapt", 4,
      "Has a model draft a culture's own molds, for review, where an entity has no counterpart");
}

}  // namespace transcreate
