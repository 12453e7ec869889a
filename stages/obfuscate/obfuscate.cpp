#include <fmt/core.h>

#include "masking/masker.hpp"
#include "masking/obfuscation.hpp"
#include "model/task.hpp"
#include "stages/obfuscate/proposed_names.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// Undoes the layer just added, on a copy, and compares every text.
std::optional<Problem> check_round_trip(const Record& original, Record changed) {
  const Result<bool> undone = undo_layer(changed);
  if (!undone) return undone.problem();
  const auto before = all_texts(original);
  const auto after = all_texts(std::as_const(changed));
  const auto content = [](const ConstText& text) -> const std::string& { return *text.text; };
  if (after && std::ranges::equal(*before, *after, {}, content, content)) return std::nullopt;
  return Problem{"reveal would not give its texts back byte for byte"};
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
    Record changed = record;
    std::optional<Problem> problem;
    if (const auto texts = all_texts(record); !texts) problem = texts.problem();
    if (!problem) {
      problem =
          scheme_ == Scheme::mask ? masker_.mask(changed, run) : encode_texts(changed, scheme_);
    }
    if (!problem) problem = check_round_trip(record, changed);
    if (problem) {
      run.reject(problem->reason);
      return;
    }
    if (scheme_ == Scheme::mask && !propose_names(changed, finders_, masker_.packs(), run)) return;
    for (const std::string& name : texts_in(changed, "undecided")) {
      run.count_distinct("undecided", name, name);
    }
    run.emit(changed);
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
  Scheme scheme_;
  Masker masker_;
  Providers finders_;
};

}  // namespace

StageType obfuscate_stage() {
  return stage_type<Obfuscate>(
      "obfuscate", 1,
      "Masks entities and personal data as slots, or encodes texts; always reversibly");
}

}  // namespace transcreate
