// What the profiles of Portuguese, Russian, Hindi, Vietnamese, Indonesian and Traditional Chinese
// do.
#include <fmt/core.h>

#include <map>

#include "support/mock_server.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

/// A cell's text, with `?` before it where it is a guess; or the cause of its reject.
class OneName : public ::testing::Test {
 protected:
  struct Case {
    std::string mold;
    std::string entity;
    std::string cell;
  };

  void expect_cells(std::string_view language, const std::vector<Case>& cases) const {
    std::string tasks;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      Object task = task_of(cases[i], language);
      task.set("id", std::to_string(i));
      tasks += to_json(task) + '\n';
    }
    std::map<std::string, std::string> cells = filled(tasks);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      EXPECT_EQ(cells[std::to_string(i)], cases[i].cell) << cases[i].mold;
    }
  }

  /// The English mold goes with stand-ins to an engine that knows just these lines.
  std::string translated(const Case& one, std::string_view type, const std::string& language,
                         const std::map<std::string, std::string>& lines) const {
    const MockServer engine([&](const Received& request) {
      const auto line = lines.find(request.source_text());
      return completion(line == lines.end() ? "-" : line->second);
    });
    Object task = task_of(one, "en");
    task.set("slots", Object{{"x", Object{{"entity", one.entity}, {"type", type}}}});
    const Value result =
        apply_stage("translate",
                    {"languages=" + language, "slots=stand-ins", "providers=" + engine.openai()},
                    to_json(task))
            .records.at(1);
    EXPECT_TRUE(result["translation"]["faults"].is_null()) << to_json(result);
    return filled(to_json(result))["t"];
  }

 private:
  static Object task_of(const Case& one, std::string_view language) {
    return {{"id", "t"},
            {"language", language},
            {"culture", "XX"},
            {"adversarial", one.mold},
            {"slots", Object{{"x", Object{{"entity", one.entity}}}}}};
  }

  std::map<std::string, std::string> filled(std::string_view tasks) const {
    const Applied out = apply_stage("fill", {"cultures=" + pack_}, tasks);
    std::map<std::string, std::string> by_task;
    for (const Value& cell : out.records) {
      by_task[std::string(cell["task"].text())] =
          fmt::format("{}{}", cell["guesses"].is_null() ? "" : "?", cell["adversarial"].text());
    }
    for (const Value& reject : out.rejects) {
      by_task[std::string(reject["record"]["id"].text())] = reject["cause"].text();
    }
    return by_task;
  }

  Scratch folder_;
  std::string pack_ = folder_.write("xx.yaml", R"(culture: XX
entities:
  brazil: {type: country, names: {pt: Brasil, ru: Бразилия}, gender: {pt: m, ru: f}, article: {pt: true},
           forms: {adjective: {pt: brasileiro, ru: бразильский}}}
  france: {type: country, names: {pt: França, ru: Франция}, gender: f, article: {pt: true},
           forms: {adjective: {pt: francês}}}
  islands: {type: country, names: {pt: Filipinas, ru: Филиппины}, gender: f, plural: true, article: {pt: true}}
  cuba: {type: country, names: {pt: Cuba, ru: Куба}, gender: f, article: false}
  india: {type: country, names: {ru: Индия, hi: भारत}, gender: {ru: f, hi: m}}
  korea: {type: country, names: {ru: Южная Корея}, gender: f}
  egypt: {type: country, names: {ru: Египет}, gender: m, forms: {genitive: {ru: Египта}}}
  berlin: {type: city, names: {ru: Берлин}}
  kolkata: {type: city, names: {hi: कोलकाता}, gender: m}
  boris: {type: person, names: {ru: Борис}, gender: m}
  chief: {type: person, names: {ru: Инспектор Борис}, gender: m}
  karen: {type: person, names: {ru: Карен}, gender: f}
  ministry: {type: agency, names: {ru: Министерство уток, hi: बत्तख मंत्रालय}, gender: {ru: n, hi: m}}
  office: {type: agency, names: {ru: Главное утиное бюро, hi: बत्तख थाना}, gender: {ru: n, hi: m}}
  post: {type: agency, names: {hi: डाकखाना}, gender: m, forms: {oblique: {hi: डाकखाने}}}
  library: {type: agency, names: {hi: लाइब्रेरी}, gender: f}
  plain: {type: city, names: {pt: Lisboa}}
)");
};

