#include <re2/re2.h>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "model/reply_schema.hpp"
#include "providers/chat_translation.hpp"
#include "providers/cut_prompt.hpp"
#include "providers/http/service.hpp"
#include "providers/openai_replies.hpp"
#include "providers/table.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

/// YAML scalars are all text here; a server wants its numbers and flags as such.
Value to_typed_value(const Setting& setting) {
  if (setting.is_scalar()) {
    const Result<Value> literal = parse_json(setting.scalar);
    return literal ? *literal : Value(setting.scalar);
  }
  Array items;
  Object fields;
  for (const Setting& child : setting.children) {
    if (setting.is_list()) items.push_back(to_typed_value(child));
    if (setting.is_map()) fields.set(child.key, to_typed_value(child));
  }
  if (setting.is_list()) return items;
  return setting.is_map() ? Value(fields) : Value();
}

Object extra_fields(const Setting& extra) {
  Object fields;
  for (const Setting& entry : extra.entries()) {
    for (const std::string_view own :
         {"model", "messages", "stream", "temperature", "max_tokens", "max_completion_tokens"}) {
      if (entry.key == own) entry.fail("the provider sets this field itself, from its options");
    }
    fields.set(entry.key, to_typed_value(entry));
  }
  return fields;
}

/// The start of the header's line, to which the key is added.
std::string key_lead(const std::string& header) {
  static const RE2 header_name("[A-Za-z0-9_-]+");
  if (!matches_whole(header, header_name)) {
    throw OptionError("key_header", "give just the header's name, such as api-key");
  }
  return header + (ascii_lower(header) == "authorization" ? ": Bearer " : ": ");
}

ChatPrompt prompt_for(const Request& request) {
  return request.ability == Ability::translate ? translation_prompt(request)
                                               : ChatPrompt{request.instructions, request.text};
}

class OpenAiProvider final : public ServiceProvider {
 public:
  struct Options {
    ServiceOptions service{.calls = {.batch = 32}};
    std::string key_header = "Authorization";
    std::string model;
    std::optional<std::int64_t> max_tokens;
    std::optional<std::int64_t> max_completion_tokens;
    std::optional<double> temperature;
    Setting extra;

    void declare(OptionSet& options) {
      service.declare(options);
      options.add("key_header", key_header, "The header that carries the key; api-key for Azure");
      options.add("model", model, "The model's name at the server").required();
      options
          .add("max_tokens", max_tokens,
               "The longest reply, in tokens (default 2048); reasoning models need far more")
          .at_least(1);
      options.add("max_completion_tokens", max_completion_tokens, "The same, under OpenAI's name")
          .at_least(1);
      options.add("temperature", temperature, "Default: 0, where the model allows it").at_least(0);
      options.add("extra", extra, "More fields for each chat request, such as {seed: 7}");
    }
  };

  explicit OpenAiProvider(const Options& options)
      : ServiceProvider(options.service, {"/chat/completions", "/embeddings"}),
        key_lead_(key_lead(options.key_header)),
        model_(options.model),
        token_limit_(options.max_completion_tokens.value_or(options.max_tokens.value_or(2048))),
        temperature_(options.temperature),
        extra_(extra_fields(options.extra)),
        uses_new_limit_name_(options.max_completion_tokens || url().host == "api.openai.com") {
    if (options.max_tokens && options.max_completion_tokens) {
      throw OptionError("max_tokens", "give max_tokens or max_completion_tokens, not both");
    }
    if (options.key_header != Options().key_header && options.service.key_env.empty()) {
      throw OptionError("key_header", "also name the variable that holds the key in key_env");
    }
  }

  std::string identity() const override {
    return identity_for(Ability::translate) + identity_for(Ability::chat);
  }

  /// A whole translation is the same under any limit, so raising the limit repeats none.
  std::string identity_for(Ability ability) const override {
    Array facts{"openai", url().shown(), model_};
    if (ability != Ability::embed) {
      facts.insert(facts.end(),
                   {temperature_.value_or(0), extra_,
                    ability == Ability::chat ? token_limit_ : chat_translation_version});
    }
    return to_json(facts);
  }

  bool can(Ability ability) const override {
    return ability == Ability::translate || ability == Ability::chat || ability == Ability::embed;
  }
  bool follows_instructions() const override { return true; }

  CallLimits limits() const override {
    CallLimits limits = ServiceProvider::limits();
    limits.batches_only_embeddings = true;
    return limits;
  }

