#include "formats/json_cursor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/json.hpp"
#include "formats/limits.hpp"

namespace transcreate {
namespace {

constexpr std::size_t unended = std::string_view::npos;

/// The position of the quote that closes the string opened at `open`.
std::size_t string_end(std::string_view text, std::size_t open) {
  for (std::size_t at = text.find('"', open + 1); at != unended; at = text.find('"', at + 1)) {
    if ((at - text.find_last_not_of('\\', at - 1)) % 2 == 1) return at;
  }
  return unended;
}

struct Extent {
  std::size_t size = unended;  ///< `unended` where the value does not end within the text.
  std::size_t values = 0;
  bool is_too_deep = false;
};

Extent measure_value(std::string_view text) {
  if (text.find_first_of("\"[{") != 0) return {text.find_first_of(",]} \t\r\n")};
  Extent extent;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size() && !extent.is_too_deep; ++at) {
    const char c = text[at];
    if (c == '"') at = string_end(text, at);
    if (at == unended) break;
    if (c == '[' || c == '{') extent.is_too_deep = ++depth > max_json_depth;
    if (c == ']' || c == '}') --depth;
    if (c == ',' || c == '[' || c == '{') ++extent.values;
    if (depth == 0) return {at + 1, extent.values};
  }
  return extent;
}

}  // namespace

std::optional<char> JsonCursor::next() {
  while (true) {
    const std::string_view held = text_->peek(2);
    const std::size_t first = held.find_first_not_of(" \t\r\n");
    if (first != unended) {
      skip(first);
      if (!text_->peek(2).starts_with("//")) return text_->held().front();
      text_->take_line(line_++);
      continue;
    }
    // The last byte waits, in case it is the first half of a line end.
    skip(text_->at_end() ? held.size() : held.size() - (held.ends_with('\r') ? 1 : 0));
    if (text_->at_end()) return std::nullopt;
  }
}

void JsonCursor::skip(std::size_t size) {
  line_ += count_line_ends(text_->held().substr(0, size));
  text_->consume(size);
}

std::optional<std::string_view> JsonCursor::peek_value() {
  if (!next()) fail_expecting("a value");
  while (true) {
    const std::string_view held = text_->held();
    const Extent extent = measure_value(held);
    if (extent.is_too_deep) {
      throw Error(place(),
                  fmt::format("the JSON is nested more than {} levels deep", max_json_depth));
    }
    if (extent.size == 0) fail_expecting("a value");
    if (extent.values > limits::record_values ||
        std::min(extent.size, held.size()) > limits::record_bytes) {
      return std::nullopt;
    }
    if (extent.size != unended) return held.substr(0, extent.size);
    if (text_->at_end()) {
      throw Error(place(),
                  "not JSON: what starts here does not end; the file is cut short, or a "
                  "quote or bracket is missing");
    }
    text_->read_more();
  }
}

void JsonCursor::skip_value() {
  if (next() == '[') {
    each_item([this] { skip_value(); });
  } else if (next() == '{') {
    each_member([this](const std::string&) { skip_value(); });
  } else if (const std::optional<std::string_view> value = peek_value()) {
    skip(value->size());
  } else {
    refuse_long_record(place());
  }
}

void JsonCursor::each_until(char close, const std::function<void()>& visit) {
  if (++depth_ > max_json_depth) {
    throw Error(place(),
                fmt::format("the JSON is nested more than {} levels deep", max_json_depth));
  }
  skip(1);
  while (next() != close) {
    visit();
    if (next() == close) break;
    if (next() != ',') fail_expecting(fmt::format("',' or '{}'", close));
    skip(1);
  }
  skip(1);
  --depth_;
}

void JsonCursor::each_item(const std::function<void()>& visit) { each_until(']', visit); }

void JsonCursor::each_member(const std::function<void(const std::string&)>& visit) {
  each_until('}', [&] {
    const std::string_view text = next() == '"' ? peek_value().value_or("") : "";
    const Result<Value> key = parse_json(text);
    if (!key) fail_expecting("a key in double quotes");
    skip(text.size());
    if (next() != ':') fail_expecting("':'");
    skip(1);
    visit(std::string(key->text()));
  });
}

void JsonCursor::fail_expecting(std::string_view what) {
  std::string_view hint;
  if (next() == '/' || next() == '#') hint = "; only comments that start with // are skipped";
  if (!next()) hint = "; the file is cut short";
  throw Error(place(), fmt::format("not JSON: expected {} here{}", what, hint));
}

}  // namespace transcreate
