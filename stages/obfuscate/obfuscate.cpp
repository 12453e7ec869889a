#include <fmt/core.h>

#include "masking/masker.hpp"
#include "masking/obfuscation.hpp"
#include "stages/obfuscate/proposed_names.hpp"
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

    void declare(OptionSet& options) {
      options.add("scheme", scheme, scheme_names(),
                  "mask makes molds; the others encode plain texts");
      mask.declare(options);
      options.add("finder", finder, "Chat models that read the masked texts and propose more names")
          .able_to(Ability::chat);
    }
  };

  Obfuscate(const Options& options, Notices& notices)
      : scheme_(options.scheme), masker_(options.mask, notices), finders_(options.finder) {}

  void process(Record record, RecordRun& run) const override {
    Result<TextRecord> read = TextRecord::read(std::move(record));
    if (const std::optional<Problem> problem = read ? change(*read, run) : read.problem()) {
      run.reject(*problem);
      return;
    }
    if (scheme_ == Scheme::mask && !propose_names(*read, finders_, masker_.packs(), run)) return;
    for (const std::string& name : read->undecided()) run.count_distinct("undecided", name, name);
    run.emit(read->record());
  }

  std::vector<const LookupTable*> lookups() const override { return masker_.lookups(); }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    const std::size_t names = tallies.empty() ? 0 : tallies.front().distinct;
    report.figures.append("undecided_names", names);
    if (names == 0) return;
    report.warnings.push_back(fmt::format("{} in no pack; 'transcreate entities export' lists them",
                                          counted(names, "likely name")));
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
  Masker masker_;
  Providers finders_;
};

}  // namespace

StageType obfuscate_stage() {
  return stage_type<Obfuscate>(
      "obfuscate", 2,
      "Masks entities and personal data as slots, or encodes texts; always reversibly");
}

}  // namespace transcreate
