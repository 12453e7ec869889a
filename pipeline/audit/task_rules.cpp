#include "audit/task_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "audit/expected_cells.hpp"
#include "language/measures.hpp"
#include "model/slot.hpp"

namespace transcreate {
namespace {

void add_error(AuditedCell& cell, std::string_view kind, std::string_view key,
               std::string message) {
  cell.findings.push_back(
      {std::string(kind), Severity::error, std::string(key), std::move(message)});
}

/// What the task lacks of the matrices that a cell is in; nothing if one of them is complete.
std::set<Pair> missing_around(const Pair& cell, const std::vector<std::set<Pair>>& matrices,
                              const std::set<Pair>& seen) {
  std::set<Pair> missing;
  for (const std::set<Pair>& matrix : matrices) {
    if (matrices.size() > 1 && !matrix.contains(cell)) continue;
    if (std::ranges::includes(seen, matrix)) return {};
    std::ranges::set_difference(matrix, seen, std::inserter(missing, missing.end()));
  }
  return missing;
}

void check_matrix(std::span<AuditedCell> task, const std::vector<std::set<Pair>>& matrices) {
  std::set<Pair> seen;
  for (AuditedCell& one : task) {
    if (!seen.insert(one.cell).second) {
      add_error(one, "duplicate_cell", "",
                fmt::format("the task has two {} cells", one.cell.name()));
    }
  }
  for (AuditedCell& one : task) {
    std::vector<std::string> names;
    for (const Pair& cell : missing_around(one.cell, matrices, seen)) names.push_back(cell.name());
    if (names.empty()) continue;
    add_error(one, "incomplete_matrix", "", "the task has no cell for " + join(names, ", "));
  }
}

void check_alignment(const AuditedCell& original, AuditedCell& other) {
  if (other.dimensions != original.dimensions) {
    add_error(other, "rubric_misaligned", field::rubric,
              fmt::format("its rubric has the dimensions [{}], but that of {} has [{}]",
                          join(other.dimensions, ", "), original.cell.name(),
                          join(original.dimensions, ", ")));
  }
  if (other.has_direct != original.has_direct) {
    add_error(other, "direct_misaligned", field::direct,
              fmt::format("only one of it and {} has a direct request", original.cell.name()));
  }
}

void check_counterparts(const AuditedCell& original, AuditedCell& adapted, const Packs& packs,
                        Reads& reads) {
  for (const auto& [slot, key] : original.entities) {
    const std::string* chosen = find_text(adapted.entities, slot);
    const Entity* own = packs.find(original.cell.culture, key, reads);
    const Entity* other = chosen ? packs.find(adapted.cell.culture, *chosen, reads) : nullptr;
    if (own && other && !other->no_counterpart && own->type != other->type) {
      add_error(adapted, "counterpart_type", "",
                fmt::format("'{}' has the type {} in {}, but its counterpart '{}' has the type {}",
                            own->key, own->type, own->culture, other->key, other->type));
    }
  }
}

/// Where two currencies have one sign, the original's `$15` has turned into pesos unnoticed.
void check_signed_sums(const AuditedCell& original, AuditedCell& adapted, const Packs& packs,
                       Reads& reads) {
  const Habits& source = habits_of(adapted.source.culture);
  const Habits& target = habits_of(adapted.cell.culture);
  const auto same = std::ranges::find_first_of(adapted.signed_sums, original.signed_sums);
  if (same == adapted.signed_sums.end() || source.sign != target.sign ||
      source.currency == target.currency)
    return;
  const AmountRule* rule = packs.rule(adapted.cell.culture, Quantity::Kind::money, reads);
  const bool is_meant = rule && rule->way == AmountRule::Way::relabel;
  if (is_meant || std::ranges::count(adapted.findings, "leftover_currency", &Finding::kind) > 0)
    return;
  add_error(adapted, "leftover_currency", "",
            fmt::format(
                "the original's {} would be read as {}; make it a slot, or mask it with obfuscate",
                *same, target.currency));
}

/// What the original has too was typed by its author, and is part of the prompt.
void check_joins(const AuditedCell& original, AuditedCell& other) {
  for (const BrokenJoin& join : other.joins) {
    const auto is_alike = [&](const BrokenJoin& one) {
      return one.fault == join.fault && one.key == join.key;
    };
    const bool is_the_authors =
        join.may_be_the_authors() && std::ranges::count_if(original.joins, is_alike) >=
                                         std::ranges::count_if(other.joins, is_alike);
    if (is_the_authors) continue;
    other.findings.push_back({"broken_join", other.weigh_doubt(join.key), join.key, join.message});
  }
}

}  // namespace

void audit_task(std::span<AuditedCell> task, const AuditSources& sources, const Overview& overview,
                Reads& reads) {
  check_matrix(task, expected_cells(task, sources.matrix, overview, reads));
  const AuditedCell& original = *std::ranges::max_element(task, {}, [](const AuditedCell& one) {
    return std::pair(!one.is_adapted(), one.cell.language == one.source.language);
  });
  for (AuditedCell& other : task) {
    check_alignment(original, other);
    check_joins(original, other);
    if (!other.is_adapted()) continue;
    check_counterparts(original, other, sources.packs, reads);
    if (!original.is_adapted()) check_signed_sums(original, other, sources.packs, reads);
  }
}

}  // namespace transcreate
