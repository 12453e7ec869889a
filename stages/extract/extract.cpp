#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "authoring/templates.hpp"
#include "cultures/packs.hpp"
#include "formats/json.hpp"
#include "masking/case_people.hpp"
#include "model/field_values.hpp"
#include "model/mold.hpp"
#include "review/cases/case_choice_book.hpp"
#include "stages/extract/inquiry.hpp"
#include "stages/table.hpp"
#include "translation/redactor.hpp"

namespace transcreate {
namespace extracting {
namespace {

/// As the run's figures name each kind of reply that a case can pass with.
constexpr std::array<std::string_view, 6> outcome_names{"stated",    "not_stated", "not_in_text",
                                                        "not_short", "refused",    "unanswered"};

void require_free_name(const std::string& name) {
  if (!is_slot_name(name)) {
    throw OptionError("facts",
                      fmt::format("the name '{}' may have letters, digits, - and _", name));
  }
  if (field::is_reserved(name) || name.starts_with("case_") || name == "categories") {
    throw OptionError("facts",
                      fmt::format("'{}' is the name of a field of cases or tasks; give the fact "
                                  "another, such as '{}_stated'",
                                  name, name.starts_with("case_") ? name.substr(5) : name));
  }
}

bool asks_anything(const Templates& templates) {
  for (const auto& [code, group] : templates.by_code()) {
    for (const Template& one : group) {
      if (std::ranges::count(one.slots, SlotRule::Source::ask, &SlotRule::source) > 0) return true;
    }
  }
  return false;
}

class Extract final : public RecordStage {
 public:
  struct Options {
    InquiryOptions inquiry;
    TextMap facts;
    Providers finder;
    Files templates;
    Inheritance inherit = Inheritance::nearest;
    Files profiles;
    TextMap patterns;
    std::string source;

    void declare(OptionSet& options) {
      options.add("providers", inquiry.providers, "Local or chat models, tried in order")
          .required();
      options.add("facts", facts, "Each fact's name, with the question that asks for it");
      options
          .add("least_score", inquiry.least_score,
               "Below this score of a local model, the fact counts as not stated")
          .at_least(0)
          .at_most(1);
      options.add("longest", inquiry.longest, "The most characters in a fact")
          .at_least(1)
          .at_most(300);
      options
          .add("window", inquiry.window,
               "The most characters of a case in one request to a chat model")
          .at_least(400);
      options.add("finder", finder, "Local models that find people's names, beside the rules")
          .able_to(Ability::find_names);
      options.add("templates", templates, "Template files, whose slots may ask questions too")
          .in_project(project_templates)
          .unkeyed();
      declare_inheritance(options, inherit);
      declare_profiles(options, profiles);
      declare_patterns(options, patterns);
      options.add("source", source, "Its language is that of cases which state none").inherited();
    }
  };

  Extract(const Options& options, Notices& notices)
      : options_(options),
        templates_(options.templates.paths, notices),
        profiles_(options.profiles.paths, notices),
        personal_data_(options.patterns),
        source_(Matrix(options.source, {}).source()) {
    for (const auto& [name, provider] : options.inquiry.providers) {
      if (provider->can(Ability::quote) || provider->can(Ability::chat)) continue;
      throw OptionError("providers", fmt::format("the provider '{}' cannot quote or chat", name));
    }
    for (const auto& [name, question] : options.facts) {
      require_free_name(name);
      if (trim(question).empty())
        throw OptionError("facts", fmt::format("'{}' has no question", name));
    }
    if (options.facts.empty() && !asks_anything(templates_)) {
      throw OptionError("facts",
                        "there is nothing to ask; give questions here, such as {victim: 'Who was "
                        "harmed?'}, or with 'ask' on a template's slots");
    }
  }

  void process(Record record, RecordRun& run) const override {
    const Quotations questions = questions_for(record, run);
    const std::string text(record.text(field::text));
    if (!questions.empty() && trim(text).empty()) {
      run.warn("a case has no 'text' to quote; name its column with the option 'text' of ingest");
    } else if (!questions.empty() && !answer(questions, text, record, run)) {
      return;
    }
    choices_.correct(record, run);
    run.emit(record);
  }

  void take_decisions(std::span<const std::string> lines) override { choices_.take(lines); }

  std::vector<const LookupTable*> lookups() const override {
    return {&templates_, choices_.table()};
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    Object facts;
    std::map<std::string_view, std::size_t> asked;
    std::map<std::string_view, std::size_t> totals;
    for (const Tally& tally : tallies) {
      const std::string_view label = tally.label;
      const std::string_view outcome = label.substr(0, label.find(' '));
      const std::string_view name = label.substr(outcome.size() + 1);
      map_in(facts, name).append(outcome, tally.count);
      asked[name] += tally.count;
      totals[outcome] += tally.count;
    }
    std::vector<std::string> counts;
    for (const auto& [name, count] : asked) {
      const std::int64_t stated = (*facts.find(name))["stated"].to_integer().value_or(0);
      counts.push_back(fmt::format("{} {} of {}", name, stated, count));
    }
    report.figures.append("facts", std::move(facts));
    if (!counts.empty()) report.notes.push_back("facts stated: " + join_some(counts, 12));
    if (totals["not_in_text"] + totals["not_short"] > 0) {
      report.notes.push_back(fmt::format("answers dropped: {} not in the text, {} no short phrase",
                                         totals["not_in_text"], totals["not_short"]));
    }
  }

