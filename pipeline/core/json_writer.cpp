#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "transcreate/value.hpp"

namespace transcreate {
namespace {

bool needs_escape(char byte) {
  return static_cast<unsigned char>(byte) < 0x20 || byte == '"' || byte == '\\';
}

/// Tests eight bytes at a time, since most text has nothing to escape.
std::size_t plain_length(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const auto any_below = [](std::uint64_t word, std::uint64_t limit) {
    return (word - (ones * limit)) & ~word & (ones * 0x80);
  };
  std::size_t length = 0;
  for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
    std::memcpy(&word, text.data() + length, sizeof word);
    if ((any_below(word, 0x20) | any_below(word ^ (ones * '"'), 1) |
         any_below(word ^ (ones * '\\'), 1)) != 0) {
      break;
    }
  }
  while (length < text.size() && !needs_escape(text[length])) ++length;
  return length;
}

/// Appends to a string through a pointer, which spares a call into the library for each piece.
class Cursor {
 public:
  explicit Cursor(std::string& out) : out_(out), size_(out.size()) {}

  void operator+=(char byte) { *make_room(1) = byte; }
  void operator+=(std::string_view text) { std::ranges::copy(text, make_room(text.size())); }
  void finish() { out_.resize(size_); }

 private:
  char* make_room(std::size_t bytes) {
    constexpr std::size_t most_spare = 4096;
    if (size_ + bytes > out_.size()) {
      const std::size_t needed = size_ + bytes;
      if (needed > out_.capacity()) out_.reserve(std::max(2 * needed, std::size_t{63}));
      out_.resize(std::min(out_.capacity(), needed + most_spare));
    }
    return out_.data() + std::exchange(size_, size_ + bytes);
  }

  std::string& out_;
  std::size_t size_;
};

void write_escape(Cursor& out, char byte) {
  constexpr std::string_view named = "\"\\\n\r\t";
  constexpr std::string_view letters = "\"\\nrt";
  constexpr std::string_view hex = "0123456789abcdef";
  out += '\\';
  if (const std::size_t at = named.find(byte); at != std::string_view::npos) {
    out += letters[at];
  } else {
    out += "u00";
    out += hex[static_cast<unsigned char>(byte) / 16];
    out += hex[static_cast<unsigned char>(byte) % 16];
  }
}

class Writer {
 public:
  Writer(std::string& out, bool pretty) : out_(out), pretty_(pretty) {}

  void write_whole(const auto& value) {
    write(value);
    out_.finish();
  }

 private:
  void write(const Value& value) {
    if (const std::string* text = value.if_text()) {
      write_string(*text);
    } else if (const Object* fields = value.if_object()) {
      write(*fields);
    } else if (const Array* items = value.if_array()) {
      write_each(*items, '[', ']', [this](const Value& item) { write(item); });
    } else if (const Number* number = value.if_number()) {
      out_ += number->digits;
    } else if (const bool* flag = value.if_bool()) {
      out_ += *flag ? "true" : "false";
    } else {
      out_ += "null";
    }
  }

  void write(const Object& fields) {
    write_each(fields, '{', '}', [this](const Field& field) {
      write_string(field.name);
      out_ += ':';
      if (pretty_) out_ += ' ';
      write(field.value);
    });
  }

  template <class Items, class WriteItem>
  void write_each(const Items& items, char open, char close, WriteItem write_item) {
    out_ += open;
    ++depth_;
    bool first = true;
    for (const auto& item : items) {
      if (!first) out_ += ',';
      first = false;
      break_line();
      write_item(item);
    }
    --depth_;
    if (!first) break_line();
    out_ += close;
  }

  void write_string(std::string_view text) {
    out_ += '"';
    while (true) {
      const std::size_t length = plain_length(text);
      out_ += text.substr(0, length);
      if (length == text.size()) break;
      write_escape(out_, text[length]);
      text.remove_prefix(length + 1);
    }
    out_ += '"';
  }

  void break_line() {
    if (pretty_) out_ += '\n' + std::string(2 * depth_, ' ');
  }

  Cursor out_;
  bool pretty_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string to_json(const Value& value) {
  std::string out;
  Writer(out, false).write_whole(value);
  return out;
}

std::string to_json(const Object& object) {
  std::string out;
  append_json(out, object);
  return out;
}

void append_json(std::string& out, const Object& object) { Writer(out, false).write_whole(object); }

std::string to_pretty_json(const Value& value) {
  std::string out;
  Writer(out, true).write_whole(value);
  return out + '\n';
}

std::string to_display_text(const Value& value) {
  if (value.is_null()) return {};
  return value.if_text() ? *value.if_text() : to_json(value);
}

}  // namespace transcreate
