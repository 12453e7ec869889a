#include <re2/re2.h>

#include <map>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "providers/http/service.hpp"
#include "providers/table.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

/// DeepL moves an empty XML element with the words around it, and may mangle any other token.
std::string to_markup(std::string_view text) {
  static const RE2 token(R"(⟦(\d+)⟧)");
  std::string markup =
      replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
  RE2::GlobalReplace(&markup, token, R"(<x id="\1"/>)");
  return markup;
}

std::string from_markup(std::string markup) {
  static const RE2 element(R"(<x\s+id\s*=\s*["']?(\d+)["']?\s*/?>)");
  RE2::GlobalReplace(&markup, element, R"(⟦\1⟧)");
  for (const auto& [entity, character] : {std::pair{"</x>", ""},
                                          {"&lt;", "<"},
                                          {"&gt;", ">"},
                                          {"&quot;", "\""},
                                          {"&apos;", "'"},
                                          {"&amp;", "&"}}) {
    markup = replace_all(markup, entity, character);
  }
  return markup;
}

/// A source has no variant.
std::string source_code(std::string_view language) {
  const std::string code = ascii_upper(primary_language(language));
  if (code == "NO") return "NB";
  return code == "FIL" ? "TL" : code;
}

const std::string& target_code(std::string_view language) {
  // The first of each is what the plain language means.
  static const std::map<std::string, std::vector<std::string>> variants{
      {"DE", {"DE", "DE-CH"}}, {"EN", {"EN-US", "EN-GB"}}, {"ES", {"ES", "ES-419"}},
      {"FR", {"FR", "FR-CA"}}, {"PT", {"PT-BR", "PT-PT"}}, {"ZH", {"ZH-HANS", "ZH-HANT"}}};
  static const LoadOnce<std::string> known;
  return known.get(language, [&] {
    const std::string code = source_code(language);
    const std::vector<std::string>* offered = find_in(variants, code);
    return offered ? nearest_variety(language, *offered) : code;
  });
}

class DeepLProvider final : public ServiceProvider {
 public:
  enum class Formality : std::uint8_t { usual, more, less };

  struct Options {
    ServiceOptions service{.calls = {.batch = 50}};
    Formality formality = Formality::usual;
    TextMap glossaries;

    void declare(OptionSet& options) {
      service.declare(options);
      options.add("formality", formality, {"default", "more", "less"},
                  "For the languages in which DeepL offers the choice");
      options.add("glossaries", glossaries, "Ids of glossaries kept at DeepL: {en-ko: ID}");
    }
  };

  explicit DeepLProvider(const Options& options)
      : ServiceProvider(options.service, {"/translate", "/v2"}),
        formality_(options.formality),
        glossaries_(options.glossaries) {}

  std::string identity() const override {
    Array facts{"deepl", url().shown(), static_cast<int>(formality_)};
    for (const auto& [pair, id] : glossaries_) facts.emplace_back(Array{pair, id});
    return to_json(facts);
  }

  bool can(Ability ability) const override { return ability == Ability::translate; }

  std::optional<std::string> route(std::string_view from, std::string_view to) const override {
    return source_code(from) + ' ' + target_code(to) + ' ' + glossary_for(from, to);
  }

 private:
  /// DeepL keeps a glossary under plain languages, and applies it to any of their variants.
  std::string glossary_for(std::string_view from, std::string_view to) const {
    for (const std::string_view target : {to, primary_language(to)}) {
      for (const std::string_view source : {from, primary_language(from)}) {
        const std::string wanted = ascii_lower(std::string(source).append("-").append(target));
        for (const auto& [pair, id] : glossaries_) {
          if (ascii_lower(pair) == wanted) return id;
        }
      }
    }
    return {};
  }

  ServiceCall write(std::span<const Request> requests) const override {
    const Request& first = requests.front();
    Array texts;
    for (const Request& request : requests) texts.emplace_back(to_markup(request.text));
    ServiceCall call{.endpoint = "/v2/translate",
                     .body = {{"text", std::move(texts)},
                              {"source_lang", source_code(first.from)},
                              {"target_lang", target_code(first.to)},
                              {"tag_handling", "xml"}}};
    if (!key().empty()) call.headers.push_back("Authorization: DeepL-Auth-Key " + key());
    if (formality_ != Formality::usual) {
      call.body.set("formality", formality_ == Formality::more ? "prefer_more" : "prefer_less");
    }
    const std::string glossary = glossary_for(first.from, first.to);
    if (!glossary.empty()) call.body.set("glossary_id", glossary);
    return call;
  }

  bool has_payload(const Value& body) const override { return !body["translations"].is_null(); }

  std::vector<Answer> read(std::span<const Request> /*requests*/,
                           const Value& body) const override {
    std::vector<Answer> answers;
    while (const std::string* text = body["translations"].item(answers.size())["text"].if_text()) {
      answers.push_back(translation_answer(from_markup(*text)));
    }
    return answers;
  }

  std::optional<Answer> explain(const ServiceReply& reply) const override {
    static const RE2 language_field("(?:source|target)_lang");
    if (reply.status != 400 || !matches_part(reply.trouble, language_field)) return {};
    return Answer{Answer::Status::unsupported, reply.trouble};
  }

  Formality formality_;
  TextMap glossaries_;
};

}  // namespace

ProviderType deepl_provider() {
  return provider_type<DeepLProvider>("deepl", "DeepL's translation API");
}

}  // namespace transcreate
