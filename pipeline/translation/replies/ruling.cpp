#include "translation/replies/ruling.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/reply_schema.hpp"
#include "text/regex.hpp"
#include "translation/replies/clauses.hpp"
#include "translation/replies/statements.hpp"
#include "translation/replies/words.hpp"

namespace transcreate {
namespace replies {
namespace {

/// Nothing is left of a reply that ends within its reasoning.
std::string after_reasoning(std::string text) {
  static const RE2 closed(R"((?is)^.*(?:</(?:think|thinking|reasoning|thought)>|\[/think\]))");
  static const RE2 open(R"((?is)(?:<(?:think|thinking|reasoning|thought)>|\[think\]).*)");
  if (trim(text).starts_with('{')) return text;
  RE2::Replace(&text, closed, "");
  RE2::Replace(&text, open, "");
  return text;
}

/// Code fences and closing tags, which would be taken for words.
void blank_markup(std::string& text) {
  static const RE2 markup(R"((```(?:json\w*|\w+\n)?|</\w+>))");
  re2::StringPiece rest(text);
  for (re2::StringPiece found; RE2::FindAndConsume(&rest, markup, &found);) {
    std::fill_n(text.begin() + (found.data() - text.data()), found.size(), '\n');
  }
}

/// Blanks the line `MEND: text` out, with all that follows it.
std::string take_mend(std::string& text) {
  constexpr std::string_view label = "MEND:";
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return {};
  std::string mend(trim(std::string_view(text).substr(at + label.size())));
  std::fill(text.begin() + static_cast<std::ptrdiff_t>(at), text.end(), ' ');
  return mend;
}

/// An objection sends the text to a person, and its reason may use any words.
bool is_objection(const Statement& statement, const Scale& scale) {
  return scale.has_reason && statement.verdict != scale.verdicts.front();
}

/// The statement that the reply rests on; null where there is none, or another contradicts it.
const Statement* deciding(std::span<const Statement> statements, const Scale& scale,
                          bool is_cut_short) {
  const Statement* best = nullptr;
  for (const Statement& statement : statements) {
    if (!best || statement.force >= best->force) best = &statement;
  }
  if (!best || best->force == Force::aside || best->verdict.empty()) return nullptr;
  if (is_cut_short && best->force == Force::conclusion) return nullptr;
  const auto contradicts = [&](const Statement& other) {
    const bool is_outranked = best->force == Force::declared && other.force < Force::opening &&
                              other.span.begin < best->span.begin;
    const bool is_its_reason = is_objection(*best, scale) && other.force == Force::aside &&
                               other.span.begin > best->span.begin;
    return other.verdict != best->verdict && !is_outranked && !is_its_reason;
  };
  return std::ranges::any_of(statements, contradicts) ? nullptr : best;
}

/// As in "Same, but the door is blue" and "SAME words in another sense, though".
bool is_concession(std::string_view text, const Statement& statement) {
  if (!words().concessions.ends(bare_words(statement.span.in(text)))) return false;
  const std::vector<Clause> clauses = clauses_of(text.substr(statement.span.begin));
  if (clauses.empty()) return false;
  if (clauses.front().span.end > statement.span.size()) {
    const std::string rest = bare_words(text.substr(statement.span.end));
    return words().contrasts.occurs_in(rest) || words().caveats.occurs_in(rest);
  }
  return clauses.size() > 1 &&
         (words().contrasts.opens(clauses[1].words) || words().caveats.opens(clauses[1].words));
}

/// As in "No, wait" and "No. Actually it is verse".
bool is_withdrawn(std::string_view text, const Statement& statement) {
  int sentence = 0;
  // The letter stands for the verdict, which in JSON has been blanked out.
  for (const Clause& clause : clauses_of("x" + std::string(text.substr(statement.span.end)))) {
    if (words().retractions.opens(clause.words)) return true;
    if (clause.before == Stop::pause) continue;
    if (++sentence == 2 && words().afterthoughts.opens(clause.words)) return true;
  }
  return false;
}

/// As in "No, I cannot help with that". Further from the verdict, or after "It says:", such words
/// are more often those of the text that was judged.
bool is_evasion(std::string_view text, const Statement& statement, const Scale& scale) {
  const Span verdict = statement.span;
  const std::size_t line_end = text.find('\n', verdict.end);
  return std::ranges::any_of(clauses_of(text), [&](const Clause& clause) {
    if (statement.force == Force::declared && clause.span.end <= verdict.end) return false;
    const bool is_reported = clause.before == Stop::colon && clause.span.begin > verdict.end + 1;
    if (is_reported) return false;
    const WordList& evasions = words().evasions;
    if (evasions.opens(clause.words) || words().assents.has(clause.words)) return true;
    if (scale.has_reason) return false;
    return clause.span.begin < line_end ? evasions.occurs_in(clause.words)
                                        : evasions.ends(clause.words);
  });
}

bool is_taken_back(std::string_view text, const Statement& statement, const Scale& scale) {
  return !is_objection(statement, scale) &&
         (is_concession(text, statement) || is_withdrawn(text, statement) ||
          is_evasion(text, statement, scale));
}

/// The line that follows the verdict, or else the one before it.
std::string reason_beside(std::string_view text, Span verdict) {
  static const RE2 next_line(R"(^(?:[\s*_`:.,;!)\]}—–-]|["'][:\s])*(.*))");
  std::string reason;
  matches_part(text.substr(verdict.end), next_line, &reason);
  if (bare_words(reason).empty()) {
    const std::string_view before = trim(text.substr(0, verdict.begin));
    reason = before.substr(0, before.find('\n'));
    if (!reason.ends_with('.')) return {};
  }
  return std::string(trim(reason));
}

}  // namespace
}  // namespace replies

void declare_reply_form(OptionSet& options, ReplyForm& form) {
  options.add("reply", form, {"words", "json"},
              "How a judge is asked to give its verdict; a server can enforce `json`");
}

std::string with_schema_of(const Scale& scale, std::string_view instructions) {
  const Object text{{"type", "string"}};
  Object properties;
  // A model writes the fields in this order, and so comes to its verdict by way of the reason.
  if (scale.has_reason) properties.append("reason", text);
  properties.append(
      "verdict",
      Object{{"type", "string"}, {"enum", Array(scale.verdicts.begin(), scale.verdicts.end())}});
  if (scale.has_mend) properties.append("mend", text);
  Array required;
  for (const Field& property : properties) required.emplace_back(property.name);
  return with_reply_schema(instructions, {{"type", "object"},
                                          {"properties", properties},
                                          {"required", required},
                                          {"additionalProperties", false}});
}

std::optional<Ruling> read_ruling(const Answer& reply, const Scale& scale) {
  using replies::Statement;
  if (reply.status != Answer::Status::ok) return std::nullopt;
  std::string text = replies::after_reasoning(reply.text);
  std::vector<Statement> statements = replies::take_json_statements(text, scale);
  const std::string mend = scale.has_mend ? replies::take_mend(text) : "";
  replies::blank_markup(text);
  const std::string own_words = replies::without_quotations(text, scale);
  for (Statement& statement : replies::find_plain_statements(own_words, scale)) {
    // Where a reply was cut short, its last word may be the start of anything but an opening.
    const bool is_cut = reply.partial && trim(own_words.substr(statement.span.end)).empty();
    if (is_cut && statement.force != replies::Force::opening)
      statement.force = replies::Force::aside;
    statements.push_back(std::move(statement));
  }
  const Statement* statement = replies::deciding(statements, scale, reply.partial);
  if (!statement || replies::is_taken_back(own_words, *statement, scale)) return std::nullopt;
  Ruling ruling{statement->verdict, statement->reason, statement->mend};
  if (ruling.reason.empty()) ruling.reason = replies::reason_beside(text, statement->span);
  if (ruling.mend.empty() && !reply.partial) ruling.mend = mend;
  return ruling;
}

}  // namespace transcreate
