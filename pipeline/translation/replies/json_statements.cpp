#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "text/regex.hpp"
#include "translation/replies/statements.hpp"
#include "translation/replies/words.hpp"

namespace transcreate::replies {
namespace {

/// The size of the braces that open the text, with all that they hold; 0 if they are not closed.
std::size_t size_of_braces(std::string_view text) {
  std::size_t depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size() && depth <= max_json_depth; ++at) {
    if (text[at] == '"') is_in_string = !is_in_string;
    if (is_in_string) {
      if (text[at] == '\\') ++at;
    } else if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && --depth == 0) {
      return at + 1;
    }
  }
  return 0;
}

std::string first_text(const Object& object, std::initializer_list<std::string_view> keys) {
  for (const auto& [key, value] : object) {
    if (std::ranges::count(keys, ascii_lower(key)) > 0) return std::string(trim(value.text()));
  }
  return {};
}

bool is_label(std::string_view key) {
  while (!words().labels.has(key) && take_lead(key)) {
  }
  return words().labels.has(key);
}

/// Nothing for a field that is about something else.
std::optional<std::string_view> verdict_of_field(const Field& field, bool has_verdict_key,
                                                 const Scale& scale) {
  const std::string key = bare_words(field.name);
  if (!is_label(key) || field.value.if_object()) return std::nullopt;
  // On another scale, `false` could as well mean "no fault" as the verdict of that name.
  if (field.value.if_bool() && scale.verdicts.front() != "yes") return "";
  const std::string text = to_display_text(field.value);
  if (has_verdict_key && key != "verdict") {
    // A key such as "answer" may then hold the text that was judged.
    const std::string_view verdict = verdict_stated_by(text, scale);
    return verdict.empty() ? std::nullopt : std::optional(verdict);
  }
  return read_ruling({.text = text}, scale).value_or(Ruling{}).verdict;
}

/// An object's own verdict outranks those of its parts, which may be steps on the way to it.
void add_verdicts(const Object& object, Statement statement, const Scale& scale,
                  std::vector<Statement>& found) {
  statement.reason = first_text(object, {"reason", "reasoning", "explanation", "rationale"});
  statement.mend = first_text(object, {"mend"});
  const bool has_verdict_key = std::ranges::any_of(
      object, [](const Field& field) { return bare_words(field.name) == "verdict"; });
  const std::size_t before = found.size();
  for (const Field& field : object) {
    if (const auto verdict = verdict_of_field(field, has_verdict_key, scale)) {
      found.emplace_back(statement).verdict = *verdict;
    }
  }
  if (found.size() > before) return;
  for (const Field& field : object) {
    if (const Object* part = field.value.if_object()) add_verdicts(*part, statement, scale, found);
  }
}

/// An object within a sentence may be quoted from the text that was judged.
bool stands_apart(std::string_view before) {
  static const RE2 lead(R"((?:^|[\n.:!?>`\[。：]|```\w+)[ \t]*$)");
  constexpr std::size_t enough = 64;
  return matches_part(before.substr(before.size() - std::min(before.size(), enough)), lead);
}

}  // namespace

std::vector<Statement> take_json_statements(std::string& text, const Scale& scale) {
  std::vector<Statement> found;
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    const Span span{at, at + size_of_braces(std::string_view(text).substr(at))};
    if (span.size() == 0) continue;
    const Result<Record> object = parse_record(span.in(text));
    if (!object) continue;
    const bool is_own = stands_apart(std::string_view(text).substr(0, at));
    add_verdicts(*object, {.force = is_own ? Force::declared : Force::aside, .span = span}, scale,
                 found);
    text.replace(at, span.size(), span.size(), ' ');
  }
  return found;
}

}  // namespace transcreate::replies
