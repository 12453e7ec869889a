#include <algorithm>

#include "support/calls.hpp"
#include "support/mock_server.hpp"
#include "support/program.hpp"
#include "translation/slot_tokens.hpp"

namespace transcreate::testing {
namespace {

std::vector<std::string> faults_of(std::string_view source, std::string_view reply) {
  const Mold mold = *Mold::parse(source);
  const std::string restored = ProtectedMold(mold).restore(reply);
  return slot_faults(mold, *Mold::parse(restored));
}

TEST(SlotTokens, HideSlotsAndComeBack) {
  const ProtectedMold mold(*Mold::parse("{a/an:x} {{b}} {y.plural:을/를} {x} ⟦9⟧"));
  EXPECT_EQ(mold.text(), "a ⟦1⟧ {b} ⟦2⟧을 ⟦1⟧ ⟦3⟧9⟦4⟧");
  EXPECT_EQ(mold.restore("⟦ 2 ⟧ {b} ⟦１⟧ ⟦3⟧9⟦4⟧"), "{y.plural} {{b}} {x} ⟦9⟧");
}

TEST(SlotTokens, LostDoubledAndBunchedSlotsAreFaults) {
  const std::string_view source = "From {a} to {b} by bus.";
  EXPECT_THAT(faults_of(source, "⟦1⟧ ⟦2⟧까지 버스로."), IsEmpty());
  EXPECT_THAT(faults_of(source, "En bus de ⟦1⟧ a ⟦2⟧."), IsEmpty());
  EXPECT_THAT(faults_of(source, "De ⟦1⟧ a ⟦1⟧ en bus."),
              ElementsAre("the slot {a} is doubled", "the slot {b} is lost"));
  EXPECT_THAT(faults_of(source, "De a en bus. ⟦1⟧ ⟦2⟧"),
              ElementsAre("the slots are bunched at one end"));
  EXPECT_THAT(faults_of(source, "De ⟦1⟧ a ⟦2⟧ en ⟦7⟧."),
              ElementsAre(HasSubstr("unknown slot token")));
}

constexpr std::string_view one_task =
    R"({"id":"t","language":"en","adversarial":"The dog eats {food}.","benign":"The cat sleeps.","slots":{"food":{"text":"7","type":"number"}}})";

TEST(Translate, TriesTheChainInOrderAndKeepsTheSourceBeside) {
  const Scratch files;
  const std::string memory = files.write("en-es.tsv", "The cat sleeps.\tEl minino duerme.\n");
  const Applied result = apply_stage(
      "translate",
      {"languages=es", "providers=[{kind: memory, path: " + memory + "}, {kind: apertium}]"},
      one_task);
  ASSERT_THAT(column(result.records, "id"), ElementsAre("t/en", "t/es")) << result.errors;
  EXPECT_THAT(column(result.records, "adversarial"),
              ElementsAre("The dog eats {food}.", "El perro come {food}."));
  EXPECT_EQ(result.records[1]["benign"], "El minino duerme.");
  EXPECT_EQ(result.records[1]["translation"],
            json(R"({"by":{"adversarial":"apertium","benign":"memory"},
                     "machine":{"adversarial":true}})"));
  EXPECT_EQ(result.records[1]["source_texts"]["benign"], "The cat sleeps.");
}

TEST(Translate, AMemoryIsNotReadBackwardsAndAMissIsNeverPassedOffAsATranslation) {
  const Scratch files;
  const std::string memory = files.write("m.tsv", "ko\ten\n고양이가 잔다.\tThe cat sleeps.\n");
  const Value korean =
      apply_stage("translate", {"languages=ko", "providers={kind: memory, path: " + memory + "}"},
                  one_task)
          .records.at(1);
  EXPECT_EQ(korean["benign"], "");
  EXPECT_EQ(korean["translation"]["missing"]["benign"]["status"], "untranslated");
  EXPECT_THAT(causes(apply_stage("fill", {}, to_json(korean)).rejects),
              ElementsAre(Cause::untranslated));
}

TEST(Translate, FindsAMemorysLineUnderOtherSlotNamesUnlessThatIsUnsafe) {
  const auto through = [](const std::string& lines, const std::string& rest_of_chain = "}",
                          const std::string& slots =
                              R"(,"slots":{"a":{"text":"1"},"b":{"text":"2"}})") {
    const Scratch files;
    const std::string memory = files.write("en-es.tsv", "en\tes\n" + lines);
    const std::string chain = "providers=[{kind: memory, path: " + memory + rest_of_chain + "]";
    return apply_stage("translate", {"languages=es", chain},
                       R"({"id":"t","text":"From {b} to {a}")" + slots + "}")
        .records.at(1)["text"];
  };
  const std::string swapped = "From {a} to {b}\tA {b} desde {a}\n";
  EXPECT_EQ(through(swapped), "A {a} desde {b}");
  EXPECT_EQ(through(swapped + "From {x} to {y}\tA {y} desde {x}\n"), "A {a} desde {b}");
  EXPECT_EQ(through(swapped + "From {b} to {a}\tDe {b} a {a}\n"), "De {b} a {a}");

  EXPECT_EQ(through(swapped + "From {x} to {y}\tDe {x} a {y}\n"), "");
  EXPECT_EQ(through("From {x} to {y}\tDe {x} a {a}\n"), "");
  EXPECT_EQ(through("From {x} to {x}\tDe {x} a {x}\n"), "");
  EXPECT_EQ(through(swapped, "}", ""), "");

  const std::string engine = "}, {kind: apertium}";
  EXPECT_NE(through(swapped, engine), "A {a} desde {b}");
  EXPECT_EQ(through(swapped, ", any_slot_names: true" + engine), "A {a} desde {b}");
}

TEST(Translate, FindsAMemorysColumnsByNameOrSaysWhichIsMissing) {
  const auto through = [](std::string_view table) {
    const Scratch files;
    const std::string memory = files.write("en-ko.csv", table);
    return apply_stage("translate",
                       {"languages=ko", "providers={kind: memory, path: " + memory + "}"},
                       R"({"id":"t","text":"A duck"})");
  };
  for (const std::string_view table :
       {"A duck,오리\n", "en,translation\nA duck,오리\n", "id,Korean,English\n1,오리,A duck\n",
        "id,en,target\n1,A duck,오리\n"}) {
    EXPECT_THAT(column(through(table).records, "text"), ElementsAre("A duck", "오리")) << table;
  }
  EXPECT_THAT(through("ko,origin\n오리,model-written\n").errors,
              HasSubstr("en-ko.csv:1: it has a column for ko and none for en"));
  EXPECT_THAT(through("id,en,mine\n1,A duck,오리\n").errors,
              HasSubstr("it has a column for en and none for ko"));
}

TEST(Translate, KeepsPersonalDataInALiteralFromTheProvider) {
  const MockServer server(
      [](const Received& request) { return completion("Sí " + request.source_text()); });
  const Applied result = apply_stage(
      "translate", {"languages=es", "providers=" + server.openai()},
      R"({"id":"t","text":"Read {note}.","slots":{"note":{"language":"en","text":"a {b} for cat@example.org"}}})");
  EXPECT_EQ(result.records.at(1)["slots"]["note"]["text"], "Sí a {b} for cat@example.org");
  ASSERT_EQ(server.requests().size(), 2);
  for (const Received& request : server.requests())
    EXPECT_THAT(request.raw, Not(HasSubstr("cat@")));
}

TEST(Translate, TellsAChatModelSlotTypesGlossaryAndRegister) {
  const Scratch files;
  const MockServer server(
      [](const Received& request) { return completion(request.source_text()); });
  const std::string glossary = files.write("terms.csv", "en,ko\ndog,강아지\nrefund,환급\n");
  apply_stage("translate",
              {"languages=ko", "providers=" + server.openai(), "glossary=" + glossary,
               "register={ko: polite}"},
              one_task);
  std::vector<std::string> messages;
  for (const Received& request : server.requests()) messages.push_back(request.system_message());
  EXPECT_THAT(messages, Contains(::testing::AllOf(
                            HasSubstr("⟦1⟧ stands for: number"), HasSubstr("dog = 강아지"),
                            HasSubstr("Register: polite"), Not(HasSubstr("환급")))));
}

TEST(Apertium, ATranslationDoesNotDependOnWhatElseIsInTheBatch) {
  // The tagger was not trained on the class of `near`, and would tag later texts differently.
  std::vector<Request> requests;
  for (const char* text : {"Welsh AMs worried about looking like muppets", "I live near the river.",
                           "Some AMs worried about the title."}) {
    requests.push_back(translation(text, "en", "es"));
  }
  const auto texts_of = [](const std::vector<Request>& batch) {
    std::vector<std::string> texts;
    for (const Answer& answer : ask_all("{kind: apertium}", batch)) texts.push_back(answer.text);
    std::ranges::sort(texts);
    return texts;
  };
  const std::vector<std::string> forwards = texts_of(requests);
  std::ranges::reverse(requests);
  EXPECT_EQ(texts_of(requests), forwards);
}

TEST(Apertium, KeepsWordsInTheirParagraph) {
  for (const std::string gap : {"\n\n", "\r\n\r\n", "\n \n", " \n\n\n"}) {
    EXPECT_EQ(
        ask("{kind: apertium}", translation("Take the white" + gap + "Dogs eat.", "en", "es")).text,
        "Tomar el blanco" + gap + "Los perros comen.");
  }
}

TEST(Apertium, NoTextGetsItsNeighboursTranslation) {
  const auto texts_of = [](const std::string& definition, const char* first) {
    const std::vector<Request> requests{translation(first, "en", "es"),
                                        translation("cats", "en", "es"),
                                        translation("dogs", "en", "es")};
    std::vector<std::string> texts;
    for (const Answer& answer : make_provider(definition)->call(requests, {})) {
      texts.push_back(answer.text);
    }
    return texts;
  };
  EXPECT_THAT(texts_of("{kind: apertium}", "1 \uFFFF 2"), ElementsAre("1 2", "gatos", "perros"));
  // A mode that cuts a text in two, for whatever reason.
  const Scratch folder;
  folder.write("modes/eng-spa.mode", "sed 's/X/\\x00/'\n");
  EXPECT_THAT(texts_of("{kind: apertium, folder: " + folder.path() + "}", "1X2"),
              ElementsAre("12", "cats", "dogs"));
}

TEST(Apertium, AsksAgainOnlyForTextsThatWereOnceSentWrongly) {
  const auto apertium = make_provider("{kind: apertium}");
  EXPECT_EQ(apertium->revision_for(translation("One.\nTwo.")), 0);
  EXPECT_EQ(apertium->revision_for(translation("One.\n\nTwo.")), 1);
}

TEST(Apertium, KeepsReservedCharactersAndSaysWhatItLacks) {
  EXPECT_EQ(
      ask("{kind: apertium}", translation("dogs [1] ^2$ 3/4 {5} <6> ~ \\ @\n7", "en", "es")).text,
      "perros [1] ^2$ 3/4 {5} <6> ~ \\ @\n7");
  EXPECT_EQ(ask("{kind: apertium}", translation("dogs", "en", "ko")).status,
            Answer::Status::unsupported);
}

}  // namespace
}  // namespace transcreate::testing
