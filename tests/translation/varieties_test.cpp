#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/matrix.hpp"
#include "support/calls.hpp"
#include "support/mock_server.hpp"
#include "support/program.hpp"
#include "text/han.hpp"

namespace transcreate::testing {
namespace {

constexpr std::string_view duck = R"({"id":"t","text":"Feed the duck."})";

Applied translate_for(std::string_view pairs, const std::string& providers, Arguments more = {}) {
  more.insert(more.end(),
              {"source=en-US", fmt::format("pairs=[{}]", pairs), "providers=" + providers});
  return apply_stage("translate", more, duck);
}

std::string text_of(const Applied& applied) {
  return applied.records.size() < 2 ? applied.errors
                                    : std::string(applied.records[1]["text"].text());
}

/// These engines answer with the code that they were asked for.
Sent deepl_code(const Received& request) {
  const std::string code =
      fmt::format("{}{}", request.body["target_lang"].text(), request.body["glossary_id"].text());
  return {.body = to_json(Object{{"translations", Array{Object{{"text", code}}}}})};
}

Sent libre_code(const Received& request) {
  return {.body = to_json(Object{{"translatedText", request.body["target"]}})};
}

std::string service(std::string_view kind, const MockServer& server, std::string_view more = {}) {
  return fmt::format(R"({{kind: {}, url: "{}", {}}})", kind, server.url(), more);
}

TEST(Varieties, DeepLGetsTheMajorOnesAlwaysAndTheOthersOnRequest) {
  const MockServer server(deepl_code);
  const std::string deepl = service("deepl", server);
  struct Row {
    const char* pair;
    const char* major;
    const char* all;
  };
  for (const auto& [pair, major, all] : {Row{"zh-TW", "ZH-HANT", "ZH-HANT"},
                                         {"zh-HK", "ZH-HANT", "ZH-HANT"},
                                         {"zh-SG", "ZH-HANS", "ZH-HANS"},
                                         {"zh-US", "ZH-HANS", "ZH-HANS"},
                                         {"pt-PT", "PT-PT", "PT-PT"},
                                         {"pt-AO", "PT-PT", "PT-PT"},
                                         {"pt-BR", "PT-BR", "PT-BR"},
                                         {"es-MX", "ES", "ES-419"},
                                         {"es-GQ", "ES", "ES"},
                                         {"fr-CA", "FR", "FR-CA"},
                                         {"de-AT", "DE", "DE"},
                                         {"fil-PH", "TL", "TL"},
                                         {"es-AR-AR", "ES-419", "ES-419"}}) {
    const Applied usual = translate_for(pair, deepl);
    EXPECT_EQ(text_of(usual), major) << pair;
    EXPECT_EQ(usual.errors.find("varieties: all") != std::string::npos,
              std::string_view(major) != all)
        << pair;
    EXPECT_EQ(text_of(translate_for(pair, deepl, {"varieties=all"})), all) << pair;
  }
  EXPECT_EQ(ask(deepl, translation("a", "ko", "en-AU")).text, "EN-GB");
  EXPECT_EQ(ask(deepl, translation("a", "ko", "en")).text, "EN-US");
}

TEST(Varieties, DeepLsGlossaryOfThePlainLanguageServesUnlessTheVarietyHasOne) {
  const MockServer server(deepl_code);
  const std::string deepl = service("deepl", server, "glossaries: {en-pt: +any, en-pt-PT: +own}");
  EXPECT_EQ(text_of(translate_for("pt-PT", deepl)), "PT-PT+own");
  EXPECT_EQ(text_of(translate_for("pt-AO", deepl)), "PT-PT+any");
}

TEST(Varieties, LibreTranslateGetsItsOwnCodesAndFallsBackOnlyFromAMinorVariety) {
  const MockServer server(libre_code);
  const std::string libre = service("libretranslate", server);
  EXPECT_EQ(text_of(translate_for("zh-TW", libre)), "zh-Hant");
  EXPECT_EQ(text_of(translate_for("pt-BR", libre, {"varieties=all"})), "pt-BR");
  EXPECT_EQ(
      text_of(translate_for("zh-HK", service("libretranslate", server, "codes: {zh-Hant: zt}"))),
      "zt");

  const MockServer old([](const Received& request) {
    const bool is_plain = request.body["target"].text().size() == 2;
    return is_plain ? libre_code(request) : Sent{400, R"({"error":"it is not supported"})"};
  });
  const Applied brazil = translate_for("pt-BR", service("libretranslate", old), {"varieties=all"});
  EXPECT_EQ(text_of(brazil), "pt");
  EXPECT_THAT(brazil.errors, HasSubstr("lacks pt-BR"));
  EXPECT_EQ(text_of(translate_for("zh-TW", service("libretranslate", old))), "");
}

TEST(Varieties, ApertiumTakesTheRegionsMode) {
  const auto english = [](const char* option) {
    return text_of(apply_stage(
        "translate", {"source=es-MX", "pairs=en-US", "providers={kind: apertium}", option},
        R"({"id":"t","text":"El color."})"));
  };
  EXPECT_EQ(english("varieties=major"), "The colour.");
  EXPECT_EQ(english("varieties=all"), "The color.");
}

TEST(Varieties, AChatModelIsToldOnlyWhatItWouldNotAssume) {
  const MockServer server([](const Received&) { return completion("Bien."); });
  const auto told = [&](std::string_view pair, const Arguments& more = {}) {
    translate_for(pair, server.openai(), more);
    return server.requests().back().system_message();
  };
  EXPECT_THAT(told("zh-TW"), HasSubstr("into Chinese (Traditional, Taiwan)."));
  EXPECT_THAT(told("pt-PT"), HasSubstr("into Portuguese (Portugal)."));
  EXPECT_THAT(told("es-MX"), Not(HasSubstr("Mexico")));
  EXPECT_THAT(told("es-MX", {"varieties=all"}), HasSubstr("of Spanish (Mexico)."));
  EXPECT_THAT(told("es-ES", {"varieties=all"}), HasSubstr("of Spanish (Spain)."));
  EXPECT_EQ(told("ko-KR", {"varieties=all"}), told("ko-KR"));
  EXPECT_THAT(told("es-MX", {"register={es: usted, es-MX: tú}"}), HasSubstr("Register: tú"));
}

TEST(Varieties, ACommandKeepsItsPlainLanguageUnlessThatIsWrong) {
  const Scratch files;
  const std::string script = files.write("engine.py", R"(import json, sys
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"text": request["to"] + " " + request.get("instructions", "")[:14]}), flush=True)
)");
  const std::string command = "{kind: command, command: [python3, " + script + "]}";
  EXPECT_EQ(trim(text_of(translate_for("zh-TW", command))), "zh-TW");
  EXPECT_EQ(trim(text_of(translate_for("es-MX", command))), "es");
  EXPECT_EQ(text_of(translate_for("es-MX", command, {"varieties=all"})), "es Variety: es-MX");
}

