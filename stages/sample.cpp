#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/draw.hpp"
#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"
#include "sampling/quotas.hpp"
#include "sampling/selection.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// With plain IDF, short texts cluster by phrasing ("how do I") as much as by topic. Closeness is
/// still reported with plain IDF, so that it compares with other tools'.
constexpr double topic_emphasis = 1.3;

enum class Method : std::uint8_t { facility_location, farthest_first, random };

/// What the first pass keeps of each record.
struct Ticket {
  std::size_t index = 0;
  std::uint64_t rank = 0;
  std::string group;
  bool usable = false;
  bool has_group = false;
};

/// The records with one value of `by`. Each group is sampled alone, so that new cases in one
/// category leave the picks of the others, and the work done on them, as they are.
struct Group {
  std::size_t size = 0;
  std::size_t quota = 0;
  std::vector<std::size_t> members;  ///< Positions in the pool, rising.
};

/// The records that can be picked, in seeded order.
struct Pool {
  std::vector<std::size_t> indices;
  std::vector<Group> groups;
  std::size_t judges = 0;  ///< The first so many are a plain random sample of all.
};

/// Takes the groups' picks in turns, so that the first so many are a fair sample too.
std::vector<std::size_t> interleave(const std::vector<std::vector<std::size_t>>& by_group) {
  std::vector<std::pair<double, std::size_t>> turns;
  for (const std::vector<std::size_t>& picks : by_group) {
    for (std::size_t i = 0; i < picks.size(); ++i) {
      turns.emplace_back(static_cast<double>(i) / static_cast<double>(picks.size()), picks[i]);
    }
  }
  std::ranges::sort(turns);
  std::vector<std::size_t> merged;
  merged.reserve(turns.size());
  for (const auto& [turn, pick] : turns) merged.push_back(pick);
  return merged;
}

