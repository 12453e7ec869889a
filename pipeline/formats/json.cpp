#include "formats/json.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {
namespace {

namespace ondemand = simdjson::ondemand;

/// Numbers are kept as written, so their grammar is checked here and not by converting them.
bool is_json_number(std::string_view text) {
  const auto skip_one_of = [&text](std::string_view characters) {
    const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto skip_digits = [&text] {
    const std::size_t before = text.size();
    while (!text.empty() && is_ascii_digit(text.front())) text.remove_prefix(1);
    return text.size() < before;
  };
  skip_one_of("-");
  if (!skip_one_of("0") && !skip_digits()) return false;
  if (skip_one_of(".") && !skip_digits()) return false;
  if (skip_one_of("eE")) {
    skip_one_of("+-");
    if (!skip_digits()) return false;
  }
  return text.empty();
}

const std::string* repeated_name(const Object& fields) {
  constexpr std::size_t few = 32;
  if (fields.size() <= few) {
    for (const Field& field : fields) {
      if (fields.find(field.name) != &field.value) return &field.name;
    }
    return nullptr;
  }
  StringMap<bool> seen;
  for (const Field& field : fields) {
    if (!seen.emplace(field.name, true).second) return &field.name;
  }
  return nullptr;
}

Value convert_bare(std::string_view token, NonFinite non_finite) {
  if (is_json_number(token)) return Number{std::string(token)};
  if (token == "null") return nullptr;
  if (token == "true" || token == "false") return token == "true";
  if (non_finite == NonFinite::accept) {
    if (token == "NaN") return nullptr;
    if (token == "Infinity" || token == "-Infinity") return token;
  }
  throw Error(fmt::format("'{}' is no number, true, false or null", token));
}

Value convert(ondemand::value value, std::size_t depth, NonFinite non_finite);

Object convert_object(ondemand::value value, std::size_t depth, NonFinite non_finite) {
  Object fields;
  fields.reserve(depth == 0 ? 16 : 4);
  for (ondemand::field field : value.get_object()) {
    const std::string_view name = field.unescaped_key();
    fields.append(name, convert(field.value(), depth + 1, non_finite));
  }
  if (const std::string* name = repeated_name(fields)) {
    throw Error(fmt::format("the key '{}' appears twice", *name));
  }
  return fields;
}

Value convert(ondemand::value value, std::size_t depth, NonFinite non_finite) {
  if (depth > max_json_depth) {
    throw Error(fmt::format("it is nested more than {} levels deep", max_json_depth));
  }
  auto found = value.type();
  if (found.error() != simdjson::SUCCESS) {
    // simdjson has no type for these two. Any other word is prose, which no message may quote.
    const std::string_view word = trim(value.raw_json_token());
    if (word == "NaN" || word == "Infinity") return convert_bare(word, non_finite);
  }
  const ondemand::json_type type = found.value();
  if (type == ondemand::json_type::string) return value.get_string().value();
  if (type == ondemand::json_type::object) return convert_object(value, depth, non_finite);
  if (type == ondemand::json_type::array) {
    Array items;
    for (const ondemand::value item : value.get_array())
      items.push_back(convert(item, depth + 1, non_finite));
    return items;
  }
  return convert_bare(trim(value.raw_json_token()), non_finite);
}

std::string_view cause_of(simdjson::error_code code) {
  switch (code) {
    case simdjson::UTF8_ERROR:
      return "it is not UTF-8";
    case simdjson::UNCLOSED_STRING:
      return "a string is not closed";
    case simdjson::UNESCAPED_CHARS:
      return "a string holds a raw line break or control character";
    case simdjson::STRING_ERROR:
      return "a string holds a malformed escape";
    case simdjson::CAPACITY:
    case simdjson::MEMALLOC:
      return "it is too large";
    default:
      return "a comma, colon, quote or bracket is missing or out of place";
  }
}

}  // namespace

Result<Value> parse_json(std::string_view text, NonFinite non_finite) {
  thread_local ondemand::parser parser;
  thread_local std::string padded;
  // Inside a list, a lone scalar is read like any other value.
  padded.assign("[").append(text).append("]").append(simdjson::SIMDJSON_PADDING, ' ');
  try {
    ondemand::document document = parser.iterate(padded.data(), text.size() + 2, padded.size());
    Value parsed;
    std::size_t count = 0;
    for (const ondemand::value item : document.get_array()) {
      parsed = convert(item, 0, non_finite);
      ++count;
    }
    if (count == 0) return Problem{"not JSON: it is empty"};
    if (count > 1 || document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
      return Problem{"not JSON: more follows the first value"};
    }
    return parsed;
  } catch (const simdjson::simdjson_error& error) {
    return Problem{fmt::format("not JSON: {}", cause_of(error.error()))};
  } catch (const Error& error) {
    return Problem{fmt::format("not usable JSON: {}", error.what())};
  }
}

Result<Record> parse_record(std::string_view text, NonFinite non_finite) {
  Result<Value> value = parse_json(text, non_finite);
  if (!value) return value.problem();
  if (!value->if_object()) return Problem{"not a record: expected a JSON object"};
  return std::move(*value->if_object());
}

}  // namespace transcreate
