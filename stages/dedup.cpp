#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "authoring/filled_prompt.hpp"
#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"
#include "sampling/grams.hpp"
#include "sampling/near_duplicates.hpp"
#include "sampling/signs.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

using Match = NearDuplicateIndex::Match;

/// Where a record's text comes from a mold or a template.
struct Making {
  bool has_template = false;
  std::string mold;
  std::vector<SlotContent> fillers;  ///< Their texts are comparable ones.
};

std::string digits_in(std::string text) {
  std::erase_if(text, [](char c) { return !is_ascii_digit(c); });
  return text;
}

double likeness_of(const SlotContent& a, const SlotContent& b) {
  if (a.text == b.text) return 1;
  if (!a.is_wording || !b.is_wording || digits_in(a.text) != digits_in(b.text)) return 0;
  return jaccard(gram_set(a.text, Openings::counted), gram_set(b.text, Openings::counted));
}

/// What tasks of templates, or of one mold, share is most of their text and says nothing. So they
/// are only as alike as their least alike fillers. Either may be null.
double likeness_of_fillers(const Making* a, const Making* b) {
  if (!a || !b) return 1;
  const bool share_frame = (a->has_template && b->has_template) || a->mold == b->mold;
  if (!share_frame) return 1;
  if (a->fillers.size() != b->fillers.size()) return 0;
  double least = 1;
  for (std::size_t i = 0; i < a->fillers.size(); ++i) {
    least = std::min(least, likeness_of(a->fillers[i], b->fillers[i]));
  }
  return least;
}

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
    std::vector<std::unique_ptr<Making>> makings(run.size());
    run.scan_parallel([&](std::size_t at, const Record& record) {
      sketches[at] = TextSketch::with_signs(compared_text(record, makings[at]));
    });
    warn_about_empty(sketches, run.report());

    // Only kept records enter the index, so a repeat always names one that is in the output.
    NearDuplicateIndex kept(options_.threshold, run.size());
    std::vector<std::string> kept_names;
    std::vector<std::unique_ptr<Making>> kept_makings;
    std::vector<std::string> examples;
    std::size_t repeats = 0;
    run.scan([&](std::size_t at, Record record) {
      const std::optional<Match> match =
          likest(kept, kept_makings, sketches[at], makings[at].get());
      if (!match) {
        kept.add(std::move(sketches[at]));
        kept_makings.push_back(std::move(makings[at]));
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

  /// With its slots filled. `making` is set where it has a mold or a template.
  std::string compared_text(const Record& record, std::unique_ptr<Making>& making) const {
    std::optional<TextRecord> task;
    if (record.contains(field::slots) || record.contains(field::template_id)) {
      if (Result<TextRecord> read = TextRecord::read(record)) task = std::move(*read);
    }
    std::string text;
    const auto add = [&](const Value& value) {
      const Text* prompt = nullptr;
      for (const std::string_view name : field::prompts) {
        if (task && record.find(name) == &value) prompt = find_text(task->texts(), name);
      }
      if (!prompt) {
        text += to_display_text(value) + '\n';
        return;
      }
      if (!making) making = std::make_unique<Making>(Making{record.contains(field::template_id)});
      making->mold += prompt->written();
      const FilledPrompt filled = fill_for_comparing(*task, *prompt);
      text += filled.text + '\n';
      for (const auto& [filler, is_wording] : filled.fillers) {
        making->fillers.push_back({text_with_signs(filler), is_wording});
      }
    };
    const std::string_view main = options_.fields.empty() ? main_prompt_field(record) : "";
    if (!main.empty()) add(*record.find(main));
    for (const std::string& field : options_.fields) {
      if (const Value* value = find_field(record, field)) add(*value);
    }
    return text;
  }

  /// Of equals, the earliest.
  std::optional<Match> likest(const NearDuplicateIndex& kept,
                              const std::vector<std::unique_ptr<Making>>& kept_makings,
                              const TextSketch& sketch, const Making* making) const {
    if (!making) return kept.nearest(sketch);
    std::optional<Match> best;
    for (Match match : kept.matches(sketch)) {
      if (match.is_exact) return match;
      match.likeness =
          std::min(match.likeness, likeness_of_fillers(making, kept_makings[match.number].get()));
      if (match.likeness < options_.threshold) continue;
      if (!best || match.likeness > best->likeness) best = match;
    }
    return best;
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
  return stage_type<Dedup>("dedup", 2,
                           "Drop records that repeat an earlier one, exactly or nearly");
}

}  // namespace transcreate
