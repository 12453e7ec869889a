#include "review/handout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/mold.hpp"
#include "review/agnostic.hpp"
#include "review/preview.hpp"
#include "text/word_breaks.hpp"

namespace transcreate::review {
namespace {

std::size_t count_words(const std::string& text, bool is_mold) {
  const Result<Mold> mold = Mold::parse(text);
  return icu_words(is_mold && mold ? join(mold->literals(), " ") : text).size();
}

std::string describe_cells(const Entry& entry, const Member& owner, const Queue& queue,
                           bool with_source) {
  std::vector<std::string> lines;
  if (entry.item.kind == Kind::agnostic) return "";
  if (with_source && entry.item.is_adapted_prompt) return entry.item.unadapted;
  for (const Member* member : queue.members_of(owner.task)) {
    const bool is_source = with_source && member->pair.language == entry.item.source_language;
    if (owner.is_filled || member->is_filled || (member != &owner && !is_source)) continue;
    for (const PreviewCell& cell : preview(entry, owner, *member, entry.standing.text)) {
      if (!cell.text.empty()) lines.push_back(fmt::format("{}: {}", cell.cell.name(), cell.text));
    }
  }
  return join(lines, "\n");
}

using TaskTest = std::function<bool(std::string_view task)>;

std::string describe_history(const Entry& entry, const TaskTest& may_see) {
  std::vector<std::string> lines;
  if (const Decision* old = entry.standing.outdated; old && may_see(old->task)) {
    if (!old->source.empty()) lines.push_back("Earlier source: " + old->source);
    lines.push_back("Earlier text: " + (old->action == Action::edit ? old->text : old->before));
  }
  for (const Decision* decision : entry.history.decisions()) {
    if (!may_see(decision->task)) continue;
    if (decision->action == Action::suggest) lines.push_back("Suggested: " + decision->text);
    if (!decision->comment.empty())
      lines.push_back("Comment: " + replace_all(decision->comment, "\n", " "));
  }
  return join(lines, "\n");
}

TextMap notes_on(const Entry& entry, const Member& owner, const Queue& queue,
                 const TaskTest& may_see) {
  std::vector<std::string> findings;
  for (const Finding& finding : entry.check().findings) {
    findings.push_back(fmt::format("{}: {}", finding.kind, finding.message));
  }
  std::vector<std::string> terms;
  for (const auto& [source, target] : entry.glossary_terms()) {
    terms.push_back(fmt::format("{} = {}", source, target));
  }
  const Standing& standing = entry.standing;
  return {{"status",
           std::string(standing.is_open() ? name_of(standing.cause) : name_of(standing.status))},
          {"findings", join(findings, "\n")},
          {"back", entry.check().back},
          {"glossary", join(terms, "\n")},
          {"preview", describe_cells(entry, owner, queue, true)},
          {"history", describe_history(entry, may_see)}};
}

/// None where the entry stands in no task that they may see.
std::optional<Unit> make_unit(const Entry& entry, const Queue& queue, bool is_blind,
                              const TaskTest& may_see) {
  const auto visible = std::ranges::find_if(entry.members, may_see, &Member::task);
  if (visible == entry.members.end()) return std::nullopt;
  const Member& owner = **visible;
  const Item& item = entry.item;
  const std::string round = fmt::format("r{}", queue.book().count_on(item.id));
  Unit unit{
      .id = UnitId{is_blind, item.id, entry.standing.shown, place_hash(item.place), round}.text(),
      .task = item.kind == Kind::cell ? owner.id : owner.task,
      .field = item.key,
      .language = item.language,
      .is_mold = item.is_mold};
  if (is_blind) {
    unit.source = entry.standing.text;
    unit.notes = {{"preview", describe_cells(entry, owner, queue, false)}};
  } else {
    unit.source = item.source.empty() ? item.base : item.source;
    unit.target = entry.standing.text;
    unit.notes = notes_on(entry, owner, queue, may_see);
    if (item.kind == Kind::agnostic) {
      unit.notes.emplace(unit.notes.begin(), "question",
                         fmt::format("{} Approve for yes, reject for no.", agnostic_question));
    }
  }
  unit.words = count_words(unit.source, item.is_mold);
  return unit;
}

bool serves_any(const Entry& entry, std::span<const Pair> cells) {
  return std::ranges::any_of(entry.members, [&](const Member* member) {
    const Pair served{entry.item.language, member->is_filled ? member->pair.culture : ""};
    return std::ranges::any_of(cells,
                               [&](const Pair& cell) { return cell == served.or_else(cell); });
  });
}

/// The entries by the task that each first stands in.
std::vector<std::vector<const Entry*>> group_by_task(const Queue& queue,
                                                     const HandoutOptions& options) {
  std::vector<std::vector<const Entry*>> groups;
  StringMap<std::size_t> positions;
  for (const Entry& entry : queue.entries()) {
    if (!is_wanted(entry, options)) continue;
    const auto [at, is_new] = positions.try_emplace(entry.members.front()->task, groups.size());
    if (is_new) groups.emplace_back();
    groups[at->second].push_back(&entry);
  }
  // The order would tell a back-translator what the checks expect.
  const auto has_doubt = [](const Entry& entry) { return entry.check().doubt.has_value(); };
  const bool is_weighed =
      queue.left_out().has_doubt || std::ranges::any_of(queue.entries(), has_doubt);
  if (options.blind || !is_weighed) return groups;
  std::ranges::stable_sort(groups, std::greater(), [](const std::vector<const Entry*>& group) {
    return std::ranges::max(group, {}, &Entry::chance_of_error)->chance_of_error();
  });
  return groups;
}

void deal(const Entry& entry, const Queue& queue, std::span<Batch* const> takers,
          const HandoutOptions& options) {
  const bool is_blind = options.blind;
  std::size_t copies = is_blind ? 1 : entry.people_needed();
  for (Batch* batch : takers) {
    if (copies == 0 || entry.standing.has_had_say(person_key(batch->person))) continue;
    const std::optional<Unit> unit =
        make_unit(entry, queue, is_blind, std::bind_front(options.may_see, batch->person));
    if (!unit) continue;
    --copies;
    if (batch->units.empty()) {
      batch->source_language = entry.item.source_language;
      batch->target_language = entry.item.language;
      if (is_blind) std::swap(batch->source_language, batch->target_language);
    }
    if (options.language.empty()) batch->target_language.clear();
    batch->units.push_back(*unit);
    batch->words += unit->words;
  }
}

}  // namespace

UnitId UnitId::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(trim(text), '-');
  const bool has_round = parts.size() == 5 && parts[4].starts_with('r');
  if ((parts.size() != 4 && !has_round) || (parts[0] != "u" && parts[0] != "b")) return {};
  return {parts[0] == "b", std::string(parts[1]), std::string(parts[2]), std::string(parts[3]),
          std::string(has_round ? parts[4] : "")};
}