TEST(Varieties, APairWhoseRegionChangesNothingRepeatsNoCall) {
  const MockServer server(deepl_code);
  const Project project;
  project.write("t.jsonl", duck);
  const auto run_with = [&](std::string_view options) {
    project.write("workflow.yaml", fmt::format(R"(version: 1
stages:
  tasks: {{uses: ingest, with: {{path: t.jsonl}}}}
  translated: {{uses: translate, needs: [tasks], with: {{providers: {}, {}}}}}
)",
                                               service("deepl", server), options));
    project.run();
    return server.requests().size();
  };
  EXPECT_EQ(run_with("languages: [ko, es, pt, zh]"), 4);
  EXPECT_EQ(run_with("pairs: [ko-KR, es-MX, pt-BR, zh-CN]"), 4);
  EXPECT_EQ(run_with("pairs: [ko-KR, es-ES, pt-BR, zh-CN], varieties: all"), 4);
  EXPECT_EQ(run_with("pairs: [ko-KR, es-ES, pt-PT, zh-TW]"), 6);
}

Applied from_memory(std::string_view pair, const std::string& name, std::string_view content,
                    std::string_view more = {}) {
  const Scratch files;
  return translate_for(
      pair, fmt::format("{{kind: memory, path: {}, {}}}", files.write(name, content), more));
}