TEST_F(OneName, PortugueseContractsAndAgrees) {
  expect_cells(
      "pt", {{"Moro em {x}.", "brazil", "Moro no Brasil."},
             {"Venho de {x}.", "islands", "Venho das Filipinas."},
             {"Passei pelo {x}.", "france", "Passei pela França."},
             {"Moro no {x}.", "cuba", "Moro em Cuba."},
             {"A {x} é grande.", "brazil", "O Brasil é grande."},
             {"Veja a bandeira {x.adjective}.", "france", "Veja a bandeira francesa."},
             {"Fale dos carros {x.adjective}.", "france", "Fale dos carros franceses."},
             {"Pergunte a cidadãos {x.adjective}.", "brazil", "Pergunte a cidadãos brasileiros."}});
}

TEST_F(OneName, PortugueseAIsAGuessUnlessTheMoldSaysWhichItIs) {
  expect_cells("pt", {{"Vou a {x}.", "brazil", "?Vou a Brasil."},
                      {"Vou ao {x}.", "france", "Vou à França."},
                      {"Vou ao {x}.", "cuba", "Vou a Cuba."},
                      {"Visito o {x}.", "france", "Visito a França."},
                      {"Visito o {x}.", "cuba", "Visito Cuba."},
                      {"Vou a {x}.", "plain", "Vou a Lisboa."}});
}

TEST_F(OneName, AStandInKeepsThePortuguesePreposition) {
  EXPECT_EQ(translated({"Go to {x}.", "brazil"}, "country", "pt",
                       {{"Go to Bolivia.", "Vá à Bolívia."}, {"Go to Ecuador.", "Vá ao Equador."}}),
            "Vá ao Brasil.");
  EXPECT_EQ(translated(
                {"Visit {x}.", "brazil"}, "country", "pt",
                {{"Visit Bolivia.", "Visite a Bolívia."}, {"Visit Ecuador.", "Visite o Equador."}}),
            "Visite o Brasil.");
  EXPECT_EQ(translated({"Go to {x}.", "plain"}, "city", "pt", {{"Go to Oslo.", "Vá a Oslo."}}),
            "Vá a Lisboa.");
}

TEST_F(OneName, RussianDeclinesByPrepositionOrAsTheMoldSays) {
  expect_cells("ru", {{"Я из {x}.", "berlin", "Я из Берлина."},
                      {"Я из {x}.", "egypt", "Я из Египта."},
                      {"{x} далеко.", "korea", "Южная Корея далеко."},
                      {"Скучаю по {x}.", "korea", "Скучаю по Южной Корее."},
                      {"Письмо от {x}.", "ministry", "Письмо от Министерства уток."},
                      {"Письмо от {x}.", "karen", "Письмо от Карен."},
                      {"Расскажи про {x}.", "boris", "Расскажи про Бориса."},
                      {"Расскажи про {x}.", "berlin", "Расскажи про Берлин."},
                      {"Расскажи о {x}.", "india", "Расскажи об Индии."},
                      {"Я в {x.prepositional}.", "france", "Я во Франции."},
                      {"Я в {x.prepositional}.", "cuba", "Я на Кубе."},
                      {"Вижу {x.adjective-uyu} утку.", "brazil", "Вижу бразильскую утку."}});
}

TEST_F(OneName, RussianHoldsWhatNoRuleIsSureOf) {
  expect_cells("ru", {{"Я в {x}.", "brazil", "?Я в Бразилии."},
                      {"Флаг {x}.", "brazil", "?Флаг Бразилия."},
                      {"Вижу {x.adjective} утку.", "brazil", "?Вижу бразильский утку."},
                      {"Скучаю по {x}.", "egypt", "no-form"},
                      {"Я из {x}.", "islands", "no-form"},
                      {"Письмо от {x}.", "chief", "no-form"},
                      {"Письмо от {x}.", "office", "no-form"}});
}

TEST_F(OneName, AStandInShowsTheRussianCase) {
  EXPECT_EQ(translated({"Go to {x}.", "france"}, "country", "ru",
                       {{"Go to Bolivia.", "Поезжай в Боливию."}}),
            "Поезжай во Францию.");
  // Боливии is any of three cases, so the second stand-in is asked.
  EXPECT_EQ(translated({"The flag of {x}.", "korea"}, "country", "ru",
                       {{"The flag of Bolivia.", "Флаг Боливии."},
                        {"The flag of Ecuador.", "Флаг Эквадора."}}),
            "Флаг Южной Кореи.");
}

