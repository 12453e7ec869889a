#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "authoring/diversity.hpp"
#include "core/draw.hpp"
#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"
#include "model/project_run.hpp"
#include "model/quotation.hpp"
#include "review/cases/case_choice_book.hpp"
#include "sampling/picker.hpp"
#include "sampling/places.hpp"
#include "sampling/quota_advice.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

enum class Compared : std::uint8_t { text, facts };

/// What the first pass keeps of each record.
struct Ticket {
  SampleCandidate candidate;
  bool has_text = false;
  bool has_group = false;
  bool has_facts = false;
  bool is_unusable = false;  ///< A reviewer has said so of its case.
};

void describe_picked_tasks(const std::vector<Record>& picks, Report& report) {
  DiversityCount all;
  std::map<std::string, DiversityCount> counts;
  for (const Record& record : picks) {
    if (!is_made_by_template(record)) continue;
    const TaskMarks marks(record);
    all.add(marks);
    counts[text_of(record, field::category)].add(marks);
  }
  std::map<std::string, Diversity> by_category;
  for (const auto& [code, count] : counts) by_category.emplace(code, count.total());
  if (!counts.empty()) report_diversity(all.total(), by_category, report);
}

void warn_of_lost_picks(const std::vector<std::string>& ids, Report& report) {
  if (ids.empty()) return;
  report.warnings.push_back(
      fmt::format("the input no longer has {} ({}); 'transcreate why ID' says what became of one",
                  counted(ids.size(), "earlier pick"), join_some(ids)));
}

class Sample final : public TableStage {
 public:
  struct Options {
    std::int64_t count = 0;
    PickMethod method = PickMethod::facility_location;
    std::vector<std::string> by;
    QuotaRule quota = QuotaRule::proportional;
    std::int64_t floor = 0;
    std::string text;
    Compared compare = Compared::text;
    std::string keep;
    std::int64_t seed = 0;
    std::optional<std::int64_t> pool;

    void declare(OptionSet& options) {
      options.add("count", count, "How many records to pick").required().at_least(0);
      options.add("method", method, {"facility-location", "farthest-first", "random"},
                  "facility-location covers the whole; farthest-first favours outliers");
      options.add("by", by, "Fields whose values each get a quota");
      options.add("quota", quota, {"proportional", "equal"},
                  "How the count is shared among those values");
      options.add("floor", floor, "The least that each of them gets").at_least(0);
      options.add("text", text, "The field to compare, if not the record's text and prompts");
      options.add("compare", compare, {"text", "facts"},
                  "facts compares a case's facts and text, and takes no repeat of them");
      options.add("keep", keep,
                  "A file, such as picks.jsonl, that keeps earlier picks when the input changes");
      options.add("seed", seed, "Seeds the pool, ties and the random method").inherited();
      options
          .add("pool", pool,
               "Past this many records, a seeded pool of them stands for all; by default 30 for "
               "each pick, from 12,000 to 30,000")
          .at_least(1);
    }
  };

  explicit Sample(Options options) : options_(std::move(options)) {
    if (options_.keep == "true" || options_.keep == "false") {
      throw OptionError("keep", "it names the file for the picks, such as picks.jsonl");
    }
  }

  void process(TableRun& run) const override {
    std::vector<SampleCandidate> candidates = admit(draw_tickets(run), run);
    PickList list = earlier_picks(run);
    SamplePlaces places(count(), list.picks(), candidates);
    const Picker picker(candidates, make_groups(candidates, places, run.report()), pool_size());
    const std::vector<TermCounts> texts = count_terms_of(picker.pool(), candidates, run);
    const ParallelFor parallel_for = [&](std::size_t count, const auto& work) {
      run.parallel_for(count, work);
    };
    const std::vector<std::size_t> added = picker.pick(options_.method, texts, parallel_for);
    warn_of_lost_picks(places.replaced(), run.report());
    for (ListedPick& pick : places.fill(added)) list.add(std::move(pick));
    const std::vector<std::size_t> picks = places.holders();

    describe(picker.measure(picks, texts, parallel_for), picker.judges(), run.report());
    const std::vector<Record> records = fetch(picks, candidates, run);
    describe_picked_tasks(records, run.report());
    if (!compares_facts() && options_.text.empty() && options_.method != PickMethod::random &&
        std::ranges::any_of(records, is_made_by_template)) {
      run.report().warnings.emplace_back(
          "the tasks of one template all read alike; set 'compare: facts' to pick by their cases");
    }
    for (std::size_t i = 0; i < picks.size(); ++i) run.emit(records[i], candidates[picks[i]].index);
    run.drop_rest(Cause::not_picked, "not picked");
    if (keeps_picks()) keep(list, picks.size() - added.size(), added.size(), run);
  }

