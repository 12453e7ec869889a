#include "cli/proposal_calls.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "text/regex.hpp"

namespace transcreate {

NamedProvider proposing_provider(const std::string& name, const std::vector<Ability>& abilities,
                                 std::string_view otherwise, Workflow& workflow) {
  const Setting flag{.shape = Setting::Shape::scalar, .scalar = name, .field = "--provider"};
  NamedProvider named = workflow.providers().resolve(flag, {}).front();
  if (std::ranges::none_of(abilities, [&](Ability each) { return named.provider->can(each); })) {
    flag.fail(fmt::format("the provider '{}' {}", name, otherwise));
  }
  workflow.providers().prepare(*named.provider, workflow.notices());
  return named;
}

std::optional<Value> read_proposal(std::string_view reply, Ability ability) {
  static const RE2 lone_object(R"((?s)\s*(?:```(?:json)?)?\s*(\{.*\})\s*(?:```)?\s*)");
  constexpr std::size_t longest_chat_reply = 2000;
  std::string json(reply);
  if (ability == Ability::chat &&
      (reply.size() > longest_chat_reply || !matches_whole(reply, lone_object, &json))) {
    return std::nullopt;
  }
  Result<Value> value = parse_json(json);
  return value ? std::optional(std::move(*value)) : std::nullopt;
}

ProposalCalls::ProposalCalls(NamedProvider provider, Store& store)
    : provider_(std::move(provider)), answers_(store.database()) {}

void ProposalCalls::ask(const std::vector<Question>& questions) {
  std::vector<std::pair<const Question*, std::optional<Answer>>> asked;
  std::vector<Call> calls;
  for (const Question& question : questions) {
    if (given_up_.contains(question.subject)) continue;
    Call call(provider_, question.request);
    if (asked.emplace_back(&question, broker_.known(call.key)).second) {
      ++stored_;
    } else {
      sent_.insert(question.subject);
      calls.push_back(std::move(call));
    }
  }
  const auto futures = broker_.submit(std::move(calls), use_);
  auto next = futures.begin();
  for (const auto& [question, stored] : asked) take(*question, stored ? *stored : next++->get());
}

std::string ProposalCalls::note() const {
  std::string text = fmt::format("Sent {} to '{}' in {}", counted(sent_.size(), "name"),
                                 provider_.name, counted(use_.calls, "call"));
  if (stored_ > 0) text += fmt::format(", and used {}", counted(stored_, "stored answer"));
  std::vector<std::string> counts;
  for (const auto& [why, count] : unused_) {
    if (count > 0) counts.push_back(fmt::format("{} {}", count, why));
  }
  if (!counts.empty()) text += ". Left open: " + join(counts, ", ");
  if (!failure_.empty()) text += ". The next export repeats a failed call: " + failure_;
  return text + '.';
}

void ProposalCalls::take(const Question& question, const Answer& answer) {
  using enum Answer::Status;
  if (answer.status == cut_off || answer.partial) {
    leave_open("cut off");
  } else if (answer.status == empty) {
    leave_open("empty");
  } else if (answer.status != ok) {
    // A refusal is left for a person. After a failure, later questions would lack its answer,
    // and be paid for again once they have it.
    given_up_.insert(question.subject);
    leave_open(answer.status == refused ? "refused" : "failed");
    if (answer.status != refused && failure_.empty()) failure_ = answer.text;
  } else if (!question.take(answer)) {
    leave_open("unreadable");
  }
}

}  // namespace transcreate
