#include "formats/text_file.hpp"

#include <fmt/core.h>
#include <simdjson.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "core/find_either.hpp"
#include "core/strings.hpp"
#include "formats/limits.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunk_size = std::size_t{1} << 17U;
constexpr std::size_t sample_size = std::size_t{1} << 15U;
/// A sample starts at most so far before the first byte outside ASCII.
constexpr std::size_t lead_in_size = 256;
/// Side files have no options, so the message offers both.
constexpr std::string_view way_out =
    "save the file as UTF-8, or set `encoding` if `ingest` reads it";
constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

void refuse_known_binary(std::string_view start, const std::string& name) {
  constexpr auto kinds = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\xD0\xCF\x11\xE0", "an old or password-protected Office file; save it as XLSX or CSV"},
      {"PK\x03\x04", "a ZIP archive or an Office file, not text; save it as text"},
      {"%PDF-", "a PDF file; extract its text first"},
      {"{\\rtf", "an RTF file; save it as plain text"},
      {"\3757zXZ", "packed with xz; unpack it, or use gzip or zstd"},
      {"BZh91AY", "packed with bzip2; unpack it, or use gzip or zstd"},
      {"\x89PNG", "an image, not text"},
      {"\xFF\xD8\xFF", "an image, not text"},
      {"SQLite format 3\0"sv, "an SQLite database; export the table as CSV"},
      {"\0\0\0\0"sv, "binary data, not text"},
      {"version https://git-lfs", "a Git LFS pointer; fetch the file with `git lfs pull`"},
  });
  for (const auto& [magic, kind] : kinds) {
    if (start.starts_with(magic)) throw Error(Place{name}, fmt::format("it is {}", kind));
  }
}

void refuse_control_bytes(std::string_view start, const std::string& name) {
  const auto controls = std::ranges::count_if(start, [](char c) { return c > 0 && c < '\t'; });
  if (std::cmp_greater(controls, 4 + (start.size() / 64))) {
    throw Error(Place{name},
                fmt::format("it holds binary data; if it is text after all, {}", way_out));
  }
}

/// The length without a last character that may go on in the next chunk.
std::size_t whole_characters(std::string_view bytes) {
  std::size_t size = bytes.size();
  while (size > 0 && bytes.size() - size < 3 && U8_IS_TRAIL(bytes[size - 1])) --size;
  return size > 0 && U8_IS_LEAD(bytes[size - 1]) ? size - 1 : bytes.size();
}

std::string_view valid_utf8_start(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t start = at;
    next_code_point(bytes, at);
    if (!is_valid_utf8(bytes.substr(start, at - start))) return bytes.substr(0, start);
  }
  return bytes;
}

}  // namespace

TextReader::TextReader(Input& input, std::string_view encoding, Notices& notices)
    : input_(&input), notices_(&notices) {
  const std::string_view start = input.peek(4096);
  if (const auto marked = marked_encoding(start)) {
    use(*marked);
  } else if (!encoding.empty()) {
    use(encoding);
  } else {
    refuse_known_binary(start, name());
    // Text in UTF-8 has no zero byte so early, although the bytes may all be valid.
    if (start.substr(0, 2).find('\0') != std::string_view::npos) {
      use_detected(start, {name()});
    } else {
      refuse_control_bytes(start, name());
    }
  }
  read_chunk();
  while (held().starts_with(byte_order_mark)) consume(byte_order_mark.size());
}

void TextReader::use(std::string_view encoding) {
  encoding_ = encoding;
  decoder_ = open_decoder(encoding);
  if (!decoder_) {
    throw ConfigError(fmt::format(
        "unknown encoding '{}'; use a name such as utf-8, cp949 or windows-1252", encoding));
  }
  if (ucnv_getType(decoder_.get()) == UCNV_UTF8) decoder_.reset();
}

/// Called at the first chunk that is not all ASCII, however far into the file that is. The first
/// such line says whether the file is UTF-8, so that a stray byte later on is an error.
void TextReader::choose_encoding() {
  const std::string_view ascii(raw_.begin(), std::ranges::find_if_not(raw_, is_ascii));
  const std::size_t line_start = ascii.find_last_of("\r\n") + 1;
  const std::size_t from =
      std::max(line_start, ascii.size() - std::min(ascii.size(), lead_in_size));
  std::string sample = raw_.substr(from, sample_size);
  sample += input_->peek(sample_size - sample.size());
  if (sample.size() == sample_size) sample.resize(whole_characters(sample));

  if (is_valid_utf8(std::string_view(sample).substr(0, find_line_end(sample)))) {
    use(utf8);
  } else {
    use_detected(sample, place_after(ascii));
  }
}

