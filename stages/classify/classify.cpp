#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "formats/field_path.hpp"
#include "formats/rows.hpp"
#include "model/fields.hpp"
#include "stages/classify/crosswalk.hpp"
#include "stages/classify/suggester.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace classify {
namespace {

enum class MainCode : std::uint8_t { first, lowest };

struct Verdict {
  std::string category;  ///< Empty while it has none.
  bool was_given = false;
  bool has_offence_field = false;
  Classing classing;
  std::vector<Suggestion> suggestions;
};

std::string text_in(const Value* value) {
  if (!value) return {};
  if (!value->if_array()) return std::string(trim_cell(to_display_text(*value)));
  std::string lines;
  for (const Value& item : *value->if_array()) lines += to_display_text(item) + '\n';
  return lines;
}

void report_unmatched(const std::vector<Verdict>& verdicts, const Crosswalk& crosswalk,
                      Report& report) {
  std::map<std::string_view, std::size_t> counts;
  for (const Verdict& verdict : verdicts) {
    for (const std::string& name : verdict.classing.unmatched) ++counts[name];
  }
  std::erase_if(counts,
                [&](const auto& entry) { return crosswalk.is_meant_to_have_no_code(entry.first); });
  std::vector<std::pair<std::string_view, std::size_t>> ranked(counts.begin(), counts.end());
  std::ranges::sort(ranked, {},
                    [](const auto& entry) { return std::pair(~entry.second, entry.first); });
  Array figures;
  std::vector<std::string> shown;
  for (const auto& [name, count] : ranked) {
    figures.emplace_back(Object{{"offence", name}, {"cases", count}});
    shown.push_back(fmt::format("{} ({})", name, count));
  }
  report.figures.set("unmatched", std::move(figures));
  if (!shown.empty()) {
    report.warnings.push_back("offences with no code, by cases: " + join_some(shown, 10));
  }
}

class Classify final : public TableStage {
 public:
  struct Options {
    std::string offence = "offence";
    std::string text = "text";
    Files crosswalk;
    Setting rules;
    std::string starter;
    MainCode main = MainCode::first;
    std::int64_t suggest = 3;
    std::optional<double> accept;
    Files taxonomy;

    void declare(OptionSet& options) {
      options.add("offence", offence, "The field that lists a case's offences");
      options.add("text", text,
                  "The field for suggestions, and for rules where no offence is listed");
      options.add("crosswalk", crosswalk, "Tables with the columns code, and offence or pattern");
      options.add("rules", rules, "RE2 patterns, each with its code; tried in order");
      options.add("starter", starter,
                  "A built-in, model-written crosswalk under your own: KR or US");
      options.add("main", main, {"first", "lowest"}, "Which of several codes becomes the category");
      options.add("suggest", suggest, "How many codes to suggest for a case that gets none")
          .at_least(0);
      options.add("accept", accept, "The score from which the best suggestion becomes the category")
          .at_least(0)
          .at_most(1);
      Taxonomy::declare(options, taxonomy);
    }
  };

  Classify(const Options& options, Notices& notices)
      : options_(options),
        crosswalk_(options.crosswalk.paths, options.rules,
                   Taxonomy(options.taxonomy.paths, notices), notices, options.starter) {}

  void process(TableRun& run) const override {
    std::vector<Verdict> verdicts(run.size());
    run.scan_parallel([&](std::size_t at, const Record& record) { verdicts[at] = judge(record); });
    if (crosswalk_.has_names() && !verdicts.empty() &&
        std::ranges::none_of(verdicts, &Verdict::has_offence_field)) {
      throw OptionError(
          "offence", fmt::format("no case has the field '{}'; name the one that lists the offences "
                                 "with the option 'offence'. Where there is none, use only "
                                 "'rules', which read the text, and no 'starter' or names",
                                 options_.offence));
    }
    const Suggester suggester(examples_in(verdicts, run));
    if (wants_suggestions(verdicts)) {
      run.scan_parallel([&](std::size_t at, const Record& record) {
        if (verdicts[at].category.empty()) {
          verdicts[at].suggestions =
              suggester.suggest(terms_of(record), static_cast<std::size_t>(options_.suggest));
        }
      });
    }
    std::map<std::string, std::size_t> outcomes;
    run.scan([&](std::size_t at, Record record) {
      ++outcomes[write(verdicts[at], record)];
      run.emit(record, at);
    });

    std::vector<std::string> parts;
    for (const auto& [outcome, count] : outcomes) {
      run.report().figures.set(outcome, count);
      parts.push_back(fmt::format("{} {}", outcome, count));
    }
    if (!parts.empty()) run.report().notes.push_back("categories: " + join(parts, ", "));
    report_unmatched(verdicts, crosswalk_, run.report());
  }

