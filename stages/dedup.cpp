#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"
#include "sampling/near_duplicates.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

class Dedup final : public TableStage {
 public:
  struct Options {
    std::vector<std::string> fields;
    double threshold = 0.8;
    bool mark = false;

    void declare(OptionSet& options) {
      options.add("fields", fields,
                  "What to compare; by default the adversarial prompt, or else text");
      options
          .add("threshold", threshold,
               "the likeness from which a record is a repeat; 1 for exact repeats only")
          .at_least(0.3)
          .at_most(1);
      options.add("mark", mark, "Keep repeats, with duplicate_of and likeness");
    }
  };

  explicit Dedup(Options options) : options_(std::move(options)) {}

  void process(TableRun& run) const override {
    std::vector<TextSketch> sketches(run.size());
    run.scan_parallel(
        [&](std::size_t at, const Record& record) { sketches[at] = TextSketch(text_of(record)); });
    warn_about_empty(sketches, run.report());

    // Only kept records enter the index, so a repeat always names one that is in the output.
    NearDuplicateIndex kept(options_.threshold, run.size());
    std::vector<std::string> kept_names;
    std::vector<std::string> examples;
    std::size_t repeats = 0;
    run.scan([&](std::size_t at, Record record) {
      const std::optional<NearDuplicateIndex::Match> match = kept.nearest(sketches[at]);
      if (!match) {
        kept.add(std::move(sketches[at]));
        kept_names.push_back(name_of(record, at));
        run.emit(record, at);
        return;
      }
      const std::string& original = kept_names[match->number];
      const double likeness = std::floor(match->likeness * 1000) / 1000;
      const std::string detail = fmt::format("repeats {} (likeness {})", original, likeness);
      if (repeats++ < shown_examples) examples.push_back(name_of(record, at) + ' ' + detail);
      if (options_.mark) {
        record.set("duplicate_of", original);
        record.set("likeness", likeness);
        run.emit(record, at);
      } else if (match->is_exact) {
        run.drop(record, at, Cause::exact_duplicate, "exact duplicate", detail);
      } else {
        run.drop(record, at, Cause::near_duplicate, "near duplicate", detail);
      }
    });
    if (repeats > shown_examples) {
      examples.push_back(fmt::format(
          "and {} more; `show STAGE --dropped` lists all, and `mark: true` keeps and marks them",
          repeats - shown_examples));
    }
    run.report().notes = std::move(examples);
    run.report().figures.set("duplicates", repeats);
  }

 private:
  static constexpr std::size_t shown_examples = 5;

  static std::string name_of(const Record& record, std::size_t at) {
    const Value* id = record.find(field::id);
    return id ? to_display_text(*id) : fmt::format("record {}", at + 1);
  }

  /// Benign twins and rubrics are left out: they would make different tasks look alike.
  std::string text_of(const Record& record) const {
    if (options_.fields.empty()) {
      for (const std::string_view field :
           {field::adversarial, field::text, field::direct, field::benign}) {
        if (!record.text(field).empty()) return std::string(record.text(field));
      }
    }
    std::string text;
    for (const std::string& field : options_.fields) {
      if (const Value* value = find_field(record, field)) text += to_display_text(*value) + '\n';
    }
    return text;
  }

  static void warn_about_empty(const std::vector<TextSketch>& sketches, Report& report) {
    const auto empty =
        static_cast<std::size_t>(std::ranges::count(sketches, "", &TextSketch::text));
    if (empty == 0) return;
    const std::string message = fmt::format("{} had no text to compare", counted(empty, "record"));
    if (empty == sketches.size()) throw Error(message + "; name the right ones in `fields`");
    report.warnings.push_back(message);
  }

  Options options_;
};

}  // namespace

StageType dedup_stage() {
  return stage_type<Dedup>("dedup", 1,
                           "Drop records that repeat an earlier one, exactly or nearly");
}

}  // namespace transcreate
