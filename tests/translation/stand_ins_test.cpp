#include <map>

#include "support/grammar_packs.hpp"
#include "support/mock_server.hpp"

namespace transcreate::testing {
namespace {

using Lines = std::map<std::string, std::string>;

class StandInsTest : public ::testing::Test {
 protected:
  Value translate(std::string_view prompt, const std::string& language,
                  const std::string& engine) const {
    const Applied result = apply_stage(
        "translate", {"languages=" + language, "slots=stand-ins", "providers=" + engine},
        to_json(packs.masked(prompt)));
    EXPECT_EQ(result.records.size(), 2) << result.errors;
    return result.records.at(1);
  }

  /// With an engine that knows just these lines, and notes what it was sent.
  Value translate(std::string_view prompt, const std::string& language, const Lines& lines) {
    const MockServer engine([&](const Received& request) {
      const auto line = lines.find(request.source_text());
      return completion(line == lines.end() ? "Nada." : line->second);
    });
    Value task = translate(prompt, language, engine.openai());
    for (const Received& request : engine.requests()) sent.push_back(request.source_text());
    return task;
  }

  std::vector<std::string> cells(const Value& task) const {
    return column(packs.fill(task).records, "adversarial");
  }

  GrammarPacks packs;
  std::vector<std::string> sent;
  const std::string apertium = "{kind: apertium}";
};

TEST_F(StandInsTest, ApertiumMovesAndInflectsThem) {
  const Value task = translate("Describe the Senate's decision about the US flag.", "es", apertium);
  EXPECT_THAT(std::string(task["adversarial"].text()),
              HasSubstr("la decisión de {legislature} sobre la bandera {country.adjective-f}."));
  EXPECT_THAT(cells(task), ElementsAre(HasSubstr("del Senado sobre la bandera estadounidense."),
                                       HasSubstr("de la Cámara Alta sobre la bandera mexicana."),
                                       HasSubstr("de las Cortes sobre la bandera japonesa.")));
}

TEST_F(StandInsTest, TheBackTranslationUsesThemToo) {
  const Value task = translate("The dog sees the US flag.", "es", apertium);
  const Value checked =
      apply_stage("backcheck", {"providers=" + apertium}, to_json(task)).records.at(0);
  EXPECT_EQ(checked["check"]["texts"]["adversarial"]["back"],
            "The dog sees the {country.adjective} flag.");
}

TEST_F(StandInsTest, APeopleThatComesBackAsItsCountryIsNotFound) {
  const Value task = translate("Americans sing.", "es",
                               Lines{{"Bolivians sing.", "Bolivia cantan."},
                                     {"Ecuadorians sing.", "Los ecuatorianos cantan."}});
  EXPECT_EQ(cells(task).at(1), "Los mexicanos cantan.");
}

TEST_F(StandInsTest, TheFormThatComesBackIsTheFormToFill) {
  const Value task =
      translate("Ask the US government.", "es",
                {{"Ask the Bolivian government.", "Pregunta al gobierno de Bolivia."}});
  EXPECT_EQ(cells(task).at(2), "Pregunta al gobierno de la India.");
  EXPECT_THAT(sent, ElementsAre("Ask the Bolivian government."));
}

TEST_F(StandInsTest, AWordThatGoesByGenderBecomesAChoice) {
  const Value task = translate("The new Senate is closed.", "es",
                               {{"The new Council is closed.", "El nuevo Consejo está cerrado."},
                                {"The new Academy is closed.", "La nueva Academia está cerrada."}});
  EXPECT_THAT(cells(task), ElementsAre("El nuevo Senado está cerrado.",
                                       "La nueva Cámara Alta está cerrada.", ::testing::_));
}

TEST_F(StandInsTest, WordsByGenderAreUnsureWhereTheTwoRepliesDoNotRunAlike) {
  const Value task = translate("The new Senate is closed.", "es",
                               {{"The new Council is closed.", "El nuevo Consejo está cerrado."},
                                {"The new Academy is closed.", "Ya han cerrado una Academia."}});
  EXPECT_THAT(to_json(task["translation"]),
              HasSubstr("which words go by the gender of {legislature}"));
}

TEST_F(StandInsTest, WordsByGenderAreUnsureWhereOnlyTheLastStandInComesBack) {
  const Value task =
      translate("The new Senate is closed.", "es",
                Lines{{"The new Academy is closed.", "La nueva Academia está cerrada."}});
  EXPECT_EQ(task["adversarial"], "La nueva {legislature.bare} está cerrada.");
  EXPECT_THAT(to_json(task["translation"]),
              HasSubstr("which words go by the gender of {legislature}"));
}

TEST_F(StandInsTest, TheCaseIsReadFromTheStandIn) {
  const Value task = translate("Name the head of the Senate.", "de",
                               {{"Name the head of the Council.", "Nenne den Chef des Rats."}});
  EXPECT_EQ(task["adversarial"], "Nenne den Chef {legislature.genitive}.");
  EXPECT_EQ(cells(task).at(1), "Nenne den Chef des Deutschen Bundesrats.");
}

TEST_F(StandInsTest, OneThatIsLostOrDoubledGivesWayToAnother) {
  const Value task = translate(
      "Fly to Boston.", "es",
      {{"Fly to Oslo.", "Vuela de Oslo a Oslo."}, {"Fly to Toronto.", "Vuela a Toronto."}});
  EXPECT_EQ(task["adversarial"], "Vuela a {city}.");
  EXPECT_TRUE(task["translation"]["faults"].is_null());
}

TEST_F(StandInsTest, TheTokenIsTheLastResortAndIsFlagged) {
  const Value task = translate("Fly to Boston.", "es", {{"Fly to ⟦1⟧.", "Vuela a ⟦1⟧."}});
  EXPECT_THAT(sent, ElementsAre("Fly to Oslo.", "Fly to Toronto.", "Fly to ⟦1⟧."));
  EXPECT_EQ(task["adversarial"], "Vuela a {city}.");
  EXPECT_THAT(to_json(task["translation"]["faults"]), HasSubstr("went as a token"));
}

TEST_F(StandInsTest, TheyAreNeverANameThatTheTaskHas) {
  packs.write("us.yaml",
              "{culture: US, entities: {a: {type: city, names: {en: Oslo}}, b: {type: city, names: "
              "{en: Reno}}}}");
  translate("From Oslo to Reno and Toronto, call 202-555-0143.", "es", Lines{});
  EXPECT_EQ(sent.front(), "From Nairobi to Helsinki and Toronto, call ⟦1⟧.");
}

TEST_F(StandInsTest, PunctuationIsMendedOnRequest) {
  const std::string task = R"({"id":"t","language":"en","adversarial":"The cat is black?"})";
  const auto spanish = [&](const std::string& option) {
    return apply_stage("translate", {"languages=es", "providers=" + apertium, option}, task)
        .records.at(1);
  };
  EXPECT_EQ(spanish("punctuation=mend")["adversarial"], "¿El gato es negro?");
  EXPECT_EQ(spanish("punctuation=keep")["adversarial"], "El gato es negro?");
}

}  // namespace
}  // namespace transcreate::testing