TEST(Varieties, AMemoryServesFromItsNearestColumn) {
  const std::string table =
      "en-GB,es-ES,es,es-419,es_MX,zh-CN,zh-Hant,pt-BR\nFeed the duck.,ES,any,419,MX,CN,Hant,BR\n";
  for (const auto& [pair, expected] : {std::pair{"es-MX", "MX"},
                                       {"es-AR", "419"},
                                       {"es-GQ", "any"},
                                       {"es-ES", "ES"},
                                       {"zh-HK", "Hant"},
                                       {"zh-CN", "CN"},
                                       {"pt-BR", "BR"},
                                       {"pt-PT", ""}}) {
    EXPECT_EQ(text_of(from_memory(pair, "m.csv", table)), expected) << pair;
  }
}

TEST(Varieties, APlainMemoryServesUnlessItIsInAnotherScriptOrAnotherLanguageOfTheWorkflow) {
  EXPECT_EQ(text_of(from_memory("pt-PT", "en-pt.tsv", "Feed the duck.\tPato.\n")), "Pato.");
  EXPECT_EQ(text_of(from_memory("pt-PT-PT", "en-pt.tsv", "Feed the duck.\tPato.\n")), "");
  EXPECT_EQ(text_of(from_memory("zh-TW", "en-zh.tsv", "Feed the duck.\t餵鴨子。\n")), "餵鴨子。");
  EXPECT_EQ(text_of(from_memory("zh-TW", "en-zh.tsv", "Feed the duck.\t喂鸭子。\n")), "");
}

TEST(Varieties, AMemoryOfAnotherRegionIsMentionedAndServesOnlyIfTold) {
  const std::string tmx = R"(<tmx version="1.4"><header srclang="en-US"/><body><tu>
    <tuv xml:lang="en-US"><seg>Feed the duck.</seg></tuv>
    <tuv xml:lang="de-DE"><seg>Füttere die Ente.</seg></tuv></tu></body></tmx>)";
  const Applied unused = from_memory("de-CH", "m.tmx", tmx);
  EXPECT_EQ(text_of(unused), "");
  EXPECT_THAT(unused.errors, HasSubstr("only in another variety than de-CH"));
  EXPECT_EQ(text_of(from_memory("de-CH", "m.tmx", tmx, "read_as: {de-DE: de}")),
            "Füttere die Ente.");
  EXPECT_THAT(from_memory("de-CH", "m.tmx", tmx, "read_as: {de-DE: German}").errors,
              HasSubstr("'de-DE: German' is not two language tags"));
}

TEST(Varieties, AMemorysNameMayGiveItsVariety) {
  for (const char* name : {"en-pt-BR.tsv", "ui.en_US-pt_BR.tsv"}) {
    for (const char* content : {"Feed the duck.\tPato.\n", "en\tpt\nFeed the duck.\tPato.\n"}) {
      EXPECT_EQ(text_of(from_memory("pt-BR", name, content)), "Pato.") << name;
      EXPECT_EQ(text_of(from_memory("pt-PT", name, content)), "") << name;
    }
  }
  EXPECT_EQ(text_of(from_memory("de-CH", "en-de-CH.tsv", "Feed the duck.\tEnte.\n")), "Ente.");
}

