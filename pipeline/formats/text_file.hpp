#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/charset.hpp"
#include "formats/input.hpp"

namespace transcreate {

/// Streams a text file as valid UTF-8 without a byte-order mark. Line ends stay as they are. A byte
/// that does not fit the encoding is an `Error` that names its line.
class TextReader {
 public:
  /// An empty `encoding` means to find it; a byte-order mark wins over it. The input and the
  /// notices must outlive the reader.
  TextReader(Input& input, std::string_view encoding, Notices& notices);

  /// The text that has been read and not yet consumed. It ends on a whole character.
  std::string_view held() const { return std::string_view(text_).substr(consumed_); }
  /// Reads on, about doubling what is held; false, with nothing added, at the end of the file.
  bool read_more();
  /// Reads until `size` bytes are held or the file ends.
  std::string_view peek(std::size_t size);
  void consume(std::size_t size) { consumed_ += size; }
  /// Takes a line and gives it without its end, valid until the next read; none at the end of the
  /// file. `number` is for the error where it is too long.
  std::optional<std::string_view> take_line(std::size_t number);
  /// Takes the empty lines that start what is held, and counts them.
  std::size_t skip_empty_lines();
  /// Whether `held` is all that is left.
  bool at_end() const { return at_end_; }
  const std::string& name() const { return input_->name(); }
  /// Empty while all that was read has been ASCII.
  const std::string& encoding() const { return encoding_; }

 private:
  void use(std::string_view encoding);
  void choose_encoding();
  void use_detected(std::string_view sample, const Place& place);
  void read_chunk();
  void append_utf8_chunk();
  void append_converted_chunk();
  /// The line on which the text ends, once `more` is added to it.
  Place place_after(std::string_view more) const;
  [[noreturn]] void fail_at_bad_byte(std::string_view valid_before) const;

  Input* input_;
  Notices* notices_;
  std::string encoding_;  // Empty while all has been ASCII.
  Decoder decoder_{nullptr, nullptr};
  std::string raw_;
  std::string text_;
  std::size_t consumed_ = 0;
  std::size_t lines_dropped_ = 0;
  bool at_end_ = false;
};

/// The first `\n` or `\r` from `from` on, or else the size.
std::size_t find_line_end(std::string_view text, std::size_t from = 0);
/// Counts `\n`, `\r\n` and a lone `\r`.
std::size_t count_line_ends(std::string_view text);
/// With `\n` for every line end.
std::string with_unix_line_ends(std::string text);

/// The whole file as UTF-8 without a byte-order mark, whatever its encoding.
std::string read_text_file(const std::string& path, Notices& notices,
                           std::string_view encoding = {});
/// For a file that transcreate wrote itself, where there is nothing to guess.
std::string read_utf8_file(const std::string& path);

}  // namespace transcreate