class Sample final : public TableStage {
 public:
  struct Options {
    std::int64_t count = 0;
    Method method = Method::facility_location;
    std::vector<std::string> by;
    QuotaRule quota = QuotaRule::proportional;
    std::int64_t floor = 0;
    std::string text;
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
      options.add("seed", seed, "Seeds the pool, ties and the random method").inherited();
      options
          .add("pool", pool,
               "Past this many records, a seeded pool of them stands for all; by default 30 for "
               "each pick, from 12,000 to 30,000")
          .at_least(1);
    }
  };

  explicit Sample(Options options) : options_(std::move(options)) {}

  void process(TableRun& run) const override {
    const std::vector<Ticket> tickets = draw_tickets(run);
    const Pool pool = make_pool(tickets, run.report());
    const std::vector<TermCounts> texts = count_pool_terms(pool, run);
    std::vector<std::vector<std::size_t>> by_group;
    std::vector<std::size_t> random_picks;
    for (const Group& group : pool.groups) {
      by_group.push_back(pick_from(group, texts, run));
      std::copy_n(group.members.begin(), group.quota, std::back_inserter(random_picks));
    }
    std::vector<std::size_t> picks = interleave(by_group);

    const TfidfIndex plain(texts, pool.judges);
    double reached = 0;
    double by_chance = 0;
    run.parallel_for(2, [&](std::size_t i) {
      (i == 0 ? reached : by_chance) = closeness(plain, i == 0 ? picks : random_picks);
    });
    run.report().figures = {
        {"closeness", reached}, {"random_closeness", by_chance}, {"measured_on", pool.judges}};
    run.report().notes.push_back(
        fmt::format("closeness {:.3f}, against {:.3f} for a random sample (mean cosine to the "
                    "nearest pick, over {})",
                    reached, by_chance, counted(pool.judges, "record")));

    for (std::size_t& pick : picks) pick = pool.indices[pick];
    const std::vector<Record> records = run.fetch(picks);
    for (std::size_t i = 0; i < picks.size(); ++i) run.emit(records[i], picks[i]);
    run.drop_rest(Cause::not_picked, "not picked");
  }

 private:
  /// Closeness grows with its logarithm, and time with its square.
  std::size_t pool_size() const {
    const std::int64_t usual = 30 * std::clamp<std::int64_t>(options_.count, 400, 1000);
    return static_cast<std::size_t>(options_.pool.value_or(usual));
  }

  std::optional<std::string> text_of(const Record& record) const {
    std::optional<std::string> text;
    const auto add = [&](const Value* value) {
      if (value && value->if_text()) text = text.value_or("").append(value->text()).append("\n");
    };
    if (!options_.text.empty()) {
      add(find_field(record, options_.text));
    } else {
      for (const std::string_view field : field::prompts) add(record.find(field));
    }
    return text;
  }

  Ticket ticket_for(std::size_t index, const Record& record) const {
    const std::string id = id_of(record);
    Ticket ticket{index, draw_rank(options_.seed, id.empty() ? to_json(record) : id, "sample")};
    ticket.usable = options_.method == Method::random || text_of(record).has_value();
    for (const std::string& field : options_.by) {
      const Value* value = find_field(record, field);
      ticket.has_group = ticket.has_group || value;
      ticket.group += (value ? to_display_text(*value) : "") + '\n';
    }
    return ticket;
  }

  /// Those of usable records, in seeded order.
  std::vector<Ticket> draw_tickets(TableRun& run) const {
    std::vector<Ticket> tickets(run.size());
    run.scan_parallel([&](std::size_t index, const Record& record) {
      tickets[index] = ticket_for(index, record);
    });
    if (!options_.by.empty() && !tickets.empty() &&
        std::ranges::none_of(tickets, &Ticket::has_group)) {
      throw OptionError("by",
                        fmt::format("no record has the field '{}'", join(options_.by, "' or '")));
    }
    if (!std::ranges::all_of(tickets, &Ticket::usable)) {
      run.scan([&](std::size_t index, const Record& record) {
        if (!tickets[index].usable) {
          run.reject(record, index, Cause::no_text,
                     "it has no text to compare; name the field with the option 'text'");
        }
      });
    }
    std::erase_if(tickets, [](const Ticket& ticket) { return !ticket.usable; });
    std::ranges::sort(tickets, {},
                      [](const Ticket& ticket) { return std::pair(ticket.rank, ticket.index); });
    return tickets;
  }

  void set_quotas(std::vector<Group>& groups, Report& report) const {
    std::vector<std::size_t> sizes;
    sizes.reserve(groups.size());
    for (const Group& group : groups) sizes.push_back(group.size);
    const std::size_t total = std::reduce(sizes.begin(), sizes.end());
    const auto count = static_cast<std::size_t>(options_.count);
    if (count > total) {
      report.warnings.push_back(
          fmt::format("count is {}, but there are only {}", count, counted(total, "record")));
    }
    const std::vector<std::size_t> quotas = share_out(std::min(count, total), sizes, options_.quota,
                                                      static_cast<std::size_t>(options_.floor));
    if (const std::size_t needed = std::reduce(quotas.begin(), quotas.end()); needed > count) {
      throw OptionError("floor",
                        fmt::format("a floor of {} for each of {} needs a count of {}, not {}",
                                    options_.floor, counted(sizes.size(), "group"), needed, count));
    }
    for (std::size_t i = 0; i < groups.size(); ++i) groups[i].quota = quotas[i];
  }

  /// The first `pool` tickets, and further ones from each group until it has a fair choice.
  Pool make_pool(const std::vector<Ticket>& tickets, Report& report) const {
    constexpr std::size_t choices_per_pick = 4;
    Pool pool{.judges = std::min(tickets.size(), pool_size())};
    StringMap<std::size_t> numbers;
    for (const Ticket& ticket : tickets) {
      const auto [number, is_new] = numbers.try_emplace(ticket.group, pool.groups.size());
      if (is_new) pool.groups.emplace_back();
      ++pool.groups[number->second].size;
    }
    set_quotas(pool.groups, report);
    for (const Ticket& ticket : tickets) {
      Group& group = pool.groups[numbers.at(ticket.group)];
      if (pool.indices.size() < pool.judges ||
          group.members.size() < choices_per_pick * group.quota) {
        group.members.push_back(pool.indices.size());
        pool.indices.push_back(ticket.index);
      }
    }
    return pool;
  }

  /// Positions in the pool, in the order picked.
  std::vector<std::size_t> pick_from(const Group& group, const std::vector<TermCounts>& pool_texts,
                                     TableRun& run) const {
    if (options_.method == Method::random || group.quota == 0) {
      return {group.members.begin(),
              group.members.begin() + static_cast<std::ptrdiff_t>(group.quota)};
    }
    std::vector<TermCounts> texts;
    texts.reserve(group.members.size());
    for (const std::size_t member : group.members) texts.push_back(pool_texts[member]);
    const bool farthest = options_.method == Method::farthest_first;
    const std::size_t targets = farthest ? texts.size() : std::min(texts.size(), pool_size());
    const TfidfIndex index(texts, targets, topic_emphasis);
    const ParallelFor parallel_for = [&](std::size_t count, const auto& work) {
      run.parallel_for(count, work);
    };
    std::vector<std::size_t> picks =
        farthest ? pick_farthest_first(index, group.quota)
                 : pick_by_facility_location(index, group.quota, parallel_for);
    for (std::size_t& pick : picks) pick = group.members[pick];
    return picks;
  }

  std::vector<TermCounts> count_pool_terms(const Pool& pool, TableRun& run) const {
    const std::vector<Record> records = run.fetch(pool.indices);
    std::vector<TermCounts> texts(records.size());
    run.parallel_for(records.size(), [&](std::size_t i) {
      texts[i] = count_terms(text_of(records[i]).value_or(""));
    });
    return texts;
  }

  Options options_;
};

}  // namespace

StageType sample_stage() {
  return stage_type<Sample>("sample", 1,
                            "Picks a diverse sample by TF-IDF, with quotas per category");
}

}  // namespace transcreate
