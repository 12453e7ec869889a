#include "formats/json_records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/json_cursor.hpp"
#include "formats/limits.hpp"
#include "formats/table_header.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using Path = std::vector<std::string>;

constexpr std::string_view fence = "```";

void normalize(Value& value);

void normalize(Object& object) {
  for (Field& field : object) {
    normalize(field.value);
    if (is_all_ascii(field.name)) continue;
    if (std::string name = to_nfc(field.name); !object.contains(name)) field.name = std::move(name);
  }
}

void normalize(Value& value) {
  if (std::string* text = value.if_text()) *text = to_nfc(std::move(*text));
  if (Object* object = value.if_object()) normalize(*object);
  if (Array* items = value.if_array()) {
    for (Value& item : *items) normalize(item);
  }
}

/// `key` is the record's name in a map of records.
void give(std::string_view text, std::size_t line, RecordSink& sink, std::string_view key = {}) {
  Result<Value> value = parse_json(text, NonFinite::accept);
  if (value && value->if_text()) value = Value(Object{{"text", value->text()}});
  if (!value || !value->if_object()) {
    sink.bad_record(
        {{"json", text}}, line,
        {value ? "not a record: expected a JSON object" : value.reason(), Cause::not_a_record});
    return;
  }
  Record& record = *value->if_object();
  if (!key.empty() && !record.contains("id")) record.append("id", key);
  normalize(record);
  sink.record(std::move(record), line);
}

class Walker {
 public:
  Walker(JsonCursor& cursor, RecordSink& sink) : cursor_(&cursor), sink_(&sink) {}

  /// Lists on the way are searched item by item; `*` stands for every key.
  void walk(std::span<const std::string> path, std::string_view key = {}) {
    if (cursor_->next() == '[') {
      found_ = found_ || path.empty();
      cursor_->each_item([&] { path.empty() ? take_record({}) : walk(path); });
    } else if (path.empty()) {
      found_ = true;
      take_record(key);
    } else if (cursor_->next() == '{') {
      cursor_->each_member([&](const std::string& name) {
        if (path.front() != "*" && column_key(name) != column_key(path.front())) {
          cursor_->skip_value();
        } else {
          walk(path.subspan(1), path.front() == "*" ? std::string_view(name) : "");
        }
      });
    } else {
      cursor_->skip_value();
    }
  }

  bool found() const { return found_; }

 private:
  void take_record(std::string_view key) {
    const std::optional<std::string_view> text = cursor_->peek_value();
    if (!text) refuse_long_record(cursor_->place());
    give(*text, cursor_->line(), *sink_, key);
    cursor_->skip(text->size());
  }

  JsonCursor* cursor_;
  RecordSink* sink_;
  bool found_ = false;
};

std::size_t likeness_to_record(const Object& object, const TableOptions& options) {
  std::vector<std::string> names;
  for (const Field& field : object) names.push_back(field.name);
  // Tasks and cells hold lists of objects of their own.
  const bool is_task = object.contains("rubric") || object.contains("adversarial");
  return count_expected(names, options) + (is_task ? 2 : 0);
}

struct RecordList {
  Path path;
  std::size_t likeness = 0;
};

void find_lists(const Object& object, const Path& path, const TableOptions& options,
                std::vector<RecordList>& found) {
  const auto is_like_record = [&](const Field& field) {
    return field.value.if_object() && likeness_to_record(*field.value.if_object(), options) > 0;
  };
  Path inner = path;
  inner.emplace_back("*");
  if (object.size() > 1 && std::ranges::all_of(object, is_like_record)) {
    found.push_back({inner, likeness_to_record(*object.begin()->value.if_object(), options)});
    return;
  }
  for (const Field& field : object) {
    inner.back() = field.name;
    if (const Object* child = field.value.if_object()) find_lists(*child, inner, options, found);
    if (const Object* first = field.value.item(0).if_object()) {
      found.push_back({inner, likeness_to_record(*first, options)});
    }
  }
}

