#include "formats/charset.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

using namespace std::string_view_literals;
using Pair = std::pair<std::string_view, std::string_view>;

/// ICU's own `cp949` and `EUC-KR` lack most Hangul syllables.
constexpr auto supersets = std::to_array<Pair>({
    {"cp949", "windows-949"},
    {"euckr", "windows-949"},
    {"uhc", "windows-949"},
    {"ms949", "windows-949"},
    {"ksc5601", "windows-949"},
    {"ksc56011987", "windows-949"},
    {"shiftjis", "windows-31j"},
    {"sjis", "windows-31j"},
    {"cp932", "windows-31j"},
    {"gbk", "gb18030"},
    {"gb2312", "gb18030"},
    {"cp936", "gb18030"},
    {"latin1", "windows-1252"},
    {"iso88591", "windows-1252"},
    {"iso88599", "windows-1254"},
    {"utf8sig", "UTF-8"},
    {"utf8bom", "UTF-8"},
    {"utf16", "UTF-16LE"},
});

constexpr auto marks = std::to_array<Pair>({
    {"\xEF\xBB\xBF", "UTF-8"},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
});

/// ICU's confidence runs to 100. docs/measurements.md shows what other limits would give.
constexpr std::int32_t least_confidence = 70;

}  // namespace

Decoder open_decoder(std::string_view encoding) {
  std::string key = ascii_lower(encoding);
  std::erase_if(key, [](char c) { return !is_ascii_alnum(c); });
  if (key.empty()) return {nullptr, &ucnv_close};
  const auto* superset = std::ranges::find(supersets, key, &Pair::first);
  const std::string name(superset == supersets.end() ? encoding : superset->second);

  IcuStatus status;
  Decoder decoder(ucnv_open(name.c_str(), status.pointer()), &ucnv_close);
  ucnv_setToUCallBack(decoder.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      status.pointer());
  if (status.failed()) decoder.reset();
  return decoder;
}

std::optional<std::string_view> marked_encoding(std::string_view bytes) {
  for (const auto& [mark, encoding] : marks) {
    if (bytes.starts_with(mark)) return encoding;
  }
  return std::nullopt;
}

std::optional<std::string> detect_encoding(std::string_view bytes) {
  IcuStatus status;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(status.pointer()));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                 status.pointer());
  status.require("start its encoding detector");
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), status.pointer());
  if (!match || ucsdet_getConfidence(match, status.pointer()) < least_confidence)
    return std::nullopt;
  const char* name = ucsdet_getName(match, status.pointer());
  // The detector also gives names that the converter lacks, such as IBM420_ltr.
  return open_decoder(name) ? std::optional<std::string>(name) : std::nullopt;
}

}  // namespace transcreate