 private:
  ServiceCall write(std::span<const Request> requests) const override {
    ServiceCall call{.body = {{"model", model_}}};
    if (!key().empty()) call.headers.push_back(key_lead_ + key());
    const bool is_bare = url().path.empty();
    if (requests.front().ability == Ability::embed) {
      call.endpoint = is_bare ? "/v1/embeddings" : "/embeddings";
      call.body.set("input", texts_of(requests));
    } else {
      call.endpoint = is_bare ? "/v1/chat/completions" : "/chat/completions";
      write_chat(requests.front(), call.body);
    }
    return call;
  }

  void write_chat(const Request& request, Object& body) const {
    const ChatPrompt prompt = prompt_for(request);
    Array messages;
    if (!prompt.system.empty()) {
      messages.emplace_back(Object{{"role", "system"}, {"content", prompt.system}});
    }
    messages.emplace_back(Object{{"role", "user"}, {"content", prompt.user}});
    body.set("messages", std::move(messages));
    body.set(uses_new_limit_name_ ? "max_completion_tokens" : "max_tokens", token_limit_);
    if (takes_temperature_) body.set("temperature", temperature_.value_or(0));
    if (std::optional<Value> schema = reply_schema_in(request.instructions);
        schema && takes_schema_) {
      const Object format{{"name", "reply"}, {"strict", true}, {"schema", std::move(*schema)}};
      body.set("response_format", Object{{"type", "json_schema"}, {"json_schema", format}});
    }
    for (const Field& field : extra_) body.set(field.name, field.value);
  }

  bool has_payload(const Value& body) const override {
    return !body["choices"].item(0).is_null() || !body["data"].item(0).is_null();
  }

  std::vector<Answer> read(std::span<const Request> requests, const Value& body) const override {
    std::vector<Answer> answers = requests.front().ability == Ability::embed
                                      ? read_embeddings(body)
                                      : std::vector{read_completion(body, requests.front())};
    std::string sent;
    for (const Request& request : requests) {
      const ChatPrompt prompt = prompt_for(request);
      sent += prompt.system + '\n' + prompt.user + '\n';
    }
    if (const std::optional<Answer> cut = cut_prompt_in(body, sent)) {
      for (Answer& answer : answers) answer = {cut->status, cut->text, {}, answer.tokens};
    }
    return answers;
  }

  std::optional<Answer> explain(const ServiceReply& reply) const override {
    if (reply.kind != Trouble::prompt_blocked) return std::nullopt;
    return Answer{Answer::Status::refused, reply.trouble};
  }

  /// Reasoning models turn down the older name of the limit, and any temperature.
  bool adapt(ServiceCall& call, const ServiceReply& reply) override {
    if (reply.kind != Trouble::other) return false;
    const auto complains_of = [&](std::string_view field) {
      return reply.status == 400 && reply.trouble.find(field) != std::string::npos;
    };
    if (complains_of("max_completion_tokens") && complains_of("support") &&
        call.body.erase("max_tokens")) {
      uses_new_limit_name_ = true;
      call.body.set("max_completion_tokens", token_limit_);
      return true;
    }
    if (!temperature_ && complains_of("temperature") && call.body.erase("temperature")) {
      takes_temperature_ = false;
      return true;
    }
    return drop_schema(call, reply);
  }

  /// The instructions hold the schema too. Not every server says what it dislikes, so any call that
  /// it turns down is tried without, but only one that names the schema teaches us for the rest.
  bool drop_schema(ServiceCall& call, const ServiceReply& reply) {
    if (extra_.contains("response_format") || !call.body.contains("response_format")) return false;
    static const RE2 schema_words(
        "(?i)response[ _]?format|schema|grammar|structured[ _]output|guided");
    const bool names_schema = matches_part(to_json(reply.body), schema_words);
    const bool is_turned_down = reply.status == 400 || reply.status == 422 || reply.status == 501;
    if (!names_schema && !is_turned_down) return false;
    if (names_schema) takes_schema_ = false;
    return call.body.erase("response_format");
  }

  std::string key_lead_;
  std::string model_;
  std::int64_t token_limit_;
  std::optional<double> temperature_;
  Object extra_;
  std::atomic<bool> uses_new_limit_name_;
  std::atomic<bool> takes_temperature_ = true;
  std::atomic<bool> takes_schema_ = true;
};

}  // namespace

ProviderType openai_provider() {
  return provider_type<OpenAiProvider>(
      "openai", "Chat and embeddings: OpenAI, vLLM, llama.cpp, Ollama and the like");
}

}  // namespace transcreate