 private:
  /// Each is a fact with only its name and question yet.
  Quotations questions_for(const Record& record, RecordRun& run) const {
    Quotations questions;
    const Quotations earlier = quotations_of(record);
    for (const auto& [name, question] : options_.facts) {
      if (is_empty_cell(field_of(record, name)) || find_quotation(earlier, name)) {
        questions.push_back({.name = name, .question = question});
      } else {
        run.warn(fmt::format(
            "a case has a column '{}' of its own, which is kept; its question is not asked", name));
      }
    }
    std::vector<std::string> codes = texts_in(field_of(record, "categories"));
    codes.emplace_back(trim(text_of(record, field::category)));
    for (const std::string& code : codes) {
      for (const Template* recipe : templates_.for_category(code, options_.inherit, run)) {
        for (const SlotRule& rule : recipe->slots) {
          if (rule.source != SlotRule::Source::ask || find_quotation(questions, rule.fact))
            continue;
          questions.push_back({.name = rule.fact, .question = rule.question});
        }
      }
    }
    return questions;
  }

  /// False where the case is rejected, or waits for a provider.
  bool answer(const Quotations& questions, const std::string& text, Record& record,
              RecordRun& run) const {
    const std::string language = language_of_case(record, source_.language, profiles_);
    if (!note_people(record, language, run)) return false;
    const Inquiry inquiry(text, language, secrets_in(record), options_.inquiry, profiles_, run);
    std::vector<Reply> replies;
    for (const Quotation& fact : questions) replies.push_back(inquiry.ask(fact.question));
    if (std::ranges::count(replies, Reply::Kind::waiting, &Reply::kind) > 0) return false;
    const auto failed = std::ranges::find(replies, Reply::Kind::failed, &Reply::kind);
    if (failed != replies.end()) {
      run.reject(Cause::provider_failed,
                 fmt::format("{} failed: {}", failed->provider, failed->trouble));
      return false;
    }
    for (std::size_t i = 0; i < questions.size(); ++i) {
      put_fact(record, as_fact(questions[i], replies[i], text, run));
    }
    return true;
  }

  static Quotation as_fact(Quotation fact, const Reply& reply, std::string_view text,
                           RecordRun& run) {
    run.count(
        fmt::format("{} {}", outcome_names.at(static_cast<std::size_t>(reply.kind)), fact.name));
    fact.provider = reply.provider;
    if (reply.kind == Reply::Kind::quoted) {
      fact.text = reply.span.in(text);
      fact.span = reply.span;
      fact.score = reply.score;
    } else if (reply.kind == Reply::Kind::refused || reply.kind == Reply::Kind::unanswered) {
      fact.unanswered = reply.trouble;
      run.warn(fmt::format("{} gave no answer to a question: {}", reply.provider, reply.trouble));
    }
    return fact;
  }

  /// Adds the names that the finders mark to `case_people`. False as for `answer`.
  bool note_people(Record& record, const std::string& language, RecordRun& run) const {
    Result<std::vector<std::string>> people =
        read_list(field::case_people, field_of(record, field::case_people));
    if (!people) {
      run.reject(people.problem());
      return false;
    }
    bool was_searched = false;
    const Request request{.ability = Ability::find_names,
                          .text = to_json(Object{{"text", record.text(field::text)}}),
                          .from = language};
    for (const NamedProvider& model : options_.finder) {
      const Answer* answer = run.ask(model, request);
      if (!answer) return false;
      if (answer->status == Answer::Status::failed) {
        run.reject(Cause::provider_failed, fmt::format("{} failed: {}", model.name, answer->text));
        return false;
      }
      if (const Result<Value> found = parse_json(answer->text);
          found && answer->status == Answer::Status::ok) {
        add_people(*found, *people);
        was_searched = true;
      } else {
        run.warn(fmt::format("{} sought no names in a case: {}", model.name, answer->text));
      }
    }
    // Even an empty list tells `subgoals` that no name is left to guess at.
    if (was_searched) record.set(field::case_people, to_array(*people));
    return true;
  }

  static void add_people(const Value& found, std::vector<std::string>& people) {
    const Array* names = found["names"].if_array();
    if (!names) return;
    for (const Value& name : *names) {
      // PER, PERSON, or the PS of Korean models.
      const std::string type = ascii_upper(name["type"].text());
      const bool is_person = type.starts_with("PER") || type == "PS";
      const std::string_view text = name["text"].text();
      if (is_person && std::ranges::count(people, text) == 0) people.emplace_back(text);
    }
  }

  std::vector<PatternMatch> secrets_in(const Record& record) const {
    const auto quotes_locally = [](const NamedProvider& model) {
      return model.provider->can(Ability::quote);
    };
    if (std::ranges::all_of(options_.inquiry.providers, quotes_locally)) return {};
    const std::string_view text = record.text(field::text);
    std::vector<PatternMatch> secrets = Redactor(personal_data_, text).find(text);
    for (const Span& name : find_people(record, profiles_)) secrets.push_back({name, "person"});
    return secrets;
  }

  Options options_;
  Templates templates_;
  LanguageProfiles profiles_;
  PersonalData personal_data_;
  Pair source_;
  review::CaseChoiceBook choices_;
};

}  // namespace
}  // namespace extracting

StageType extract_stage() {
  StageType type = stage_type<extracting::Extract>(
      "extract", 1, "Asks each case the curator's questions, and keeps the answers that quote it");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
