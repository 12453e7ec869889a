#include "model/hold.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "model/field_values.hpp"
#include "model/matrix.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

constexpr std::string_view withdrawal_message = "withdrawn by the curator";
constexpr std::string_view after_code = ": ";
constexpr std::string_view before_culture = " in ";

/// Released records hold these whole messages without a code, and keep their bytes. The list never
/// grows: a new or reworded message is written behind its code.
Cause cause_of_bare_message(std::string_view message) {
  struct Wording {
    Cause cause;
    RE2 whole;
  };
  static const std::array<Wording, 7> wordings{{
      {Cause::failed_audit, R"(audit: \w+)"},
      {Cause::awaits_review, R"(.+ in \S+ waits for review \(\w*\))"},
      {Cause::rejected_in_review, R"(a reviewer rejected .+ in \S+)"},
      {Cause::missed_name,
       "(?s)masking missed .*; add it to a pack, as an entity or under 'ignore'"},
      {Cause::unapproved_draft, "its .+ mold is a model's draft that no one has approved"},
      {Cause::case_changed,
       "its case has changed since it was written; save it again on the review page"},
      {Cause::withdrawn, std::string(withdrawal_message)},
  }};
  for (const auto& [cause, whole] : wordings) {
    if (matches_whole(message, whole)) return cause;
  }
  return Cause::held_by_curator;
}

Hold parse_hold(std::string_view text) {
  if (const std::size_t end = text.find(after_code); end != std::string_view::npos) {
    std::string_view code = text.substr(0, end);
    std::string_view culture;
    if (const std::size_t at = code.find(before_culture); at != std::string_view::npos) {
      culture = code.substr(at + before_culture.size());
      if (is_culture_code(culture)) code = code.substr(0, at);
    }
    if (const std::optional<Cause> cause = cause_from_code(code)) {
      return {*cause, std::string(text.substr(end + after_code.size())), std::string(culture)};
    }
  }
  return {cause_of_bare_message(text), std::string(text)};
}

}  // namespace

bool concerns_whole_task(const Hold& hold) {
  // A list of what may stay in its cell, so that a new cause holds all until it is added here.
  constexpr std::array of_one_cell{Cause::failed_audit, Cause::awaits_review,
                                   Cause::rejected_in_review, Cause::unapproved_draft,
                                   Cause::stale_rewrite};
  return std::ranges::count(of_one_cell, hold.cause) == 0;
}

Hold audit_hold(std::string_view kind) {
  return {Cause::failed_audit, fmt::format("audit: {}", kind)};
}

Hold withdrawal() { return {Cause::withdrawn, std::string(withdrawal_message)}; }

Hold unread_sibling(const Problem& fault) {
  return {fault.cause, "another record of its task was rejected: " + fault.reason};
}

Result<std::vector<Hold>> read_holds(std::string_view name, const Value& held) {
  std::vector<Hold> holds;
  if (const std::optional<bool> flag = held.if_array() ? std::nullopt : parse_flag(held)) {
    if (*flag) holds.push_back({Cause::held_by_curator, "it is marked as held"});
    return holds;
  }
  const Result<std::vector<std::string>> reasons = read_list(name, held);
  if (!reasons) return unreadable_field(name, "a reason, a list of reasons, yes or no", held);
  holds.reserve(reasons->size());
  for (const std::string& reason : *reasons) holds.push_back(parse_hold(reason));
  return holds;
}

std::string to_text(const Hold& hold) {
  if (parse_hold(hold.message) == hold) return hold.message;
  return fmt::format("{}{}{}{}{}", code_of(hold.cause), hold.culture.empty() ? "" : before_culture,
                     hold.culture, after_code, hold.message);
}

}  // namespace transcreate
