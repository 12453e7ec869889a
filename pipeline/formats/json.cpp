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

/// A bit that equal names share, and others seldom do.
std::uint64_t bit_of(std::string_view name) {
  if (name.empty()) return 1;
  const auto first = static_cast<unsigned char>(name.front());
  const auto last = static_cast<unsigned char>(name.back());
  return std::uint64_t{1} << ((name.size() + (5 * std::size_t{first}) + (11 * std::size_t{last})) %
                              64);
}

const std::string* repeated_name(const Object& fields) {
  constexpr std::size_t few = 64;
  if (fields.size() <= few) {
    std::uint64_t seen = 0;
    for (const Field& field : fields) {
      const std::uint64_t bit = bit_of(field.name);
      if ((seen & bit) != 0 && fields.find(field.name) != &field.value) return &field.name;
      seen |= bit;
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

/// Inside a list, a lone scalar is read like any other value. It lasts until the thread's next
/// call.
ondemand::document in_a_list(std::string_view text) {
  thread_local ondemand::parser parser;
  thread_local std::string padded;
  padded.assign("[").append(text).append("]").append(simdjson::SIMDJSON_PADDING, ' ');
  return parser.iterate(padded.data(), text.size() + 2, padded.size()).value();
}

}  // namespace

/// Builds each value where it will stay, since moving values costs as much as parsing them.
class JsonReader {
 public:
  explicit JsonReader(NonFinite non_finite) : non_finite_(non_finite) {}

  void read(ondemand::value value, std::size_t depth, Value& into) const {
    if (depth > max_json_depth) {
      throw Error(fmt::format("it is nested more than {} levels deep", max_json_depth));
    }
    auto found = value.type();
    if (found.error() != simdjson::SUCCESS) {
      // simdjson has no type for these two. Any other word is prose, which no message may quote.
      const std::string_view word = trim(value.raw_json_token());
      if (word == "NaN" || word == "Infinity") {
        into = convert_bare(word, non_finite_);
        return;
      }
    }
    const ondemand::json_type type = found.value();
    if (type == ondemand::json_type::string) {
      into.data_.emplace<std::string>(value.get_string().value());
    } else if (type == ondemand::json_type::object) {
      read_fields(value, depth, into.data_.emplace<Object>());
    } else if (type == ondemand::json_type::array) {
      Array& items = into.data_.emplace<Array>();
      for (const ondemand::value item : value.get_array()) {
        read(item, depth + 1, items.emplace_back());
      }
    } else {
      into = convert_bare(trim(value.raw_json_token()), non_finite_);
    }
  }

 private:
  void read_fields(ondemand::value value, std::size_t depth, Object& into) const {
    constexpr std::size_t usual_in_record = 28;
    constexpr std::size_t usual_in_field = 5;
    into.fields_.reserve(depth == 0 ? usual_in_record : usual_in_field);
    for (ondemand::field field : value.get_object()) {
      const std::string_view name = field.unescaped_key();
      read(field.value(), depth + 1, into.fields_.emplace_back(NameOnly{name}).value);
    }
    if (const std::string* name = repeated_name(into)) {
      throw Error(fmt::format("the key '{}' appears twice", *name));
    }
  }

  struct NameOnly {
    std::string_view name;
    explicit operator Field() const { return {std::string(name), {}}; }
  };

  NonFinite non_finite_;
};

Record pick_fields(std::string_view record, const std::function<bool(std::string_view)>& wanted) {
  try {
    Record picked;
    ondemand::document document = in_a_list(record);
    for (ondemand::field field : document.at(0).get_object()) {
      const std::string_view name = field.unescaped_key();
      if (wanted(name))
        JsonReader(NonFinite::refuse).read(field.value(), 1, picked.append(name, {}));
    }
    return picked;
  } catch (const simdjson::simdjson_error& error) {
    throw Error(fmt::format("a stored record cannot be read: {}", cause_of(error.error())));
  }
}

Result<Value> parse_json(std::string_view text, NonFinite non_finite) {
  try {
    ondemand::document document = in_a_list(text);
    Value parsed;
    std::size_t count = 0;
    for (const ondemand::value item : document.get_array()) {
      JsonReader(non_finite).read(item, 0, parsed);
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

Record stored_record(std::string_view json) {
  Result<Record> record = parse_record(json);
  if (!record) throw Error("a stored record cannot be read: " + record.reason());
  return std::move(*record);
}

}  // namespace transcreate