 private:
  Verdict judge(const Record& record) const {
    const Value* offences = find_field(record, options_.offence);
    Verdict verdict{.category = text_in(record.find(field::category)),
                    .has_offence_field = offences != nullptr};
    verdict.was_given = !verdict.category.empty();
    if (verdict.was_given || crosswalk_.empty()) return verdict;
    if (const std::string list = text_in(offences); !list.empty()) {
      crosswalk_.add_offences(list, verdict.classing);
    } else {
      crosswalk_.add_text(text_in(find_field(record, options_.text)), verdict.classing);
    }
    const auto codes = std::span(verdict.classing.codes).first(verdict.classing.leading);
    if (!codes.empty()) {
      verdict.category = options_.main == MainCode::first ? codes.front() : std::ranges::min(codes);
    }
    return verdict;
  }

  /// An offence that the crosswalk lacks is often worded like one that it has.
  TermCounts terms_of(const Record& record) const {
    return count_terms(text_in(find_field(record, options_.offence)) + '\n' +
                       text_in(find_field(record, options_.text)));
  }

  bool wants_suggestions(const std::vector<Verdict>& verdicts) const {
    return options_.suggest > 0 && std::ranges::count(verdicts, "", &Verdict::category) > 0;
  }

  std::vector<Example> examples_in(const std::vector<Verdict>& verdicts, TableRun& run) const {
    if (!wants_suggestions(verdicts)) return {};
    // A mean hardly moves after this many, and memory stays bounded.
    constexpr std::size_t most_per_category = 2000;
    StringMap<std::size_t> taken;
    std::vector<std::size_t> indices;
    for (std::size_t at = 0; at < verdicts.size(); ++at) {
      const std::string& category = verdicts[at].category;
      if (!category.empty() && taken[category]++ < most_per_category) indices.push_back(at);
    }
    std::vector<Example> examples(indices.size());
    run.scan_parallel([&](std::size_t at, const Record& record) {
      const auto found = std::ranges::lower_bound(indices, at);
      if (found == indices.end() || *found != at) return;
      examples[static_cast<std::size_t>(found - indices.begin())] = {verdicts[at].category,
                                                                     terms_of(record)};
    });
    return examples;
  }

  std::string starter_mark() const {
    return "model-written starter " + crosswalk_.starter()->country();
  }

  /// Returns where the category came from.
  std::string write_codes(const Verdict& verdict, Record& record) const {
    const Classing& classing = verdict.classing;
    const auto main = std::ranges::find(classing.codes, verdict.category) - classing.codes.begin();
    const bool is_starters = classing.sources[static_cast<std::size_t>(main)] == Source::starter;
    const bool starter_added =
        !is_starters && std::ranges::count(classing.sources, Source::starter) > 0;
    std::string source = classing.used_rule ? "rule" : "crosswalk";
    if (is_starters) source = starter_mark();
    record.set(field::category, verdict.category);
    record.set("categories", to_array(classing.codes));
    record.set("classified_by", starter_added ? source + " and " + starter_mark() : source);
    return source;
  }

  /// Returns how the case got its category.
  std::string write(const Verdict& verdict, Record& record) const {
    if (verdict.was_given) return "given";
    const Classing& classing = verdict.classing;
    if (!classing.unmatched.empty()) record.set("unmatched_offences", to_array(classing.unmatched));
    if (!classing.codes.empty()) return write_codes(verdict, record);
    if (verdict.suggestions.empty()) return "none";
    Array suggestions;
    for (const auto& [category, score] : verdict.suggestions) {
      suggestions.emplace_back(
          Object{{"category", category}, {"score", std::round(score * 1000) / 1000}});
    }
    record.set("suggestions", std::move(suggestions));
    if (!options_.accept || verdict.suggestions.front().score < *options_.accept) {
      return "only suggested";
    }
    record.set(field::category, verdict.suggestions.front().category);
    record.set("classified_by", "suggestion");
    return "accepted suggestion";
  }

  Options options_;
  Crosswalk crosswalk_;
};

}  // namespace
}  // namespace classify

StageType classify_stage() {
  return stage_type<classify::Classify>(
      "classify", 2,
      "Give cases ICCS codes from a crosswalk or rules, and suggest codes for the rest");
}

}  // namespace transcreate
