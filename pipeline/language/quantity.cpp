#include "language/quantity.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <unicode/datefmt.h>
#include <unicode/numberformatter.h>
#include <unicode/timezone.h>
#include <unicode/ucurr.h>
#include <unicode/ulocdata.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "language/icu_locale.hpp"
#include "text/icu.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

using Kind = Quantity::Kind;

constexpr std::array<std::string_view, 5> kind_names{"money", "unit", "date", "time", "number"};
constexpr std::array<std::string_view, 5> examples{"25.50 USD", "40 mile", "2024-03-05", "14:30",
                                                   "1500"};

bool read_amount(std::string_view text, Quantity& quantity) {
  static const RE2 pattern(R"((-?(?:\d{1,3}(?:,\d{3})+|\d{1,30})(?:\.\d{1,12})?)\s*(\S*))");
  if (!matches_whole(text, pattern, &quantity.amount, &quantity.unit)) {
    return false;
  }
  std::erase(quantity.amount, ',');
  if (quantity.kind == Kind::number) return quantity.unit.empty();
  IcuStatus status;
  if (quantity.kind == Kind::unit) {
    icu::MeasureUnit::forIdentifier(quantity.unit, status);
    return !quantity.unit.empty() && !status.failed();
  }
  icu::UnicodeString code = icu::UnicodeString::fromUTF8(quantity.unit);
  return ucurr_isAvailable(code.getTerminatedBuffer(), U_DATE_MIN, U_DATE_MAX, status.pointer()) !=
         0;
}

bool read_moment(const std::string& text, Quantity& quantity) {
  using namespace std::chrono;
  static const RE2 date(R"((\d{4})-(\d\d)-(\d\d))");
  static const RE2 time(R"(([01]?\d|2[0-3]):([0-5]\d))");
  int first = 0;
  unsigned second = 0;
  unsigned third = 0;
  milliseconds since_1970{};
  if (quantity.kind == Kind::time) {
    if (!matches_whole(text, time, &first, &second)) return false;
    since_1970 = hours(first) + minutes(second);
  } else {
    if (!matches_whole(text, date, &first, &second, &third)) return false;
    const year_month_day parsed{year(first), month(second), day(third)};
    if (!parsed.ok()) return false;
    since_1970 = sys_days(parsed).time_since_epoch();
  }
  quantity.moment_ms = static_cast<double>(since_1970.count());
  return true;
}

/// With ordinary spaces, as a person would type a prompt.
std::string to_typed_text(icu::UnicodeString text) {
  std::string utf8;
  return text.findAndReplace(u"\u202F", u" ").findAndReplace(u"\u00A0", u" ").toUTF8String(utf8);
}

std::string write_amount(const Quantity& quantity, const icu::Locale& locale,
                         UNumberUnitWidth width) {
  const std::size_t point = quantity.amount.find('.');
  const auto decimals = static_cast<std::int32_t>(
      point == std::string::npos ? 0 : quantity.amount.size() - point - 1);
  auto formatter = icu::number::NumberFormatter::withLocale(locale)
                       .precision(icu::number::Precision::fixedFraction(decimals))
                       .unitWidth(width);
  IcuStatus status;
  if (quantity.kind == Kind::money) {
    formatter = formatter.unit(icu::CurrencyUnit(to_piece(quantity.unit), status));
  } else if (quantity.kind == Kind::unit) {
    formatter = formatter.unit(icu::MeasureUnit::forIdentifier(quantity.unit, status));
  }
  const icu::UnicodeString text = formatter.formatDecimal(quantity.amount, status).toString(status);
  status.require(fmt::format("write {} {}", quantity.amount, quantity.unit));
  return to_typed_text(text);
}

std::string write_moment(const Quantity& quantity, const icu::Locale& locale,
                         std::string_view form) {
  auto style = icu::DateFormat::kLong;
  if (form == "short") style = icu::DateFormat::kMedium;
  if (form == "long") style = icu::DateFormat::kFull;
  // Making a formatter costs a thousand times as much as using it.
  thread_local StringMap<std::unique_ptr<icu::DateFormat>> formatters;
  auto& formatter =
      formatters[fmt::format("{} {} {}", locale.getName(), form, quantity.kind == Kind::date)];
  if (!formatter) {
    formatter.reset(quantity.kind == Kind::date
                        ? icu::DateFormat::createDateInstance(style, locale)
                        : icu::DateFormat::createTimeInstance(icu::DateFormat::kShort, locale));
    if (!formatter) throw Error(fmt::format("ICU cannot write dates in {}", locale.getName()));
    formatter->setTimeZone(*icu::TimeZone::getGMT());
  }
  icu::UnicodeString text;
  return to_typed_text(formatter->format(quantity.moment_ms, text));
}