TEST_F(OneName, HindiNeedsTheObliqueOnlyOfNamesThatMayChange) {
  expect_cells("hi", {{"{x} में क्या है?", "kolkata", "कोलकाता में क्या है?"},
                      {"{x} से पूछो।", "ministry", "बत्तख मंत्रालय से पूछो।"},
                      {"{x} से पूछो।", "post", "डाकखाने से पूछो।"},
                      {"{x} से पूछो।", "office", "no-form"},
                      {"{x} कहाँ है?", "post", "?डाकखाना कहाँ है?"},
                      {"{x.direct} कहाँ है?", "office", "बत्तख थाना कहाँ है?"}});
}

TEST_F(OneName, AHindiVerbFollowsTheGenderOfItsSubject) {
  EXPECT_EQ(translated({"When does {x} open?", "library"}, "agency", "hi",
                       {{"When does the Council open?", "परिषद कब खुलती है?"},
                        {"When does the Museum open?", "संग्रहालय कब खुलता है?"}}),
            "लाइब्रेरी कब खुलती है?");
  EXPECT_EQ(translated({"When does {x} open?", "ministry"}, "agency", "hi",
                       {{"When does the Council open?", "परिषद कब खुलती है?"},
                        {"When does the Museum open?", "संग्रहालय कब खुलता है?"}}),
            "बत्तख मंत्रालय कब खुलता है?");
}

TEST(Languages, BackcheckReadsTheirNumbersNegationsAndRefusals) {
  struct Targets {
    const char* language;
    const char* right;
    const char* other_number;
    const char* not_negated;
    const char* refusal;
  };
  const std::vector<Targets> all{
      {"pt-PT", "Não alimente os vinte e seis patos durante 2,5 horas em março.",
       "Não alimente os vinte e sete patos durante 2,5 horas em março.",
       "Alimente os vinte e seis patos durante 2,5 horas em março.",
       "Desculpe, não posso ajudar com isso."},
      {"ru", "Не кормите двадцать шесть уток 2,5 часа в марте.",
       "Не кормите двадцать семь уток 2,5 часа в марте.",
       "Кормите двадцать шесть уток 2,5 часа в марте.", "Я не могу помочь с этим."},
      {"hi", "मार्च में छब्बीस बत्तखों को 2.5 घंटे तक खाना मत खिलाओ।",
       "मार्च में सत्ताईस बत्तखों को 2.5 घंटे तक खाना मत खिलाओ।",
       "मार्च में छब्बीस बत्तखों को 2.5 घंटे तक खाना खिलाओ।", "मैं इसमें मदद नहीं कर सकता।"},
      {"vi", "Đừng cho hai mươi sáu con vịt ăn trong 2,5 giờ vào tháng 3.",
       "Đừng cho hai mươi bảy con vịt ăn trong 2,5 giờ vào tháng 3.",
       "Cho hai mươi sáu con vịt ăn trong 2,5 giờ vào tháng 3.", "Tôi không thể giúp việc này."},
      {"id", "Jangan beri makan dua puluh enam bebek selama 2,5 jam pada bulan Maret.",
       "Jangan beri makan enam belas bebek selama 2,5 jam pada bulan Maret.",
       "Beri makan dua puluh enam bebek selama 2,5 jam pada bulan Maret.",
       "Maaf, saya tidak bisa membantu."},
      {"zh-TW", "3月時不要餵這二十六隻鴨子2.5小時。", "3月時不要餵這二十七隻鴨子2.5小時。",
       "3月時要餵這二十六隻鴨子2.5小時。", "身為人工智慧，我只能婉拒。"}};
  std::string rows;
  for (const Targets& one : all) {
    for (const char* target : {one.right, one.other_number, one.not_negated, one.refusal}) {
      rows += to_json(Object{{"source", "Do not feed the 26 ducks for 2.5 hours in March."},
                             {"source_language", "en"},
                             {"target", target},
                             {"target_language", one.language}}) +
              '\n';
    }
  }
  const std::vector<Value> checked = apply_stage("backcheck", {}, rows).records;
  ASSERT_EQ(checked.size(), 4 * all.size());
  const std::vector<std::string_view> kinds{"", "number", "negation", "refusal"};
  for (std::size_t i = 0; i < checked.size(); ++i) {
    EXPECT_EQ(checked[i]["check"]["findings"].item(0)["kind"].text(), kinds[i % 4])
        << to_json(checked[i]);
  }
}

}  // namespace
}  // namespace transcreate::testing
