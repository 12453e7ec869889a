#include "masking/personal/lookalikes.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/strings.hpp"
#include "masking/personal/phone_plans.hpp"
#include "text/regex.hpp"

namespace transcreate::personal {
namespace {

/// The runs of digits in a number: 202, 555 and 143 for `(202) 555-0143`.
using Groups = std::vector<std::int64_t>;

constexpr std::string_view ascii_digits = "0123456789";

Groups groups_of(std::string_view written) {
  Groups groups;
  for (std::size_t at = written.find_first_of(ascii_digits); at < written.size();) {
    const std::size_t end = written.find_first_not_of(ascii_digits, at);
    groups.push_back(parse_integer(written.substr(at, end - at)).value_or(0));
    at = written.find_first_of(ascii_digits, end);
  }
  return groups;
}

/// A space for any position outside the text.
char byte_at(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : ' '; }

bool joins(char next, char beyond) {
  return is_ascii_alnum(next) || ((next == '-' || next == '.') && is_ascii_digit(beyond));
}

/// The runs of digits that stand one space before and after a number; empty where there is none.
struct Neighbours {
  std::string_view before;
  std::string_view after;
};

Neighbours neighbours_of(std::string_view text, Span number) {
  constexpr std::size_t longest = 20;
  Neighbours found;
  if (number.begin > 1 && text[number.begin - 1] == ' ') {
    const std::size_t end = number.begin - 1;
    found.before = Span{end - std::min(end, longest), end}.in(text);
    found.before.remove_prefix(found.before.find_last_not_of(ascii_digits) + 1);
  }
  if (number.end < text.size() && text[number.end] == ' ') {
    found.after = text.substr(number.end + 1, longest);
    found.after = found.after.substr(0, found.after.find_first_not_of(ascii_digits));
  }
  return found;
}

bool rises(const Groups& groups) {
  return groups.size() > 1 &&
         std::ranges::adjacent_find(groups, std::greater_equal{}) == groups.end();
}

bool are_multiples(const Groups& groups, std::int64_t step) {
  return std::ranges::all_of(groups, [step](std::int64_t group) { return group % step == 0; });
}

bool is_year(std::int64_t group) { return group >= 1400 && group <= 2100; }

/// `100 250 500`, `256 512 1024` or `1001 1002 1003`.
bool is_series(const Groups& groups) {
  if (groups.size() < 3 || !rises(groups) || groups[0] == 0) return false;
  bool adds = true;
  bool doubles = true;
  for (std::size_t i = 1; i < groups.size(); ++i) {
    adds = adds && groups[i] - groups[i - 1] == groups[1] - groups[0];
    doubles = doubles && groups[i] == groups[i - 1] * 2;
  }
  // Invented cards often go 1111 2222 3333 4444.
  return (adds && groups[0] != 1111) || doubles ||
         are_multiples(groups, groups.size() > 3 ? 5 : 10);
}

bool is_parted_by_spaces(std::string_view written) {
  return written.find_first_not_of("0123456789 ") == std::string_view::npos &&
         written.find(' ') != std::string_view::npos;
}

bool is_in_thousands(std::string_view written) {
  static const RE2 thousands(R"(\+?[1-9]\d{0,2}(?:(?: \d{3})+(?:\.\d\d?)?|(?:\.\d{3}){2,}))");
  return matches_whole(written, thousands);
}

bool is_one_run(std::string_view written) {
  static const RE2 run(R"(\+?[1-9]\d*)");
  return matches_whole(written, run);
}

/// `+1 250 000`, `+2500000000` or `+37.7749 122.4194`, unlike `+34 612 345 678`.
bool is_signed_figure(std::string_view written) {
  static const RE2 coordinates(R"(\+\d+\.\d{1,8}(?:[ -]+\d+\.\d+)?)");
  const bool is_round = written.ends_with("000");
  if (is_one_run(written)) return is_round && phone_fit(written) != PhoneFit::valid;
  const bool is_decimal = matches_whole(written, coordinates);
  if (!is_decimal && !is_in_thousands(written)) return false;
  if (!is_calling_code(written.substr(1, written.find_first_of(" .") - 1))) return true;
  // A few countries have numbers so short that most figures would be one of them.
  const bool is_short = digits_of(written).size() < 11;
  if (is_decimal || (is_short && is_round)) return true;
  return phone_fit(written) < (is_short || is_round ? PhoneFit::valid : PhoneFit::possible);
}

bool is_amount(std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  if (!is_in_thousands(written) && !is_one_run(written)) return false;
  if (number_table().follows_currency(text, number)) return true;
  // No amount is written so long without separators, and `won` is also a verb.
  const bool is_too_long = is_one_run(written) && written.size() >= 15;
  return !is_too_long && number_table().precedes_unit(text, number);
}

bool is_list_or_range(NumberKind kind, std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  Groups groups = groups_of(written);
  if (kind == NumberKind::card && groups.size() > 1) {
    return std::ranges::all_of(groups, is_year) || is_series(groups);
  }
  if (groups.size() == 2) return rises(groups) && are_multiples(groups, 1000);
  if (!is_parted_by_spaces(written) || number_table().has_cue(kind, text, number)) return false;
  if (!written.starts_with('0')) return is_series(groups);
  // Only a sixth number tells a lottery's draw from a French phone.
  const auto [before, after] = neighbours_of(text, number);
  if (before.size() == 2) groups.insert(groups.begin(), groups_of(before).front());
  if (after.size() == 2) groups.push_back(groups_of(after).front());
  return groups.size() > 5 && rises(groups);
}

bool has_date(std::string_view written) {
  static const RE2 date(R"((?:^|\D)(?:[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d)"
                        R"(|(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d)(?:\D|$))");
  return matches_part(written, date);
}

bool is_ip_address(std::string_view written) {
  static const RE2 address(R"((?:(?:1?\d?\d|2[0-5]\d)\.){3}(?:1?\d?\d|2[0-5]\d))");
  return matches_whole(written, address);
}

bool is_timestamp(std::string_view written) {
  static const RE2 stamp(
      R"(20[0-4]\d(?:0[1-9]|1[0-2])[0-3]\d(?:[01]\d|2[0-3])[0-5]\d(?:[0-5]\d(?:\d{3})?)?)");
  return matches_whole(written, stamp);
}

/// Whether a number stands before it, or two after it.
bool is_among_numbers(std::string_view text, Span number) {
  const auto [before, after] = neighbours_of(text, number);
  const Span with_next{number.begin, number.end + 1 + after.size()};
  return !before.empty() || (!after.empty() && !neighbours_of(text, with_next).after.empty());
}

/// Whether the groups go on in the same manner on either side.
bool is_inside_list(std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  const auto [before, after] = neighbours_of(text, number);
  if (written.starts_with('+')) return is_in_thousands(written) && after.size() == 3;
  if (!is_parted_by_spaces(written)) return false;
  const bool has_decimals =
      byte_at(text, number.end) == ',' && is_ascii_digit(byte_at(text, number.end + 1));
  return before.size() == written.find(' ') ||
         after.size() == written.size() - written.rfind(' ') - 1 ||
         (is_in_thousands(written) && (!before.empty() || has_decimals));
}

}  // namespace

bool starts_alone(std::string_view text, Span number) {
  return !joins(byte_at(text, number.begin - 1), byte_at(text, number.begin - 2));
}

bool ends_alone(std::string_view text, Span number) {
  return !joins(byte_at(text, number.end), byte_at(text, number.end + 1));
}

bool is_surely_impersonal(NumberKind kind, std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  const NumberTable& table = number_table();
  const bool has_cue = table.has_cue(kind, text, number);
  const bool is_signed = written.starts_with('+');
  if (is_signed && has_cue && phone_fit(written) == PhoneFit::valid) return false;
  if (!has_cue && table.has_other_label(text, number)) return true;
  if (is_amount(text, number) || is_timestamp(written)) return true;
  return is_signed ? is_signed_figure(written) : is_list_or_range(kind, text, number);
}

bool is_likely_impersonal(NumberKind kind, std::string_view text, Span number) {
  const std::string_view written = number.in(text);
  const Groups groups = groups_of(written);
  if (has_date(written) || is_ip_address(written) || is_inside_list(text, number)) return true;
  if (groups.size() > 1 && std::ranges::all_of(groups, is_year)) return true;
  if (written.starts_with('+') || number_table().has_cue(kind, text, number)) return false;
  if (byte_at(text, number.begin - 1) == '+') return true;
  if (is_parted_by_spaces(written) && is_among_numbers(text, number)) return true;
  if (is_in_thousands(written) || is_one_run(written)) return written.ends_with("000");
  if (std::ranges::any_of(written, is_ascii_letter)) return false;
  // Most codes of nine digits that start with a zero are a phone number somewhere.
  if (groups.size() == 1) return written.size() < 10;
  const std::int64_t last = groups.back();
  const std::int64_t previous = groups[groups.size() - 2];
  const bool is_range =
      previous < last &&
      (is_year(previous) ? is_year(last) : last >= 10'000 && last - previous < 1000);
  const bool is_list = is_parted_by_spaces(written) && groups.size() > 3 && rises(groups);
  return is_range || is_list || is_series(groups);
}

}  // namespace transcreate::personal
