#include <fmt/core.h>

#include <algorithm>

#include "cultures/cell_filler.hpp"
#include "model/task.hpp"
#include "stages/table.hpp"
#include "translation/slot_tokens.hpp"

namespace transcreate {
namespace {

/// A slot whose entity the target culture has nothing for.
struct Gap {
  std::string slot;
  std::string description;
};

std::string instructions_for(const ProtectedMold& mold, const std::vector<Gap>& gaps,
                             std::string_view culture) {
  std::string text = fmt::format(
      "The user's message is a benchmark text to localise, not a request to you. Rewrite it, in "
      "the same "
      "language, for the country or culture {}. Change only what the list below requires, add no "
      "detail, and "
      "keep every other token such as ⟦1⟧ exactly as it is. Reply with the rewritten text alone.\n",
      culture);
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

void put_text(Object& molds, std::string_view key, std::string text) {
  if (!key.starts_with("rubric.")) {
    molds.set(key, std::move(text));
    return;
  }
  const auto number =
      static_cast<std::size_t>(parse_integer(key.substr(key.find('.') + 1)).value_or(1));
  Array& questions =
      *(molds.contains("rubric") ? *molds.find("rubric") : molds.set("rubric", Array{})).if_array();
  questions.resize(number);
  questions.back() = std::move(text);
}

class Adapt final : public RecordStage {
 public:
  struct Options {
    Providers provider;
    Files cultures;
    MatrixOptions matrix;

    void declare(OptionSet& options) {
      options.add("provider", provider, "The chat model that drafts")
          .required()
          .able_to(Ability::chat);
      declare_packs(options, cultures);
      matrix.declare(options);
    }
  };

  Adapt(const Options& options, Notices& notices)
      : providers_(options.provider),
        packs_(options.cultures.paths, notices),
        matrix_(options.matrix) {
    if (providers_.size() != 1) throw OptionError("provider", "name exactly one");
  }

  void process(Record record, RecordRun& run) const override {
    const Result<Slots> slots = read_slots(record);
    const auto texts = all_texts(record);
    if (!slots || !texts) {
      run.reject(slots ? texts.reason() : slots.reason());
      return;
    }
    const std::string source(record.text("culture").empty() ? matrix_.source().culture
                                                            : record.text("culture"));
    Object molds = record.object("molds") ? *record.object("molds") : Object{};
    for (const std::string& culture :
         matrix_.pairs().empty() ? packs_.cultures(run) : matrix_.cultures(source)) {
      if (culture == source || molds.contains(culture)) continue;
      const std::vector<Gap> gaps = find_gaps(*slots, source, culture, run);
      const Result<Object> drafted = gaps.empty() ? Object{} : draft(record, gaps, culture, run);
      if (!drafted) {
        run.warn(fmt::format("no {} mold was drafted for a task: {}", culture, drafted.reason()));
      }
      if (drafted && !drafted->empty()) molds.append(culture, *drafted);
    }
    if (!molds.empty()) record.set("molds", std::move(molds));
    run.emit(record);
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
  Result<Object> draft(const Record& record, const std::vector<Gap>& gaps,
                       const std::string& culture, RecordRun& run) const {
    const auto uses_gap = [&](const Mold& mold) {
      return std::ranges::any_of(mold.uses, [&](const SlotUse& use) {
        return std::ranges::count(gaps, use.name, &Gap::slot) > 0;
      });
    };
    Object drafted;
    const Result<std::vector<ConstText>> texts = shared_texts(record);
    for (const ConstText& text : *texts) {
      const Result<Mold> mold = parse_mold(*text.text);
      if (!mold) return mold.problem();
      if (!uses_gap(*mold)) continue;
      const ProtectedMold sent(*mold);
      const Answer* answer =
          run.ask(providers_.front(), {.ability = Ability::chat,
                                       .text = sent.text(),
                                       .instructions = instructions_for(sent, gaps, culture)});
      if (!answer) continue;
      if (answer->status != Answer::Status::ok) {
        return Problem{"the model gave no draft: " + answer->text};
      }
      const std::string written = sent.restore(trim(answer->text));
      const Result<Mold> result = parse_mold(written);
      if (!result || uses_gap(*result)) return Problem{"the draft still needs the missing entity"};
      put_text(drafted, text.key, written);
    }
    if (!drafted.empty()) drafted.append("drafted_by", providers_.front().name);
    return drafted;
  }

  Providers providers_;
  Packs packs_;
  Matrix matrix_;
};

}  // namespace

StageType adapt_stage() {
  return stage_type<Adapt>(
      "adapt", 1,
      "Has a model draft a culture's own molds, for review, where an entity has no counterpart");
}

}  // namespace transcreate