std::string UnitId::text() const {
  return fmt::format("{}-{}-{}-{}-{}", is_blind ? 'b' : 'u', item, shown, place, round);
}

std::string place_hash(std::string_view place) { return sha256(place).hex().substr(0, 12); }

bool is_wanted(const Entry& entry, const HandoutOptions& options) {
  const Item& item = entry.item;
  const bool fits_a_file = item.is_editable() || item.kind == Kind::agnostic;
  const bool is_in_language = options.language.empty() || item.language == options.language;
  if (!is_in_language || !fits_a_file) return false;
  if (!options.cells.empty() && !serves_any(entry, options.cells)) return false;
  if (options.blind && (entry.standing.text.empty() || item.source_language == item.language)) {
    return false;
  }
  // A reader who approves the whole sheet must not overrule a rejection unawares.
  if (options.language.empty() && entry.standing.status == Status::rejected) return options.all;
  if (entry.standing.status > Status::approved) return true;
  // A cell that follows its mold would only repeat it.
  return options.all && !item.follows_reviewed_mold;
}

std::vector<Batch> hand_out(const Queue& queue, const HandoutOptions& options) {
  std::vector<Batch> batches(std::max<std::size_t>(options.people.size(), 1),
                             {.source_language = "und", .target_language = options.language});
  std::vector<Batch*> takers;
  for (Batch& batch : batches) {
    if (!options.people.empty()) batch.person = options.people[takers.size()];
    takers.push_back(&batch);
  }
  for (const std::vector<const Entry*>& group : group_by_task(queue, options)) {
    std::ranges::stable_sort(takers, {}, &Batch::words);
    for (const Entry* entry : group) {
      deal(*entry, queue, takers, options);
    }
  }
  return batches;
}

std::vector<TmxUnit> approved_memory(const Queue& queue, std::string_view language) {
  std::vector<TmxUnit> units;
  for (const Entry& entry : queue.entries()) {
    const Item& item = entry.item;
    if (entry.standing.status != Status::approved || !item.is_editable() || item.source.empty() ||
        item.source_language == item.language || (!language.empty() && item.language != language)) {
      continue;
    }
    units.push_back({{{item.source_language, item.source}, {item.language, entry.standing.text}}});
  }
  return units;
}

}  // namespace transcreate::review
