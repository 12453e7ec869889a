#include <fmt/core.h>
#include <re2/re2.h>

#include "providers/http/service.hpp"
#include "providers/table.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"
#include "transcreate/program.hpp"

namespace transcreate {
namespace {

/// Wikidata turns down most tags with a region, and searches a language's variants by itself.
std::string search_language(std::string_view language) {
  if (is_traditional_chinese(language)) return "zh-hant";
  if (language == "pt-BR") return "pt-br";
  return std::string(language == "no" ? "nb" : primary_language(language));
}

Array hits_of(const Array& search) {
  static const RE2 item_id(R"(Q\d+)");
  Array hits;
  for (const Value& hit : search) {
    if (!matches_whole(hit["id"].text(), item_id)) continue;
    Array names{hit["label"].text()};
    if (hit["match"]["type"].text() != "entityId") names.emplace_back(hit["match"]["text"].text());
    hits.emplace_back(
        Object{{"id", hit["id"]}, {"description", hit["description"].text()}, {"names", names}});
  }
  return hits;
}

/// What it is an "instance of" (P31), without the claims that are wrong or have an end time (P582).
Array classes_of(const Value& item) {
  Array classes;
  const Value& claims = item["claims"]["P31"];
  for (std::size_t i = 0; !claims.item(i).is_null(); ++i) {
    const Value& claim = claims.item(i);
    if (claim["rank"].text() == "deprecated" || !claim["qualifiers"]["P582"].is_null()) continue;
    classes.emplace_back(claim["mainsnak"]["datavalue"]["value"]["id"].text());
  }
  return classes;
}

Object labels_of(const Value& item) {
  Object labels;
  if (const Object* all = item["labels"].if_object()) {
    for (const auto& [language, label] : *all) labels.append(language, label["value"].text());
  }
  return labels;
}

/// A request with `from` searches for a name, and gives `[{id, description, names}]`. One without
/// reads the item of that id, and gives `{classes, labels}`: all its labels, so that a new language
/// needs no call, and none of its other claims, which can fill a megabyte.
class WikidataProvider final : public ServiceProvider {
 public:
  struct Options {
    static constexpr int most_at_once = 3;
    // Wikimedia asks for five seconds of rest where a reply does not say how long to wait.
    ServiceOptions service{
        .url = "https://www.wikidata.org", .calls = {.concurrency = most_at_once}, .backoff = 5};
    std::string contact;

    void declare(OptionSet& options) {
      options.add("contact", contact, "Your e-mail address or web page, for the User-Agent")
          .required();
      options.add("url", service.url, "The service's address");
      service.calls.declare(options, most_at_once);
      service.declare_retries(options);
    }
  };

  explicit WikidataProvider(const Options& options)
      : ServiceProvider(options.service, {"/w/api.php"}), contact_(options.contact) {
    static const RE2 fits_a_header(R"([^\pC()]+[@:][^\pC()]+)");
    if (!matches_whole(contact_, fits_a_header)) {
      throw OptionError("contact",
                        "Wikimedia must be able to reach you; give an e-mail address or a web "
                        "page, on one line and without parentheses");
    }
  }

  std::string identity() const override { return to_json(Array{"wikidata", url().shown()}); }
  bool can(Ability ability) const override { return ability == Ability::look_up; }

  CallLimits limits() const override {
    CallLimits limits = ServiceProvider::limits();
    limits.batch = 1;
    return limits;
  }

 private:
  ServiceCall write(std::span<const Request> requests) const override {
    const Request& request = requests.front();
    // A host program's stage need not say what its providers must be able to do.
    if (!can(request.ability)) stop_run("it only looks up names, and is sent no other text");
    ServiceCall call{
        .endpoint = "/w/api.php",
        .headers = {fmt::format("User-Agent: transcreate/{} ({})", version(), contact_),
                    "Promise-Non-Write-API-Action: true"},
        .is_form = true};
    if (request.from.empty()) {
      call.body = {{"action", "wbgetentities"}, {"ids", request.text}, {"props", "labels|claims"}};
    } else {
      const std::string language(search_language(request.from));
      call.body = {{"action", "wbsearchentities"},
                   {"search", request.text},
                   {"language", language},
                   {"uselang", language},
                   {"type", "item"}};
    }
    call.body.append("format", "json");
    call.body.append("maxlag", "5");
    return call;
  }

  std::vector<Answer> read(std::span<const Request> requests, const Value& body) const override {
    if (!requests.front().from.empty()) {
      const Array* search = body["search"].if_array();
      if (!search) return {};
      return {Answer{.text = to_json(hits_of(*search))}};
    }
    // After two items were merged, the one that is left may stand under either id.
    const Object* items = body["entities"].if_object();
    if (!items || items->size() != 1) return {};
    const Value& item = items->begin()->value;
    return {Answer{
        .text = to_json(Object{{"classes", classes_of(item)}, {"labels", labels_of(item)}})}};
  }

  /// Errors come with the status 200. Those that may pass are left to be retried.
  std::optional<Answer> explain(const ServiceReply& reply) const override {
    static const RE2 passing("maxlag|ratelimited|readonly|internal_api_error.*");
    if (reply.status == 403) stop_run(reply.trouble + "; check that contact says how to reach you");
    const std::string_view code = reply.body["error"]["code"].text();
    if (reply.status != 200 || code.empty() || matches_whole(code, passing)) return std::nullopt;
    return Answer{Answer::Status::failed, reply.trouble};
  }

  std::string contact_;
};

}  // namespace

ProviderType wikidata_provider() {
  return provider_type<WikidataProvider>("wikidata", "Names in other languages, for --suggest");
}

}  // namespace transcreate
