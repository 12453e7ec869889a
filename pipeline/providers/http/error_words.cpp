#include "providers/http/error_words.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "text/regex.hpp"

namespace transcreate {
namespace {

constexpr std::string_view text_noun = "(?:prompt|input|content|message|text|output|response)";
constexpr std::string_view account_noun =
    "(?:account|organi[sz]ation|org|resource|subscription|project|team|workspace|tenant|consumer|"
    "user|identifier|deployment|key|access)";
/// These befall only an account.
constexpr std::string_view plain_sanction =
    "(?:suspended|banned|deactivated|revoked|paused|frozen|under (?:review|investigation)|on hold)";
/// These are also said of a prompt, a feature or a rate.
constexpr std::string_view vague_sanction =
    "(?:blocked|disabled|terminated|closed|flagged|locked|restricted|limited|denied access|"
    "not active)";

/// Leaves out what is only threatened, what befell the one request, and the size of a limit.
std::string without_other_sanctions(std::string_view words) {
  static const RE2 other(fmt::format(
      R"((?i)\b(?:may|might|could|can|will|would) (?:also )?(?:be (?:\w+ly )?\w+(?: or \w+)?|)"
      R"((?:mean|lead|result|get|cause|have|see)\b[^.\n]*)|\b(?:to avoid|or risk|or else)\b[^.\n]*|)"
      R"(\b(?:{0}|request) (?:was |is |has been )?(?:flagged:.*|{1}|under review)|)"
      R"({1} (?:this|the|your) (?:{0}|request)\b|access to (?:this|the) {0}|)"
      R"((?:limited|restricted) to\b)",
      text_noun, vague_sanction));
  std::string rest(words);
  RE2::GlobalReplace(&rest, other, ";");
  return rest;
}

bool names_plain_sanction(std::string_view words) {
  static const RE2 pattern(
      fmt::format(R"((?i)\b{0}(?: \S*[^\s.;]){{0,6}}[ _]{1}|\b{1}(?: \S*[^\s.;]){{0,4}}[ _]{0}\b|)"
                  R"(\b{0}[ _](?:suspension|ban)\b)",
                  account_noun, plain_sanction));
  return matches_part(without_other_sanctions(words), pattern);
}

bool says_long_limit(std::string_view words) {
  static const RE2 pattern(
      "(?i)insufficient_quota|(?:monthly|weekly|daily) (?:usage )?(?:limit|quota)|PerDay|"
      "models-per-day|slowdown: \\d+ per \\d+ day");
  return matches_part(words, pattern);
}

}  // namespace

bool says_bad_key(std::string_view words) {
  static const RE2 pattern(
      "(?im)(?:invalid|incorrect|wrong|missing|expired|revoked|unknown|bad)[ _](?:x-)?"
      "(?:api|subscription|auth(?:entication)?|access|bearer)[ _-]?(?:key|token|credentials)|"
      "(?:api[ _-]?key|(?:api|access|auth|bearer|security|your) token)(?: \\w+){0,5}[ _]"
      "(?:not[ _](?:valid|found)|invalid|incorrect|expired|revoked|disabled|missing|reported as)|"
      // A parser and a tokenizer have invalid tokens too, and go on to say which.
      "(?:^|: )(?:(?:invalid|expired|bad)[ _](?:token|key|credentials)(?: provided)?|"
      "token[ _](?:is |has )?(?:invalid|expired)|unauthori[sz]ed)(?:$|\\.| \\()|"
      "authentication[ _](?:error|fail)|unauthenticated|no auth credentials|"
      "(?:missing|invalid) authorization header|无效的令牌");
  return matches_part(words, pattern);
}

bool says_spent_credit(std::string_view words) {
  static const RE2 spent(
      "(?i)(?:insufficient|not enough|out of)[ _](?:\\w+[ _])?(?:quota|credit|balance|funds)|"
      "credit balance|(?:available|more|any) credits|no credits?(?: left| remaining|[.,\\n])|"
      "(?:credits?|balance|budget|funds)[ _](?:\\w+ ){0,2}"
      "(?:depleted|exhausted|exceeded|insufficient|used up|run out|too low|not enough)|"
      "exceeded (?:\\w+ ){0,2}budget|arrear|overdue|top up your|余额不足|欠费|"
      "billing[ _](?:error|hard[ _]limit|not[ _]active|disabled)|enable billing|"
      "spend(?:ing)?[ _](?:limit|cap)|specified (?:\\w+ )?api usage limit|key limit exceeded|"
      "inactive subscription|payment required");
  // Gemini uses OpenAI's words for a spent quota also for its limits by the minute.
  static const RE2 over_quota("(?i)exceeded your current quota");
  static const RE2 passes("(?i)PerMinute|retry in|rate-limit|RESOURCE_EXHAUSTED");
  return matches_part(words, spent) || says_long_limit(words) ||
         (matches_part(words, over_quota) && !matches_part(words, passes));
}

bool says_account_blocked(std::string_view words) {
  static const RE2 pattern(
      fmt::format(R"((?i)\b{0}(?: to(?: \S+){{1,4}})?(?: \S*[\d_:-]\S*)?)"
                  R"((?: (?:has|have|been|is|are|was|were|got|now|being|\w+ly))*[ _]{1}|)"
                  R"({1} (?:access (?:for|to) )?(?:your|this|the) (?:api )?{0}\b|)"
                  R"((?:blocked|restricted) for (?:your|this) (?:account|organi[sz]ation)\b[^']|)"
                  R"(you(?: have|'ve| are)(?: been)?(?: \w+ly)? (?:banned|suspended|blocked)|)"
                  R"((?:location|territory) (?:is )?not supported|request limits violations)",
                  account_noun, vague_sanction));
  return names_plain_sanction(words) || matches_part(without_other_sanctions(words), pattern);
}

bool says_to_wait(std::string_view words) {
  static const RE2 pattern(
      R"((?i)(?:\bper|\ba|/)[ -]?(?:min(?:ute)?|sec(?:ond)?)\b|\b[RT]PM\b|)"
      R"((?:retry|again|wait) (?:in |after |for )?(?:[\d.]+ ?(?:m?s|sec\w*)\b|shortly|a (?:few s|mom)))");
  return matches_part(words, pattern) && !says_long_limit(words) && !names_plain_sanction(words);
}

bool says_too_long(std::string_view words) {
  static const RE2 pattern(
      "(?i)(?:input|prompt|text|payload)\\b.{0,30} too (?:large|long)|batch size|"
      "context[ _](?:length|size|window)|maximum (?:model|prompt|sequence) length|"
      "exceeds text limit");
  return matches_part(words, pattern);
}

bool has_filter_code(std::string_view words) {
  static const RE2 pattern(
      "(?im)content_filter(?:ed)?\\b|content_?policy_?violation|ResponsibleAIPolicy|bio_policy|"
      "prohibited_content|(?:moderation|censorship|prompt|content)_blocked|safety_check_type|"
      "data_?inspection_?failed|SensitiveContentDetected|^1301$");  // 1301 is Zhipu's.
  return matches_part(words, pattern);
}

bool says_text_blocked(std::string_view words) {
  // Not "request": a firewall says that of every call.
  static const RE2 pattern(
      fmt::format(R"((?i)\b{} (?:was |is |has been )?(?:blocked|flagged|filtered))", text_noun));
  return matches_part(words, pattern);
}

bool speaks_of_a_filter(std::string_view words) {
  static const RE2 pattern(
      "(?i)content[ _](?:filter|policy|management|moderat)|usage (?:polic|guideline)|"
      "(?:was|been) flagged|flagged (?:as|for|this)|safety[ _](?:system|reasons|filter)|"
      "content exists risk|blocked by (?:\\w+ )?(?:guardrail|moderation|safety)|request blocked:|"
      "violate\\w* (?:\\w+ )?guardrail|(?:inappropriate|sensitive|unsafe) content|"
      "(?:in|out)put (?:new_)?sensitive");
  return matches_part(words, pattern) || says_text_blocked(words) || has_filter_code(words);
}

bool says_filter_is_down(std::string_view words, bool is_server_fault) {
  static const RE2 down(
      "(?i)content_filter_error|(?:filter\\w*|moderation)(?: \\w+){0,2} "
      "(?:unavailable|unreachable|overloaded|timed out|timeout|service (?:error|fail))|"
      "(?:error|failed|unable|could not) (?:\\w+ )?(?:call|reach|contact|connect)\\w*"
      "(?: \\w+){0,3} (?:filter|moderation)");
  // Under another status, this may mean that the text failed the check.
  static const RE2 failed("(?i)(?:filter\\w*|moderation)(?: \\w+){0,2} (?:error|fail)");
  return matches_part(words, down) || (is_server_fault && matches_part(words, failed));
}

std::string without_quotations(std::string message) {
  static const RE2 quotation(R"re((^|[\s:(])(?:"[^"]*"?|'[^']*'?|“[^”]*”?))re");
  RE2::GlobalReplace(&message, quotation, R"(\1_)");
  return message;
}

}  // namespace transcreate
