#include <fmt/core.h>

#include <algorithm>

#include "masking/masker.hpp"
#include "masking/obfuscation.hpp"
#include "stages/obfuscate/proposed_ties.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// Undoes the layer just added, on a copy, and compares every text.
std::optional<Problem> check_round_trip(const std::vector<std::string>& before,
                                        TextRecord changed) {
  const Result<bool> undone = undo_layer(changed);
  if (!undone) return undone.problem();
  if (std::ranges::equal(before, changed.texts(), {}, {}, &Text::written)) return std::nullopt;
  return Problem{"reveal would not give its texts back byte for byte", Cause::bad_mask};
}

class Obfuscate final : public RecordStage {
 public:
  struct Options {
    Scheme scheme = Scheme::mask;
    MaskOptions mask;
    Providers finder;
    bool finder_cues = false;
    bool learn = true;

    void declare(OptionSet& options) {
      options.add("scheme", scheme, scheme_names(),
                  "mask makes molds; the others encode plain texts, so put them after fill");
      mask.declare(options);
      options.add("finder", finder,
                  "Chat or local models that read the masked texts and propose more names");
      options.add("finder_cues", finder_cues, "Ask the finder for cues too, in a second request");
      options.add("learn", learn,
                  "Seek each record's names in all others; without it, apply streams its input");
    }
  };

  Obfuscate(const Options& options, Notices& notices)
      : scheme_(options.scheme),
        learns_(options.learn && options.scheme == Scheme::mask),
        masker_(options.mask, notices),
        finders_{options.finder, options.finder_cues, Matrix(options.mask.source, {}).source()} {
    for (const NamedProvider& model : options.finder) {
      if (can_chat(model) || model.provider->can(Ability::find_names)) continue;
      throw OptionError("finder",
                        fmt::format("the provider '{}' cannot chat or find names", model.name));
    }
    if (options.finder_cues && std::ranges::none_of(options.finder, can_chat)) {
      throw OptionError("finder_cues", "it needs a chat model in 'finder'");
    }
  }

  bool learns() const override { return learns_; }

  std::vector<std::string> facts_in(Record&& record) const override {
    const Result<TextRecord> read = TextRecord::read(std::move(record));
    return read ? masker_.names_in(*read) : std::vector<std::string>();
  }

  void take_facts(std::span<const std::string> names) override { masker_.learn(names); }

  void process(Record record, RecordRun& run) const override {
    Result<TextRecord> read = TextRecord::read(std::move(record));
    if (const std::optional<Problem> problem = read ? change(*read, run) : read.problem()) {
      run.reject(*problem);
      return;
    }
    if (scheme_ == Scheme::mask && !propose_ties(*read, finders_, masker_.packs(), run)) return;
    for (const std::string& name : read->undecided()) run.count_distinct("names", name, name);
    for (const std::string& cue : read->cues()) run.count_distinct("cues", cue, cue);
    run.emit(read->record());
  }

  std::vector<const LookupTable*> lookups() const override { return masker_.lookups(); }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    const auto distinct = [&](std::string_view label) {
      const auto tally = std::ranges::find(tallies, label, &Tally::label);
      return tally == tallies.end() ? 0 : tally->distinct;
    };
    const std::size_t names = distinct("names");
    const std::size_t cues = distinct("cues");
    report.figures.append("undecided_names", names);
    report.figures.append("undecided_cues", cues);
    std::vector<std::string> open;
    if (names > 0) open.push_back(counted(names, "likely name"));
    if (cues > 0) open.push_back(counted(cues, "cue"));
    if (open.empty()) return;
    report.warnings.push_back(fmt::format(
        "{} in no pack; 'transcreate entities export --suggest FILE' lists them with proposals",
        join(open, " and ")));
  }

 private:
  std::optional<Problem> change(TextRecord& record, Reads& reads) const {
    std::vector<std::string> before;
    before.reserve(record.texts().size());
    for (const Text& text : record.texts()) before.push_back(text.written());
    const std::optional<Problem> problem =
        scheme_ == Scheme::mask ? masker_.mask(record, reads) : encode_texts(record, scheme_);
    return problem ? problem : check_round_trip(before, record);
  }

  Scheme scheme_;
  bool learns_;
  Masker masker_;
  Finders finders_;
};

}  // namespace

StageType obfuscate_stage() {
  return stage_type<Obfuscate>(
      "obfuscate", 6,
      "Masks entities and personal data as slots, or encodes texts; always reversibly");
}

}  // namespace transcreate
