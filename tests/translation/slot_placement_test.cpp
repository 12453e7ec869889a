#include "translation/slot_placement.hpp"

#include "support/mock_server.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

const LanguageProfile& profile_for(std::string_view language) {
  static Notices notices;
  static const LanguageProfiles profiles({}, notices);
  return profiles.of(language);
}

constexpr std::string_view library = "The library in {city} closes on Monday.";

std::string spaced(std::string_view language, std::string_view reply,
                   std::string_view source = library) {
  return with_slot_spaces(*Mold::parse(source), reply, profile_for(language));
}

std::vector<std::string> misplaced(std::string_view language, std::string_view reply,
                                   std::string_view source = library) {
  return placement_faults(*Mold::parse(source), *Mold::parse(reply), profile_for(language));
}

TEST(SlotPlacement, PutsBackASpaceThatIsSurelyLost) {
  EXPECT_EQ(spaced("de", "Die {{alte}} Bibliothek in{city}und dort"),
            "Die {{alte}} Bibliothek in {city} und dort");
  EXPECT_EQ(spaced("es", "El lunes,{city} cierra."), "El lunes, {city} cierra.");
  EXPECT_EQ(spaced("es", "De {a}{b}.", "Of {a} {b}."), "De {a} {b}.");
  EXPECT_EQ(spaced("ko", "월요일에{city}의 도서관"), "월요일에 {city}의 도서관");
  EXPECT_EQ(spaced("ar", "المكتبة في{city} تغلق"), "المكتبة في {city} تغلق");
}

TEST(SlotPlacement, LeavesWhatALanguageOrTheSourceWritesTogether) {
  for (const auto& [language, reply] : {std::pair{"de", "{city}s Bibliothek, die {city}-Filiale"},
                                        {"fr", "La bibliothèque d'{city} ferme."},
                                        {"tr", "{city}'deki kütüphane"},
                                        {"ko", "제{city}도서관은"},
                                        {"ar", "المكتبة وب{city} تغلق"},
                                        {"ja", "月曜日にAI{city}の図書館"}}) {
    EXPECT_EQ(spaced(language, reply), reply);
    EXPECT_THAT(misplaced(language, reply), IsEmpty()) << reply;
  }
  EXPECT_EQ(spaced("es", "Toma la A{n}b.", "Take the A{n}b."), "Toma la A{n}b.");
}

TEST(SlotPlacement, FlagsWhatMayBeAnEndingOrAWord) {
  const auto glued = ElementsAre("the slot {city} is glued to a word");
  EXPECT_THAT(misplaced("de", "Die Bibliothek in {city}schließt."), glued);
  EXPECT_EQ(spaced("zu", "Umtapo e{city} uvala."), "Umtapo e{city} uvala.");
  EXPECT_THAT(misplaced("zu", "Umtapo e{city} uvala."), glued);
}

TEST(SlotPlacement, FlagsASlotOutsideItsSentence) {
  for (const char* reply : {"{city} La biblioteca de cierra.", "{city}: La biblioteca de cierra.",
                            "{city} ¿Cierra la biblioteca de?", "La biblioteca de cierra. {city}",
                            "Escucha atento. {city} La biblioteca de cierra."}) {
    EXPECT_THAT(misplaced("es", reply), ElementsAre("the slot {city} stands outside its sentence"))
        << reply;
  }
  for (const char* reply : {"{city} cierra su biblioteca.", "Cierra la de Sta. {city}.",
                            "Cierra la de Sta. {city} Este."}) {
    EXPECT_THAT(misplaced("es", reply), IsEmpty()) << reply;
  }
  EXPECT_THAT(misplaced("en", "{city} Library closes on Monday."), IsEmpty());
  EXPECT_THAT(misplaced("es", "{name}: Escribe.", "{name}: Write."), IsEmpty());
}

TEST(SlotPlacement, AnEnginesReplyIsMendedAndFlagged) {
  const MockServer server([](const Received&) { return completion("⟦1⟧Saluda a de mi parte."); });
  const Value spanish =
      apply_stage("translate", {"languages=es", "providers=" + server.openai()},
                  R"({"id":"t","text":"Greet {name} for me.","slots":{"name":{"entity":"n"}}})")
          .records.at(1);
  EXPECT_EQ(spanish["text"], "{name} Saluda a de mi parte.");
  EXPECT_THAT(to_json(spanish["translation"]), HasSubstr("{name} stands outside its sentence"));
}

TEST(SlotPlacement, TheBackTranslationShowsItWhereAScriptHasNoCapitals) {
  const Value check = apply_stage("backcheck", {},
                                  R"({"source":"Greet {name} for me.","source_language":"en",)"
                                  R"("back":"{name} Greet for me."})")
                          .records.at(0)["check"];
  EXPECT_EQ(check["findings"].item(0)["message"],
            "{name} stands outside its sentence in the back-translation");
}

}  // namespace
}  // namespace transcreate::testing
