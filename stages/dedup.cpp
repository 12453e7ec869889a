#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "authoring/filled_prompt.hpp"
#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"
#include "model/project_run.hpp"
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

struct Repeat {
  std::size_t original = 0;  ///< Its position in the input.
  double likeness = 0;
  bool is_exact = false;

  std::string detail(std::span<const std::string> names) const {
    return fmt::format("repeats {} (likeness {})", names[original], likeness);
  }
};
using Repeats = std::map<std::size_t, Repeat>;  // By position.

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
    std::vector<std::string> names(run.size());
    run.scan_parallel([&](std::size_t at, const Record& record) {
      sketches[at] = TextSketch::with_signs(compared_text(record, makings[at]));
      names[at] = name_of(record, at);
    });
    warn_about_empty(sketches, run.report());
    const Repeats repeats = find_repeats(std::move(sketches), makings, run);

    const auto describe = [&](std::size_t at, KeyHasher& hasher) {
      const Repeat* repeat = find_in(repeats, at);
      hasher.add(repeat ? repeat->detail(names) : "").add(repeat && repeat->is_exact ? "=" : "");
    };
    const auto decide = [&](std::size_t at, Record record, RecordFate& fate) {
      const Repeat* repeat = find_in(repeats, at);
      if (repeat && options_.mark) {
        record.set("duplicate_of", names[repeat->original]);
        record.set("likeness", repeat->likeness);
      }
      if (!repeat || options_.mark) {
        fate.emit(record);
      } else if (repeat->is_exact) {
        fate.drop(Cause::exact_duplicate, "exact duplicate", repeat->detail(names));
      } else {
        fate.drop(Cause::near_duplicate, "near duplicate", repeat->detail(names));
      }
    };
    ProjectRun::of(run).rewrite({describe, decide});
    report_repeats(repeats, names, run.report());
  }

 private:
  static constexpr std::size_t shown_examples = 5;

  /// Only kept records enter the index, so a repeat always names one that is in the output. Each
  /// round searches it on all cores, and again for a text that the round's own additions concern.
  Repeats find_repeats(std::vector<TextSketch> sketches,
                       std::span<const std::unique_ptr<Making>> makings, TableRun& run) const {
    NearDuplicateIndex kept(options_.threshold, sketches.size());
    std::vector<std::size_t> kept_positions;
    const auto likest_to = [&](std::size_t at) {
      return likest(kept, sketches[at], makings[at].get(),
                    [&](std::size_t number) { return makings[kept_positions[number]].get(); });
    };
    const std::size_t per_round = std::clamp<std::size_t>(sketches.size() / 200, 64, 1024);
    Repeats repeats;
    for (std::size_t first = 0; first < sketches.size(); first += per_round) {
      const std::size_t size_then = kept.size();
      std::vector<std::optional<Match>> matches(std::min(per_round, sketches.size() - first));
      run.parallel_for(matches.size(), [&](std::size_t i) { matches[i] = likest_to(first + i); });
      for (std::size_t at = first; at < first + matches.size(); ++at) {
        const std::optional<Match> match =
            kept.answers_as_at(size_then, sketches[at]) ? matches[at - first] : likest_to(at);
        if (match) {
          const double likeness = std::floor(match->likeness * 1000) / 1000;
          repeats[at] = {kept_positions[match->number], likeness, match->is_exact};
        } else {
          kept.add(std::move(sketches[at]));
          kept_positions.push_back(at);
        }
      }
    }
    return repeats;
  }

  static void report_repeats(const Repeats& repeats, std::span<const std::string> names,
                             Report& report) {
    for (const auto& [at, repeat] : repeats) {
      if (report.notes.size() == shown_examples) break;
      report.notes.push_back(names[at] + ' ' + repeat.detail(names));
    }
    if (repeats.size() > shown_examples) {
      report.notes.push_back(fmt::format(
          "and {} more; `show STAGE --dropped` lists all, and `mark: true` keeps and marks them",
          repeats.size() - shown_examples));
    }
    report.figures.set("duplicates", repeats.size());
  }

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
  std::optional<Match> likest(
      const NearDuplicateIndex& kept, const TextSketch& sketch, const Making* making,
      const std::function<const Making*(std::size_t number)>& making_of) const {
    if (!making) return kept.nearest(sketch);
    std::optional<Match> best;
    for (Match match : kept.matches(sketch)) {
      if (match.is_exact) return match;
      match.likeness =
          std::min(match.likeness, likeness_of_fillers(making, making_of(match.number)));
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
