#include "stages/export/outline.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "stages/export/description.hpp"

namespace transcreate::exporting {
namespace {

constexpr std::string_view change_row = "{:<12}{:>7}{:>7}{:>9}{:>11}\n";

std::string row_of(std::string_view name, const ChangeCounts& counts) {
  return fmt::format(change_row, name, counts.now, counts.added, counts.revised, counts.withdrawn);
}

}  // namespace

std::string Outline::text() const {
  const std::vector<NamedRelease>& earlier = ledger.releases();
  std::string text =
      fmt::format("\nThe release {}, to {}, {}:\n\n", options.version, options.to,
                  earlier.empty() ? "is the first" : "compared with " + earlier.back().name);
  text += fmt::format(change_row, "pair", "tasks", "added", "revised", "withdrawn");
  for (const auto& [pair, counts] : changes.by_pair) text += row_of(pair, counts);
  text += row_of("in all", changes.in_all);

  text += fmt::format("\nPrivate: {}{}. Held back: {}, besides any without cells.\n",
                      counted(private_tasks, "task"),
                      options.holdout.empty() ? "" : ", to " + options.holdout,
                      counted(held_tasks, "task"));
  text += fmt::format("Content warning: {}\n", trim(Card(options.card).warning));
  text += fmt::format("No person read {} of the {}.\n\nGates:\n",
                      published.texts - published.reviewed_texts,
                      counted(published.texts, "public text"));
  for (const auto& [gate, words] : gates.statement) {
    text += fmt::format("  {:<15}{}\n", gate, words.text());
  }
  if (!warnings.empty() || !objections.overridden().empty()) text += '\n';
  for (const std::string& warning : warnings) text += fmt::format("Warning: {}\n", warning);
  for (const std::string& objection : objections.overridden()) {
    text += fmt::format("Overridden: {}\n", objection);
  }
  return text + '\n';
}

}  // namespace transcreate::exporting