 private:
  std::size_t count() const { return static_cast<std::size_t>(options_.count); }
  bool compares_facts() const { return options_.compare == Compared::facts; }
  bool keeps_picks() const { return !options_.keep.empty(); }

  /// Closeness grows with its logarithm, and time with its square.
  std::size_t pool_size() const {
    const std::int64_t usual = 30 * std::clamp<std::int64_t>(options_.count, 400, 1000);
    return static_cast<std::size_t>(options_.pool.value_or(usual));
  }

  std::optional<std::string> compared_text(const Record& record) const {
    std::optional<std::string> text;
    const auto add = [&](const Value* value) {
      if (value && value->if_text()) text = text.value_or("").append(value->text()).append("\n");
    };
    if (!options_.text.empty()) {
      add(find_field(record, options_.text));
    } else if (compares_facts() && is_made_by_template(record)) {
      text = case_text_of(record);
    } else {
      for (const std::string_view field : field::prompts) add(record.find(field));
    }
    return text;
  }

  std::string group_of(const Record& record) const {
    std::vector<std::string> values;
    values.reserve(options_.by.size());
    for (const std::string& field : options_.by) {
      const Value* value = find_field(record, field);
      values.push_back(value ? to_display_text(*value) : "");
    }
    return join(values, "\n");
  }

  Ticket ticket_for(std::size_t index, const Record& record) const {
    const std::string id = id_of(record);
    const std::uint64_t rank =
        draw_rank(options_.seed, id.empty() ? to_json(record) : id, "sample");
    Ticket ticket{{index, rank, group_of(record)}};
    ticket.has_text = options_.method == PickMethod::random || compared_text(record).has_value();
    ticket.has_group = std::ranges::any_of(options_.by, [&](const std::string& field) {
      return find_field(record, field) != nullptr;
    });
    if (keeps_picks()) {
      ticket.candidate.id = id;
      if (is_made_by_template(record)) ticket.candidate.origin = text_of(record, field::case_id);
    }
    // A task that a person wrote has no facts, and repeats no other for that.
    const bool is_other_task = record.contains(field::adversarial) && !is_made_by_template(record);
    if (compares_facts() && !is_other_task) {
      const CaseFacts facts = facts_of(record);
      ticket.has_facts = !facts.texts.empty();
      ticket.candidate.content =
          KeyHasher(text_of(record, field::template_id)).add(facts.identity).finish().prefix();
      if (is_made_by_template(record))
        ticket.candidate.prompt = sha256(prompt_identity(record)).prefix();
    }
    return ticket;
  }

  std::vector<Ticket> draw_tickets(TableRun& run) const {
    std::vector<Ticket> tickets(run.size());
    review::CaseChoiceBook choices;
    choices.take(run.decisions());
    run.scan_parallel([&](std::size_t index, const Record& record) {
      tickets[index] = ticket_for(index, record);
      tickets[index].is_unusable = choices.is_unusable(review::case_id_of(record));
    });
    if (tickets.empty()) return tickets;
    if (!options_.by.empty() && std::ranges::none_of(tickets, &Ticket::has_group)) {
      throw OptionError("by",
                        fmt::format("no record has the field '{}'", join(options_.by, "' or '")));
    }
    if (compares_facts() && std::ranges::none_of(tickets, &Ticket::has_facts)) {
      run.report().warnings.emplace_back(
          "no record has facts to compare; put an extract or subgoals stage before this one");
    }
    return tickets;
  }

  std::optional<Problem> fault_of(const Ticket& ticket,
                                  std::unordered_set<std::string>& ids) const {
    if (ticket.is_unusable)
      return Problem{std::string(review::unusable_reason), Cause::unusable_case};
    if (!ticket.has_text) {
      return Problem{"it has no text to compare; name the field with the option 'text'",
                     Cause::no_text};
    }
    if (!keeps_picks()) return std::nullopt;
    const std::string& id = ticket.candidate.id;
    if (id.empty()) return Problem{"it has no id to keep it by; ingest gives it one", Cause::no_id};
    if (ids.insert(id).second) return std::nullopt;
    return Problem{
        fmt::format("an earlier record has the id '{}' too, and picks are kept by id", id),
        Cause::duplicate_id};
  }

