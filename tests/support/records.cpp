#include "support/records.hpp"

#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate {

std::ostream& operator<<(std::ostream& out, const Value& value) { return out << to_json(value); }
std::ostream& operator<<(std::ostream& out, const Object& object) { return out << to_json(object); }
std::ostream& operator<<(std::ostream& out, Cause cause) { return out << code_of(cause); }

namespace testing {

Value json(std::string_view text) {
  Result<Value> value = parse_json(text);
  if (!value) throw Error(value.reason() + ": " + std::string(text));
  return std::move(*value);
}

std::vector<Value> json_lines(std::string_view text) {
  std::vector<Value> values;
  for (const std::string_view line : split_lines(text)) values.push_back(json(line));
  return values;
}

std::vector<std::string> column(const std::vector<Value>& records, std::string_view field) {
  std::vector<std::string> texts;
  texts.reserve(records.size());
  for (const Value& record : records) texts.push_back(to_display_text(record[field]));
  return texts;
}

std::vector<Cause> causes(const std::vector<Value>& removals) {
  std::vector<Cause> found;
  for (const Value& removal : removals) {
    const std::optional<Cause> cause = cause_from_code(removal["cause"].text());
    if (!cause) throw Error("no known cause in " + to_json(removal));
    found.push_back(*cause);
  }
  return found;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace testing
}  // namespace transcreate
