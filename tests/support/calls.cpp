#include "support/calls.hpp"

#include <cstdlib>

#include "core/process.hpp"
#include "engine/provider_set.hpp"
#include "formats/yaml.hpp"
#include "providers/broker.hpp"

namespace transcreate::testing {

std::shared_ptr<Provider> make_provider(const std::string& definition) {
  ProviderSet set(nullptr);
  auto provider = set.resolve(parse_yaml(definition, "test.yaml"), {}).at(0).provider;
  Notices notices;
  set.prepare(*provider, notices);
  return provider;
}

std::vector<Answer> ask_all(const std::string& definition, const std::vector<Request>& requests) {
  const NamedProvider named{"provider", make_provider(definition)};
  std::vector<Call> calls;
  calls.reserve(requests.size());
  for (const Request& request : requests) calls.emplace_back(named, request);
  ScratchAnswers store;
  CallUse use;
  Broker broker(store, Broker::Mode::live, {});
  std::vector<Answer> answers;
  for (const auto& future : broker.submit(std::move(calls), use)) answers.push_back(future.get());
  return answers;
}

Answer ask(const std::string& definition, const Request& request) {
  return ask_all(definition, {request}).front();
}

Request translation(std::string text, std::string from, std::string to) {
  return {Ability::translate, std::move(text), std::move(from), std::move(to)};
}

Request chat(std::string text) { return {Ability::chat, std::move(text)}; }

std::vector<Request> numbered(Ability ability, std::size_t count) {
  std::vector<Request> requests(count, {.ability = ability, .from = "en", .to = "ko"});
  for (std::size_t i = 0; i < count; ++i) requests[i].text = std::to_string(i);
  return requests;
}

ScopedVariable::ScopedVariable(std::string name, const std::string& value)
    : name_(std::move(name)), before_(environment_variable(name_)) {
  ::setenv(name_.c_str(), value.c_str(), 1);
}

ScopedVariable::~ScopedVariable() {
  if (before_.empty()) {
    ::unsetenv(name_.c_str());
  } else {
    ::setenv(name_.c_str(), before_.c_str(), 1);
  }
}

}  // namespace transcreate::testing