  /// The records that can be picked, in seeded order. It gives the others their fate.
  std::vector<SampleCandidate> admit(std::vector<Ticket> tickets, TableRun& run) const {
    std::vector<SampleCandidate> candidates;
    candidates.reserve(tickets.size());
    std::unordered_set<std::string> ids;
    std::map<std::size_t, Problem> faults;
    for (Ticket& ticket : tickets) {
      if (std::optional<Problem> fault = fault_of(ticket, ids)) {
        faults.emplace(ticket.candidate.index, std::move(*fault));
      } else {
        candidates.push_back(std::move(ticket.candidate));
      }
    }
    if (!faults.empty()) {
      run.scan([&](std::size_t index, const Record& record) {
        const Problem* fault = find_in(faults, index);
        if (fault && fault->cause == Cause::unusable_case) {
          run.drop(record, index, fault->cause, fault->reason, "");
        } else if (fault) {
          run.reject(record, index, *fault);
        }
      });
    }
    std::ranges::sort(candidates, {},
                      [](const SampleCandidate& one) { return std::pair(one.rank, one.index); });
    return candidates;
  }

  /// A project that has only now named a file starts it with its present picks.
  PickList earlier_picks(TableRun& run) const {
    PickList list(options_.keep);
    auto* project = dynamic_cast<ProjectRun*>(&run);
    if (!keeps_picks() || list.had_file() || !project) return list;
    project->scan_result_without("kept", [&](const Record& record) {
      if (!id_of(record).empty())
        list.add({list.picks().size() + 1, id_of(record), group_of(record)});
    });
    return list;
  }

  void keep(const PickList& list, std::size_t kept, std::size_t added, TableRun& run) const {
    run.report().figures.append("kept", kept);
    run.report().figures.append("added", added);
    const auto* project = dynamic_cast<const ProjectRun*>(&run);
    const bool writes = project != nullptr && project->may_write();
    run.report().notes.push_back(
        fmt::format("{} kept from before and {} new, {} {}", counted(kept, "pick"), added,
                    writes ? "in" : "in a trial that does not write", options_.keep));
    if (!writes) return;
    list.save();
    run.wrote(options_.keep);
  }

  std::vector<SampleGroup> make_groups(const std::vector<SampleCandidate>& candidates,
                                       const SamplePlaces& places, Report& report) const {
    const QuotaTerms terms{count(), options_.quota, static_cast<std::size_t>(options_.floor)};
    std::vector<SampleGroup> groups = group_candidates(candidates);
    require_room_for_floors(groups, terms);
    set_quotas(groups, terms, places.vacated_groups());
    std::ranges::move(quota_warnings(groups, terms), std::back_inserter(report.warnings));
    return groups;
  }

  static std::vector<Record> fetch(std::vector<std::size_t> positions,
                                   const std::vector<SampleCandidate>& candidates, TableRun& run) {
    for (std::size_t& position : positions) position = candidates[position].index;
    return run.fetch(positions);
  }

  std::vector<TermCounts> count_terms_of(const std::vector<std::size_t>& pool,
                                         const std::vector<SampleCandidate>& candidates,
                                         TableRun& run) const {
    const std::vector<Record> records = fetch(pool, candidates, run);
    std::vector<TermCounts> texts(records.size());
    run.parallel_for(records.size(), [&](std::size_t i) {
      const CaseFacts facts = compares_facts() ? facts_of(records[i]) : CaseFacts();
      texts[i] = terms_with_facts(compared_text(records[i]).value_or(""), facts.texts);
    });
    return texts;
  }

  static void describe(const Picker::Closeness& found, std::size_t judges, Report& report) {
    report.figures = {{"closeness", found.reached},
                      {"random_closeness", found.by_chance},
                      {"measured_on", judges}};
    report.notes.push_back(
        fmt::format("closeness {:.3f}, against {:.3f} for a random sample (mean cosine to the "
                    "nearest pick, over {})",
                    found.reached, found.by_chance, counted(judges, "record")));
  }

  Options options_;
};

}  // namespace

StageType sample_stage() {
  StageType type =
      stage_type<Sample>("sample", 2, "Picks a diverse sample by TF-IDF, with quotas per category");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
