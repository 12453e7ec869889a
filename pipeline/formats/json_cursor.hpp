#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text_file.hpp"

namespace transcreate {

/// Walks the outer structure of a JSON document of any size, counting lines, and hands over the
/// text of each inner value for `parse_json`. Faults in that structure are `Error`s.
/// It is needed because simdjson takes only documents that are wholly in memory.
class JsonCursor {
 public:
  explicit JsonCursor(TextReader& text) : text_(&text) {}

  /// The next character that is neither white space nor in a `//` comment; none at the end.
  std::optional<char> next();
  /// The text of the next value, valid until the cursor moves; none where it is past the limits.
  std::optional<std::string_view> peek_value();
  void skip(std::size_t size);
  void skip_value();

  /// At `[`: calls `visit` at each item, which it must take.
  void each_item(const std::function<void()>& visit);
  /// At `{`: calls `visit` at each member's value, which it must take.
  void each_member(const std::function<void(const std::string& key)>& visit);

  Place place() const { return {text_->name(), line_}; }
  std::size_t line() const { return line_; }

 private:
  void each_until(char close, const std::function<void()>& visit);
  [[noreturn]] void fail_expecting(std::string_view what);

  TextReader* text_;
  std::size_t line_ = 1;
  std::size_t depth_ = 0;
};

}  // namespace transcreate