TEST(Varieties, AGlossaryGivesTheNearestTermAndSaysWhenItHasNone) {
  const Scratch files;
  const MockServer server([](const Received&) { return completion("Bien."); });
  const std::string glossary =
      "glossary=" +
      files.write("g.csv", "en-US,es,es-MX,zh,pt-BR\nduck,pato,,鸭子,pato\nfeed,cebar,dar,,\n");
  const auto told = [&](std::string_view pair) {
    const std::string errors = translate_for(pair, server.openai(), {glossary}).errors;
    return server.requests().back().system_message() + errors;
  };
  EXPECT_THAT(told("es-MX"), HasSubstr("Glossary: duck = pato\nGlossary: feed = dar\n"));
  EXPECT_THAT(told("es-AR"), HasSubstr("feed = cebar"));
  EXPECT_THAT(told("zh-CN"), HasSubstr("duck = 鸭子"));
  EXPECT_THAT(told("zh-TW"), Not(HasSubstr("Glossary")));
  EXPECT_THAT(told("pt-PT"), ::testing::AllOf(Not(HasSubstr("Glossary")),
                                              HasSubstr("under pt-br are not used for pt-PT")));
}

TEST(Varieties, PairsThatShareALanguageArePartedOrMentioned) {
  const MockServer server(deepl_code);
  const std::string deepl = service("deepl", server);
  const Applied parted = translate_for("zh-TW, zh-CN, pt-BR, pt-PT", deepl);
  EXPECT_THAT(column(parted.records, "language"),
              ElementsAre("en", "zh-Hant", "zh", "pt", "pt-PT"));
  EXPECT_THAT(column(parted.records, "text"),
              ElementsAre("Feed the duck.", "ZH-HANT", "ZH-HANS", "PT-BR", "PT-PT"));
  EXPECT_EQ(Matrix("zh-TW", {"zh-CN"}).pairs().front().name(), "zh-Hans-CN");

  const Applied spanish = translate_for("es-MX, es-ES", deepl, {"varieties=all"});
  EXPECT_THAT(column(spanish.records, "text"), ElementsAre("Feed the duck.", "ES"));
  EXPECT_THAT(spanish.errors, HasSubstr("write es-MX as es-MX-MX"));
  EXPECT_THAT(column(translate_for("es-ES, es-MX-MX, zh-CN, zh-Hant-TW", deepl).records, "text"),
              ElementsAre("Feed the duck.", "ES", "ES-419", "ZH-HANS", "ZH-HANT"));
  EXPECT_EQ(text_of(translate_for("zh-TW, zh-HK", deepl)), "ZH-HANT");
}

TEST(Varieties, ChineseInTheOtherScriptIsFlagged) {
  EXPECT_FALSE(is_in_other_han("zh-TW", "台北皇后在里面。"));
  EXPECT_FALSE(is_in_other_han("zh", "餵鴨子。"));
  EXPECT_TRUE(is_in_other_han("zh-CN", "餵鴨子。"));

  const MockServer server([](const Received&) { return completion("去喂那只鸭子。"); });
  const Value chinese = translate_for("zh-TW", server.openai()).records.at(1);
  EXPECT_THAT(to_json(chinese["translation"]), HasSubstr("Simplified characters, which zh-TW"));
  const auto findings_for = [&](const char* pairs) {
    return apply_stage("backcheck", {pairs}, to_json(chinese)).records.at(0)["check"]["findings"];
  };
  EXPECT_EQ(findings_for("pairs=zh-TW").item(0)["kind"], "script");
  EXPECT_EQ(findings_for("pairs=zh-CN"), json("[]"));
}

TEST(Varieties, ABackTranslationIsAskedForInTheSourcesScriptAlone) {
  const MockServer server(deepl_code);
  const std::string providers = "providers=" + service("deepl", server);
  for (const auto& [source, code] :
       {std::pair{"source=zh-TW", "ZH-HANT"}, {"source=es-MX", "ES"}}) {
    const Applied applied = apply_stage("translate", {source, "pairs=ko-KR", providers}, duck);
    apply_stage("backcheck", {source, "pairs=ko-KR", providers}, to_json(applied.records.at(1)));
    EXPECT_EQ(server.requests().back().body["target_lang"], code);
  }
}

}  // namespace
}  // namespace transcreate::testing