void TextReader::use_detected(std::string_view sample, const Place& place) {
  const std::optional<std::string> detected = detect_encoding(sample);
  if (!detected) {
    throw Error(place,
                fmt::format("it is not UTF-8, and its encoding cannot be told; {}", way_out));
  }
  use(*detected);
  notices_->add(fmt::format("{}: read as {}; if that is wrong, {}", name(), *detected, way_out));
}

void TextReader::read_chunk() {
  const std::size_t carried = raw_.size();
  raw_.resize(carried + chunk_size);
  raw_.resize(carried + input_->read(std::span(raw_).subspan(carried)));
  at_end_ = raw_.size() < carried + chunk_size;
  if (encoding_.empty() && !is_all_ascii(raw_)) choose_encoding();
  if (decoder_) {
    append_converted_chunk();
  } else {
    append_utf8_chunk();
  }
}

void TextReader::append_utf8_chunk() {
  const std::string_view whole(raw_.data(), at_end_ ? raw_.size() : whole_characters(raw_));
  if (!simdjson::validate_utf8(whole)) {
    fail_at_bad_byte(valid_utf8_start(whole));
  }
  text_ += whole;
  raw_.erase(0, whole.size());
}

void TextReader::append_converted_chunk() {
  // No encoding gives more than two UTF-16 units for a byte.
  std::u16string units((2 * raw_.size()) + 16, u'\0');
  char16_t* to = units.data();
  const char* from = raw_.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(decoder_.get(), &to, to + units.size(), &from, from + raw_.size(), nullptr,
                 static_cast<UBool>(at_end_), &status);
  icu::UnicodeString(UBool{0}, units.data(), static_cast<std::int32_t>(to - units.data()))
      .toUTF8String(text_);
  if (U_FAILURE(status) != 0) fail_at_bad_byte({});
  raw_.clear();
}

bool TextReader::read_more() {
  if (at_end_) return false;
  // A `\r` stays, since it and a `\n` after it are one line end.
  const std::size_t dropped = consumed_ - (consumed_ > 0 && text_[consumed_ - 1] == '\r' ? 1 : 0);
  lines_dropped_ += count_line_ends(std::string_view(text_).substr(0, dropped));
  text_.erase(0, dropped);
  consumed_ -= dropped;
  const std::size_t before = text_.size();
  const std::size_t goal = before + std::min(before, limits::field_bytes);
  while (!at_end_ && text_.size() <= goal) read_chunk();
  return text_.size() > before;
}

std::string_view TextReader::peek(std::size_t size) {
  while (held().size() < size && !at_end_) read_more();
  return held();
}

std::optional<std::string_view> TextReader::take_line(std::size_t number) {
  std::size_t end = find_line_end(held());
  while (end + 1 >= held().size() && end <= limits::record_bytes && read_more()) {
    end = find_line_end(held(), end);
  }
  if (end > limits::record_bytes) refuse_long_record({name(), number});
  const std::string_view text = held();
  if (text.empty()) return std::nullopt;
  consume(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
  return text.substr(0, end);
}

std::size_t TextReader::skip_empty_lines() {
  std::size_t count = 0;
  for (; held().starts_with('\n') || held().starts_with("\r\n"); ++count) {
    consume(held().front() == '\n' ? 1 : 2);
  }
  return count;
}

Place TextReader::place_after(std::string_view more) const {
  return {name(), 1 + lines_dropped_ + count_line_ends(text_ + std::string(more))};
}

void TextReader::fail_at_bad_byte(std::string_view valid_before) const {
  throw Error(place_after(valid_before),
              fmt::format("this line is not valid {}: the file is damaged, mixes encodings or is "
                          "in another one; mend the line, {}",
                          encoding_, way_out));
}

std::size_t find_line_end(std::string_view text, std::size_t from) {
  return find_either(text, '\n', '\r', from);
}

std::size_t count_line_ends(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = text.find('\n'); at < text.size(); at = text.find('\n', at + 1)) ++count;
  for (std::size_t at = text.find('\r'); at < text.size(); at = text.find('\r', at + 1)) {
    if (!text.substr(at).starts_with("\r\n")) ++count;
  }
  return count;
}

std::string with_unix_line_ends(std::string text) {
  if (text.find('\r') == std::string::npos) return text;
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string read_text_file(const std::string& path, Notices& notices, std::string_view encoding) {
  Input input(path);
  TextReader reader(input, encoding, notices);
  std::string text;
  do {
    if (text.size() + reader.held().size() > limits::whole_file_bytes) refuse_whole_file(path);
    text += reader.held();
    reader.consume(reader.held().size());
  } while (reader.read_more());
  return text;
}

std::string read_utf8_file(const std::string& path) {
  Notices none;
  return read_text_file(path, none, utf8);
}

}  // namespace transcreate
