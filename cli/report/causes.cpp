#include "cli/report/causes.hpp"

#include <algorithm>
#include <array>

namespace transcreate::report {
namespace {

struct Sign {
  std::string_view sign;  ///< Words of the reason, as its stage writes it.
  std::string_view name;
};

// The first that matches is taken.
// clang-format off
constexpr auto causes = std::to_array<Sign>({
    {"not picked", "not picked for the sample"},
    {"exact duplicate", "exact duplicate"},
    {"near duplicate", "near duplicate"},
    {"filtered out", "filtered out"},
    {"left out by the command", "left out by the command"},
    {"no one has written a task", "no task written from it yet"},
    {"not public", "kept private"},
    {"its task is held", "its task is held back"},
    {"the runs hold nothing", "not in the imported runs"},

    {"waits for review", "waits for review"},
    {"a reviewer rejected", "rejected by a reviewer"},
    {"masking missed", "masking missed a name"},
    {"that no one has approved", "a model's draft is not approved"},
    {"its case has changed", "its case has changed"},
    {"withdrawn by", "withdrawn by the curator"},
    {"audit: ", "failed the audit"},

    {"has no translation into", "no translation yet"},
    {"put a translate stage", "no translation yet"},
    {"was not translated into", "the provider failed"},
    {"has no counterpart in", "an entity has no counterpart"},
    {"pack for the entity", "a culture has no pack"},
    {"add it to the pack", "an entity lacks a name or form"},
    {"pack has no entity of type", "a pack lacks a type of entity"},
    {"needs a gender", "an entity lacks a gender"},
    {"has no value for", "a slot has no value for a culture"},
    {"but may name", "a name is in no pack"},
    {"declared culture-specific", "culture-specific, but has no slot"},
    {"is not in the task's slots", "a faulty slot"},
    {"is no slot", "a faulty slot"},
    {"has no partner", "a faulty slot"},

    {"no template for the category", "no template for its category"},
    {"the case has no category", "no category"},
    {"needs the slot", "its template lacks a filler"},
    {"the task is incomplete", "an incomplete task"},
    {"no adversarial prompt", "an incomplete task"},
    {"lacks a prompt", "an incomplete task"},
    {"the rubric ", "a faulty rubric"},
    {"harm dimension", "unknown harm dimension"},
    {"risk domain", "unknown risk domain"},

    {"duplicate id", "duplicate id"},
    {"its id is", "no usable id"},
    {"has no id", "no usable id"},
    {"ICCS code", "unknown ICCS code"},
    {"leading zeros", "ambiguous ICCS code"},
    {"without its zero", "ambiguous ICCS code"},
    {"no text to compare", "no text"},
    {"must be text", "a field is not text"},
    {"not JSON", "not a JSON record"},
    {"not usable JSON", "not a JSON record"},
    {"not a record", "not a JSON record"},
    {"holds no text", "no text"},
    {"has no stored value", "a formula has no stored value"},
    {"where the header has", "a row does not fit the header"},
    {"UTF-8", "unreadable characters"},
});
// clang-format on

}  // namespace

std::string_view cause_of(std::string_view reason) {
  const auto* found = std::ranges::find_if(causes, [reason](const Sign& cause) {
    return reason.find(cause.sign) != std::string_view::npos;
  });
  return found == causes.end() ? "another reason" : found->name;
}

}  // namespace transcreate::report
