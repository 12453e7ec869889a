#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "review/history.hpp"

namespace transcreate::review {

using Status = ReviewStatus;
using transcreate::name_of;

/// Why an item needs a person, the most severe first.
enum class Need : std::uint8_t {
  disputed,
  stale,
  refused,
  flagged,
  name,
  untranslated,
  edited,
  draft,
  unchecked,
  machine,
  adapted,
  agnostic,
  policy,
  none,
};
constexpr std::string_view name_of(Need cause) {
  constexpr std::array<std::string_view, 14> names{
      "disputed", "stale",     "refused", "flagged", "name",     "untranslated", "edited",
      "draft",    "unchecked", "machine", "adapted", "agnostic", "policy",       ""};
  return names.at(static_cast<std::size_t>(cause));
}

/// What the decisions so far make of an item. People are given by `person_key`.
struct Standing {
  Status status = Status::not_needed;
  Need cause = Need::none;
  std::string text;
  std::string shown;
  bool is_edited = false;
  std::optional<Check> recheck;  ///< After an edit or a person's back-translation.
  std::set<std::string> authors;
  std::set<std::string> approvers;
  std::set<std::string> rejecters;
  std::vector<std::string> missed_names;
  const Decision* outdated = nullptr;  ///< The last decision at its place, where that is stale.

  bool has_had_say(const std::string& person) const {
    return authors.contains(person) || approvers.contains(person) || rejecters.contains(person);
  }
  bool is_open() const { return status == Status::waiting || status == Status::stale; }
};

Standing standing_of(const Item& item, const History& history, std::span<const std::string> places,
                     const Setup& setup, const DecisionBook& book, Reads& reads);
/// The last decision at the place, if it was about anything else than what is `shown`; or null.
const Decision* outdated_at(std::string_view place, std::string_view shown,
                            const DecisionBook& book, Reads& reads);

/// Runs the checks that need no provider on a person's text. `back` may be empty.
Check check_again(const Item& item, std::string_view text, std::string_view back,
                  const Setup& setup);

}  // namespace transcreate::review
