#include "masking/personal_data.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <ranges>

#include "core/strings.hpp"
#include "model/mold.hpp"

namespace transcreate {
namespace {

std::string digits_of(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return !is_ascii_digit(c); });
  return digits;
}

/// Not a piece of a longer number or word. Korean particles may touch it.
bool stands_alone(std::string_view text, Span span) {
  const auto at = [&](std::size_t position) {
    return position < text.size() ? text[position] : ' ';
  };
  const auto joins = [](char next, char beyond) {
    return is_ascii_alnum(next) || ((next == '-' || next == '.') && is_ascii_digit(beyond));
  };
  return !joins(at(span.begin - 1), at(span.begin - 2)) && !joins(at(span.end), at(span.end + 1));
}

bool passes_luhn(std::string_view digits) {
  int sum = 0;
  bool doubled = false;
  for (const char digit : std::views::reverse(digits)) {
    const int value = (digit - '0') * (doubled ? 2 : 1);
    sum += (value / 10) + (value % 10);
    doubled = !doubled;
  }
  return sum % 10 == 0;
}

/// Written in groups it is a card whatever its check digit says; a bare run must pass the check.
bool is_card(std::string_view text, Span span) {
  const std::string digits = digits_of(span.in(text));
  const bool is_hyphenated = span.in(text).find('-') != std::string_view::npos;
  return stands_alone(text, span) && (is_hyphenated || passes_luhn(digits));
}

bool is_phone(std::string_view text, Span span) {
  const std::size_t digits = digits_of(span.in(text)).size();
  return stands_alone(text, span) && digits >= 8 && digits <= 15;
}

std::shared_ptr<const RE2> compile(const std::string& pattern, bool longest) {
  RE2::Options options(RE2::Quiet);
  options.set_longest_match(longest);
  return std::make_shared<const RE2>(pattern, options);
}

}  // namespace

PersonalData::PersonalData(const TextMap& own) {
  for (const auto& [type, pattern] : own) {
    const Rule& rule = rules_.emplace_back(Rule{type, compile(pattern, false)});
    if (!is_slot_name(type) || !rule.pattern->ok()) {
      throw OptionError(
          "patterns",
          fmt::format("'{}': {}", type,
                      rule.pattern->ok() ? "a name takes letters, digits, - and _"
                                         : "not an RE2 pattern: " + rule.pattern->error()));
    }
  }
  static const std::array<Rule, 4> built_in{{
      {"email",
       compile(R"([\p{Latin}\d_%+-][\p{Latin}\d._%+'-]*@(?:[\p{Latin}\d-]+\.)+\p{Latin}{2,})",
               true),
       nullptr, 0, true},
      // US, Korean, Spanish, British and Chinese numbers.
      {"national_id",
       compile(
           R"(\d{3}-\d\d-\d{4}|\d\d[01]\d[0-3]\d ?- ?[1-8](?:\d{6}|\*{6})|(?:\d{8}|[XYZ]\d{7})-?[A-HJ-NP-TV-Z])"
           R"(|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|[1-9]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX])",
           true),
       stands_alone, 6},
      {"card", compile(R"(\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5}|[2-6]\d{12,18})", true),
       is_card, 13},
      // International; North American; with a trunk zero, as in Korea, Japan and most of Europe.
      {"phone",
       compile(
           R"(\+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12})"
           R"(|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})"
           R"(|(?:\(0\d{1,4}\) ?|0\d{1,4}[ .)-])\d{3,4}[ .-]\d{4}|0\d(?:[ .]\d\d){4}|01[016-9]\d{7,8})",
           true),
       is_phone, 8},
  }};
  rules_.insert(rules_.end(), built_in.begin(), built_in.end());
}

void PersonalData::add_matches(const Rule& rule, std::string_view text,
                               std::vector<PatternMatch>& matches) {
  const re2::StringPiece whole(text.data(), text.size());
  std::array<re2::StringPiece, 2> groups;
  const int wanted = rule.pattern->NumberOfCapturingGroups() > 0 ? 2 : 1;
  const auto span_of = [&](re2::StringPiece piece) {
    const auto begin = static_cast<std::size_t>(piece.data() - text.data());
    return Span{begin, begin + piece.size()};
  };
  for (std::size_t at = 0;
       at < text.size() &&
       rule.pattern->Match(whole, at, text.size(), RE2::UNANCHORED, groups.data(), wanted);) {
    const Span all = span_of(groups[0]);
    const Span taken = groups[1].empty() ? all : span_of(groups[1]);
    const bool accepted = taken.size() > 0 && (!rule.accepts || rule.accepts(text, taken));
    if (accepted) matches.push_back({taken, rule.type});
    at = accepted ? all.end : all.begin;
    if (!accepted && at < text.size()) next_code_point(text, at);
  }
}

std::vector<PatternMatch> PersonalData::find(std::string_view text) const {
  const auto digits = static_cast<std::size_t>(
      std::ranges::count_if(text, [](char c) { return is_ascii_digit(c); }));
  const bool has_at_sign = text.find('@') != std::string_view::npos;
  std::vector<PatternMatch> matches;
  for (const Rule& rule : rules_) {
    if (digits >= rule.least_digits && (has_at_sign || !rule.needs_at_sign)) {
      add_matches(rule, text, matches);
    }
  }
  keep_leftmost_longest(matches);
  return matches;
}

}  // namespace transcreate
