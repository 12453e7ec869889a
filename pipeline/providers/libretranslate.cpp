#include <re2/re2.h>

#include <algorithm>

#include "model/variety.hpp"
#include "providers/http/service.hpp"
#include "providers/table.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

class LibreTranslateProvider final : public ServiceProvider {
 public:
  struct Options {
    ServiceOptions service{.calls = {.batch = 16}};
    TextMap codes;

    void declare(OptionSet& options) {
      service.declare(options);
      options.add("codes", codes, "The server's own codes for languages: {zh-Hant: zt}");
    }
  };

  explicit LibreTranslateProvider(const Options& options)
      : ServiceProvider(options.service, {"/translate"}), codes_(options.codes) {}

  std::string identity() const override {
    Array facts{"libretranslate", url().shown()};
    for (const auto& [language, code] : codes_) facts.emplace_back(Array{language, code});
    return to_json(facts);
  }

  bool can(Ability ability) const override { return ability == Ability::translate; }

  std::optional<std::string> route(std::string_view from, std::string_view to) const override {
    return code_of(from) + ' ' + code_of(to);
  }

  CallLimits limits() const override {
    CallLimits limits = ServiceProvider::limits();
    limits.batch = std::min(limits.batch, pacer().most_texts());
    return limits;
  }

 private:
  const std::string* given_code(std::string_view language) const {
    const auto found = std::ranges::find(codes_, language, &TextMap::value_type::first);
    return found == codes_.end() ? nullptr : &found->second;
  }

  std::string code_of(std::string_view language) const {
    if (const std::string* code = given_code(language)) return *code;
    if (is_traditional_chinese(language)) {
      const std::string* code = given_code("zh-Hant");
      if (!code) code = given_code("zh");
      const bool suits = code != nullptr && *code != "zh" && *code != "zh-Hans";
      return suits ? *code : "zh-Hant";
    }
    if (language == "pt-BR") return std::string(language);
    const std::string_view plain = primary_language(language);
    // A code that is given for plain Portuguese may well be Brazil's.
    const bool is_usual = written_standard(language) == plain;
    if (const std::string* code = is_usual ? given_code(plain) : nullptr) return *code;
    if (plain == "no") return "nb";
    return std::string(plain == "fil" ? "tl" : plain);
  }

  /// Plain text, since in its HTML format the words on either side of a tag are translated apart.
  ServiceCall write(std::span<const Request> requests) const override {
    const Request& first = requests.front();
    ServiceCall call{.endpoint = "/translate",
                     .body = {{"q", requests.size() == 1 ? Value(first.text) : texts_of(requests)},
                              {"source", code_of(first.from)},
                              {"target", code_of(first.to)},
                              {"format", "text"}},
                     .counted_texts = requests.size()};
    if (!key().empty()) call.body.set("api_key", key());
    return call;
  }

  bool has_payload(const Value& body) const override { return !body["translatedText"].is_null(); }

  std::vector<Answer> read(std::span<const Request> /*requests*/,
                           const Value& body) const override {
    const Value& translated = body["translatedText"];
    if (const std::string* text = translated.if_text()) return {translation_answer(*text)};
    std::vector<Answer> answers;
    while (const std::string* text = translated.item(answers.size()).if_text()) {
      answers.push_back(translation_answer(*text));
    }
    return answers;
  }

  std::optional<Answer> explain(const ServiceReply& reply) const override {
    static const RE2 lacks_language("is not (?:supported|available as a target)");
    if (reply.status != 400) return std::nullopt;
    // It answers a missing key with 400, and a wrong one with 403.
    if (reply.trouble.find("API key") != std::string::npos) {
      stop_run(reply.trouble + "; name the variable that holds the key in key_env");
    }
    if (!matches_part(reply.trouble, lacks_language)) return std::nullopt;
    return Answer{Answer::Status::unsupported, reply.trouble};
  }

  /// It bans an address that keeps trying within the minute.
  bool is_over_minutes_limit(const ServiceReply& reply) const override {
    return reply.status == 429 && reply.trouble.find("minute") != std::string::npos;
  }

  TextMap codes_;
};

}  // namespace

ProviderType libretranslate_provider() {
  return provider_type<LibreTranslateProvider>("libretranslate", "A LibreTranslate server");
}

}  // namespace transcreate