WrittenQuantity write_in(const Quantity& quantity, const icu::Locale& locale,
                         std::string_view form) {
  if (quantity.kind == Kind::date || quantity.kind == Kind::time) {
    return {write_moment(quantity, locale, form)};
  }
  const std::string in_words = write_amount(quantity, locale, UNUM_UNIT_WIDTH_FULL_NAME);
  if (form == "long" || (form.empty() && quantity.kind != Kind::money)) return {in_words};
  const bool wants_code = form == "code" && quantity.kind == Kind::money;
  return {
      write_amount(quantity, locale, wants_code ? UNUM_UNIT_WIDTH_ISO_CODE : UNUM_UNIT_WIDTH_SHORT),
      in_words};
}

}  // namespace

std::optional<Kind> Quantity::kind_of(std::string_view type) {
  const auto* const found = std::ranges::find(kind_names, type);
  if (found == kind_names.end()) return std::nullopt;
  return static_cast<Kind>(found - kind_names.begin());
}

Result<Quantity> Quantity::parse(Kind kind, std::string_view text) {
  Quantity quantity{kind};
  const bool is_moment = kind == Kind::date || kind == Kind::time;
  if (is_moment ? read_moment(std::string(trim(text)), quantity)
                : read_amount(trim(text), quantity)) {
    return quantity;
  }
  const auto index = static_cast<std::size_t>(kind);
  return Problem{fmt::format("'{}' is no {} value; write it like {}", text, kind_names.at(index),
                             examples.at(index))};
}

std::string Quantity::str() const {
  using namespace std::chrono;
  if (kind != Kind::date && kind != Kind::time) return unit.empty() ? amount : amount + ' ' + unit;
  const minutes since_1970 = duration_cast<minutes>(duration<double, std::milli>(moment_ms));
  if (kind == Kind::time)
    return fmt::format("{}:{:02}", since_1970.count() / 60, since_1970.count() % 60);
  const year_month_day date{sys_days(floor<days>(since_1970))};
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

Result<WrittenQuantity> write_quantity(const Quantity& quantity, std::string_view language,
                                       std::string_view form) {
  if (!form.empty() && form != "short" && form != "long" && form != "code") {
    return Problem{fmt::format("a value has the forms short, long and code, not '{}'", form)};
  }
  // A pack's few values come back in every cell, and ICU takes long over each.
  static Memo<WrittenQuantity> written;
  return written.get(
      fmt::format("{} {} {} {} {} {}", static_cast<int>(quantity.kind), quantity.amount,
                  quantity.unit, quantity.moment_ms, form, language),
      [&] { return write_in(quantity, locale_of(language), form); });
}

std::string language_for_numbers(std::string_view language, std::string_view culture) {
  static Memo<std::string> known;
  const std::string regional = fmt::format("{}-{}", language, culture);
  return known.get(regional, [&] {
    const auto write_half = [](std::string_view tag) {
      return write_amount({Kind::number, "0.5"}, locale_of(tag), UNUM_UNIT_WIDTH_SHORT);
    };
    const bool differs = language_of_region(culture) == language && write_half(regional) == "0.5" &&
                         write_half(language) == "0,5";
    return differs ? regional : std::string(language);
  });
}

std::string currency_of(std::string_view culture) {
  if (culture.size() != 2) return {};
  std::array<char16_t, 4> code{};
  IcuStatus status;
  const int length = ucurr_forLocale(fmt::format("und_{}", culture).c_str(), code.data(),
                                     code.size(), status.pointer());
  return status.failed() ? "" : to_typed_text({code.data(), length});
}

std::string currency_sign(std::string_view code) {
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(to_piece(code));
  IcuStatus status;
  std::int32_t length = 0;
  const char16_t* sign = ucurr_getName(wide.getTerminatedBuffer(), "en", UCURR_NARROW_SYMBOL_NAME,
                                       nullptr, &length, status.pointer());
  return status.failed() ? std::string(code) : to_typed_text({sign, length});
}

int currency_decimals(std::string_view code) {
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(to_piece(code));
  IcuStatus status;
  return ucurr_getDefaultFractionDigits(wide.getTerminatedBuffer(), status.pointer());
}

bool uses_customary_units(std::string_view culture) {
  IcuStatus status;
  return culture.size() == 2 &&
         ulocdata_getMeasurementSystem(fmt::format("und_{}", culture).c_str(), status.pointer()) !=
             UMS_SI;
}

}  // namespace transcreate