/// The path to the records in a document that is one object; empty where that is a record itself.
Path find_path(const Object& top, const TableOptions& options, const std::string& name,
               Notices& notices) {
  std::vector<RecordList> lists;
  find_lists(top, {}, options, lists);
  if (lists.empty()) return {};
  const std::size_t best = std::ranges::max(lists, {}, &RecordList::likeness).likeness;
  const std::size_t own = likeness_to_record(top, options);
  if (own > 0 && own >= best) return {};
  std::erase_if(lists, [best](const RecordList& list) { return list.likeness == 0 && best > 0; });

  std::vector<std::string> names;
  names.reserve(lists.size());
  for (const RecordList& list : lists) names.push_back(join(list.path, "."));
  if (names.size() > 1) {
    throw Error(Place{name},
                fmt::format("it holds several lists of records; set `records` to one of {}",
                            join_some(names)));
  }
  notices.add(
      fmt::format("{}: read the records under '{}'; set `records` for others, or to "
                  "'.' for the whole document",
                  name, names.front()));
  return lists.front().path;
}

Path parse_path(std::string_view text) {
  const std::string plain = replace_all(replace_all(text, "[*]", ""), "[]", "");
  Path path;
  for (const std::string_view step : split(plain, plain.starts_with('/') ? '/' : '.')) {
    if (!step.empty() && step != "$") path.emplace_back(step);
  }
  return path;
}

/// Whether the second line, too, opens an object at the margin.
bool starts_like_lines(std::string_view text) {
  const std::size_t next = text.find_first_not_of("\r\n", text.find_first_of("\r\n"));
  return next != std::string_view::npos && text[next] == '{' &&
         !trim(text.substr(0, next)).ends_with('[');
}

}  // namespace

void read_json_lines(TextReader& text, RecordSink& sink, std::size_t first_line) {
  for (std::size_t number = first_line; const auto whole = text.take_line(number);
       number += 1 + text.skip_empty_lines()) {
    std::string_view line = trim_cell(*whole);
    if (line.empty()) continue;
    if (line.starts_with(fence) || line.starts_with("//") || line.starts_with('#')) {
      sink.skipped(number, {"a comment", Cause::not_a_record}, std::string(line));
      continue;
    }
    if (line.ends_with("},")) line.remove_suffix(1);
    if (line.size() > limits::record_values &&
        std::cmp_greater(std::ranges::count_if(line, [](char c) { return c == ',' || c == '['; }),
                         limits::record_values)) {
      refuse_long_record({text.name(), number});
    }
    give(line, number, sink);
  }
}

void read_json_records(TextReader& text, std::string_view extension,
                       const RecordFileOptions& options, RecordSink& sink, Notices& notices) {
  JsonCursor cursor(text);
  if (cursor.next() && text.peek(16).starts_with(fence)) {
    cursor.skip(std::min(text.held().find_first_of("\r\n"), text.held().size()));
  }
  Path path = parse_path(options.records);
  if (options.records.empty() && cursor.next() != '[') {
    const std::string_view start = text.peek(limits::mebibyte);
    const bool is_indented = trim(start.substr(0, start.find_first_of("\r\n"))) == "{";
    if (starts_like_lines(start) ||
        (!is_indented && (extension == "jsonl" || extension == "ndjson"))) {
      read_json_lines(text, sink, cursor.line());
      return;
    }
    if (cursor.next() == '{') {
      const std::optional<std::string_view> first = cursor.peek_value();
      if (!first) {
        throw Error(cursor.place(),
                    "this object is too large to be one record; set `records` to the "
                    "path of the list in it, such as `data.cases`");
      }
      const Result<Record> top = parse_record(*first, NonFinite::accept);
      if (top && !trim(text.held().substr(first->size())).starts_with('{')) {
        path = find_path(*top, options, text.name(), notices);
      }
    }
  }
  Walker walker(cursor, sink);
  while (cursor.next() && !text.peek(fence.size()).starts_with(fence)) walker.walk(path);
  if (!walker.found() && !path.empty()) {
    throw Error(
        Place{text.name()},
        fmt::format("`records` is '{}', but the document has no such path", options.records));
  }
}

}  // namespace transcreate
