#include "masking/personal_data.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>

#include "masking/personal/folded_text.hpp"
#include "masking/personal/national_forms.hpp"
#include "masking/personal/phone_plans.hpp"
#include "masking/personal/search.hpp"
#include "masking/personal/shapes.hpp"
#include "model/mold.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace personal {
namespace {

using Matches = std::vector<PatternMatch>;

/// An Indian tax number has four digits, and every other personal number at least six.
constexpr std::size_t least_digits = 4;

void add_own(const RE2& pattern, std::string_view type, std::string_view text, Matches& matches) {
  search(pattern, text, [&](Span all) {
    std::array<re2::StringPiece, 2> groups;
    if (pattern.NumberOfCapturingGroups() > 0) {
      pattern.Match(as_piece(text), all.begin, all.end, RE2::ANCHOR_BOTH, groups.data(), 2);
    }
    const Span taken = groups[1].empty() ? all : span_in(text, groups[1]);
    if (taken.size() > 0) matches.push_back({taken, type});
    return all.end;
  });
}

/// `sorted` has no overlaps.
bool overlaps_any(const Matches& sorted, Span span) {
  const auto next = std::ranges::partition_point(
      sorted, [&](const PatternMatch& match) { return match.span.end <= span.begin; });
  return next != sorted.end() && next->span.overlaps(span);
}

void merge(const Matches& more, Matches& matches) {
  matches.insert(matches.end(), more.begin(), more.end());
  keep_leftmost_longest(matches);
}

/// Folding can join a whole phone number to what follows it, as in `+1 202 555 0143—24 hours`.
bool is_overlong_phone(std::string_view folded) {
  return folded.starts_with('+') && !has_at_sign(folded) && phone_fit(folded) == PhoneFit::none;
}

void add_built_in(std::string_view text, Matches& matches) {
  const bool may_have_number = count_digits(text) >= least_digits;
  const bool may_have_address = has_at_sign(text);
  const auto add_shapes = [&](std::string_view in, Matches& found) {
    if (may_have_address) add_addresses(in, found);
    if (may_have_number) add_shaped_numbers(in, found);
  };
  // The text as written counts too: there a dash or an invisible character may end a number.
  add_shapes(text, matches);
  keep_leftmost_longest(matches);
  if (!may_have_number && !may_have_address) return;

  const FoldedText folded(text);
  Matches shaped;
  if (folded.text() != text) add_shapes(folded.text(), shaped);
  Matches more;
  for (const auto& [span, type] : shaped) {
    const Span original = folded.original(span);
    if (overlaps_any(matches, original) && is_overlong_phone(span.in(folded.text()))) continue;
    more.push_back({original, type});
  }
  merge(more, matches);
  if (!may_have_number) return;

  // National forms only fill the gaps, so that adding one changes no mold that was right.
  more.clear();
  for (const auto& [span, type] : find_national_forms(folded.text())) {
    const Span original = folded.original(span);
    if (!overlaps_any(matches, original)) more.push_back({original, type});
  }
  merge(more, matches);
}

}  // namespace
}  // namespace personal

PersonalData::PersonalData(const TextMap& own) {
  for (const auto& [type, pattern] : own) {
    const Rule& rule = own_.emplace_back(Rule{type, std::make_shared<RE2>(pattern, RE2::Quiet)});
    if (!is_slot_name(type) || !rule.pattern->ok()) {
      throw OptionError(
          "patterns",
          fmt::format("'{}': {}", type,
                      rule.pattern->ok() ? "a name takes letters, digits, - and _"
                                         : "not an RE2 pattern: " + rule.pattern->error()));
    }
  }
}

std::vector<PatternMatch> PersonalData::find(std::string_view text) const {
  std::vector<PatternMatch> matches;
  for (const Rule& rule : own_) personal::add_own(*rule.pattern, rule.type, text, matches);
  personal::add_built_in(text, matches);
  return matches;
}

bool PersonalData::has_own_type(std::string_view type) const {
  return std::ranges::find(own_, type, &Rule::type) != own_.end();
}

void declare_patterns(OptionSet& options, TextMap& patterns) {
  options.add("patterns", patterns, "More kinds of personal data: names and RE2 patterns")
      .inherited();
}

}  // namespace transcreate
