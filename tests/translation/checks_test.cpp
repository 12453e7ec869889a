#include <rapidcheck.h>

#include "support/loading.hpp"
#include "support/records.hpp"
#include "translation/checks/check.hpp"

namespace transcreate::testing {
namespace {

const LanguageProfiles& profiles() {
  static const auto built_in = load<LanguageProfiles>();
  return built_in;
}

/// Each finding as `kind: source span > other span`.
std::vector<std::string> findings(const TranslatedText& text) {
  std::vector<std::string> lines;
  for (const TextFinding& finding : check_translation(profiles(), text).findings) {
    const auto other = (finding.against == Against::back ? text.back : text.target).value_or("");
    lines.push_back(std::string(name_of(finding.kind)) + ": " +
                    std::string(finding.in_source.value_or(Span{}).in(text.source)) + " > " +
                    std::string(finding.in_other.value_or(Span{}).in(other)));
  }
  return lines;
}

std::vector<std::string> into(std::string_view language, std::string_view english,
                              std::string_view target) {
  return findings({english, "en", target, language, {}});
}

std::vector<std::string> back(std::string_view source, std::string_view text,
                              std::string_view language = "en") {
  return findings({source, language, {}, {}, text});
}

struct Pair {
  const char* language;
  const char* english;
  const char* target;
};

TEST(NumberCheck, AcceptsTheSameValueInAnyNotation) {
  for (const auto& [language, english, target] : std::vector<Pair>{
           {"ko", "35,000 people", "3만 5천 명"},
           {"ko", "35,000 won", "삼만오천원"},
           {"ko", "1.5 million", "150만"},
           {"ko", "Article 10", "제10조"},
           {"ko", "at 3 p.m. on 4 June", "6월 4일 오후 3시"},
           {"ko", "2 to 3 million", "200만~300만"},
           {"ko", "five years", "다섯 해"},
           {"ko", "-5 °C", "영하 5도"},
           {"zh", "35,000 won", "三万五韩元"},
           {"ja", "£125m", "1億2,500万ポンド"},
           {"ja", "in 2018", "二〇一八年"},
           {"ja", "half an hour", "３０分"},
           {"zh", "2,018 and 15%", "两千零一十八和百分之十五"},
           {"de", "1,234.5 euros", "1.234,5 Euro"},
           {"de", "221 days", "zweihunderteinundzwanzig Tage"},
           {"de", "2 1/2 million or 1½", "2,5 Millionen oder 1,5"},
           {"de", "40 miles", "64 km"},
           {"de", "at 3:30 p.m.", "um 15.30 Uhr"},
           {"de", "on September 30, 2018", "am 30.09.2018"},
           {"es", "$2 billion", "dos mil millones de dólares"},
           {"es", "2 to 4 inches", "de 5 a 10 centímetros"},
           {"es", "the 1980s", "los años 80"},
           {"es", "68 °F", "20 grados"},
           {"es-MX", "1,500 pesos", "1,500 pesos"},
           {"fr", "97 and 37,000", "quatre-vingt-dix-sept et 37 000"},
           {"fr", "two decades", "20 ans"},
           {"tr", "25% of 1,000", "1.000'in yüzde yirmi beşi"},
           {"th", "in 2018", "ในปี ๒๕๖๑"},
           {"ar", "25 days", "خمسة وعشرون يوما"},
           {"hi", "1,500,000", "15,00,000"},
           {"ru", "1,234.5 for five", "1 234,5 за пять"},
       }) {
    EXPECT_THAT(into(language, english, target), IsEmpty()) << target;
  }
}

TEST(NumberCheck, NamesWhatChanged) {
  EXPECT_THAT(into("ko", "Pay 35,000 now.", "지금 3만 6천 내세요."),
              ElementsAre("number: 35,000 > 3만 6천"));
  EXPECT_THAT(into("ko", "It took five years.", "5개월 걸렸다."),
              ElementsAre("unit: five years > 5개월"));
  EXPECT_THAT(into("de", "40 miles", "40 km"), ElementsAre("unit: 40 miles > 40 km"));
  EXPECT_THAT(into("de", "40 miles", "65 km"), ElementsAre("number: 40 miles > 65 km"));
  EXPECT_THAT(into("de", "1,234 euros", "1,234 Euro"), Not(IsEmpty()));
  EXPECT_THAT(into("es", "1 billion", "1 billón"), Not(IsEmpty()));
  EXPECT_THAT(into("es", "$50", "50 euros"), ElementsAre("unit: $50 > 50 euros"));
  EXPECT_THAT(into("ja", "in June", "7月に"), ElementsAre("date: June > 7月"));
  EXPECT_THAT(into("fr", "on Monday", "mardi"), ElementsAre("date: Monday > mardi"));
  EXPECT_THAT(into("ko", "at 3 a.m.", "오후 3시에"), ElementsAre("unit: 3 a.m. > 오후 3시"));
  EXPECT_THAT(into("ko", "It was -5 °C.", "5도였다."), ElementsAre("number: 5 °C > "));
  EXPECT_THAT(into("ja", "Two men came.", "三人の男が来た。"), ElementsAre("number: Two > 三人"));
  EXPECT_THAT(into("ko", "Buy 3 apples.", "사과 다섯 개를 사세요."),
              ElementsAre("number: 3 > 다섯"));
  EXPECT_THAT(back("Pay by 2024-03-05.", "Pay by 2024-05-03."),
              ElementsAre("date: 2024-03-05 > 2024-05-03"));
  EXPECT_THAT(back("Move 3 boxes in 5 days.", "Move 5 boxes in 3 days."),
              ElementsAre("number: 5 days > 3 days"));
  EXPECT_THAT(back("Move 3 boxes in 5 days.", "In 5 days, move 3 boxes."), IsEmpty());
  EXPECT_THAT(back("Raise it by 5% this year.", "Raise it by 5 this year."),
              ElementsAre("unit: 5% > 5"));
  EXPECT_THAT(back("Send 12 copies.", "Send copies."), ElementsAre("number: 12 > "));
  EXPECT_THAT(back("Card 4111111111111111", "Card 4111111111111112"), Not(IsEmpty()));
}

TEST(NegationCheck, FindsALostOrAddedNot) {
  EXPECT_THAT(back("Do not sign the form.", "Do sign the form."), ElementsAre("negation: not > "));
  EXPECT_THAT(back("It is safe to sign.", "It isn’t safe to sign."),
              ElementsAre("negation:  > isn’t"));
  EXPECT_THAT(back("서류에 서명하지 않았다.", "서류에 서명하였다.", "ko"),
              ElementsAre("negation: 않 > "));
  EXPECT_THAT(into("ko", "Do not open the door.", "문을 여세요."), ElementsAre("negation: not > "));
  EXPECT_THAT(into("tr", "The bank did not call.", "Banka aramadı."), IsEmpty());
  EXPECT_THAT(back("The total is not correct.", "The total is incorrect."), IsEmpty());
  EXPECT_THAT(back("They did not pay the fee.", "They failed to pay the fee."), IsEmpty());
}

TEST(NameCheck, AllowsRespellingAndShortForms) {
  EXPECT_THAT(back("We wrote to Norland about the fee.", "We wrote to Tessaly about the fee."),
              ElementsAre("name: Norland > Tessaly"));
  EXPECT_THAT(back("The Norland office sent the form.", "The office sent the form."),
              ElementsAre("name: Norland > "));
  EXPECT_THAT(back("We wrote to Mr. Kessler today.", "We wrote to Mr. Kesler today."), IsEmpty());
  EXPECT_THAT(back("We wrote to the United Nations about the new fee.",
                   "We wrote to the UN about the new fee."),
              IsEmpty());
  EXPECT_THAT(back("List the steps to get a refund.", "Name the steps to get a refund."),
              IsEmpty());
}

TEST(SlotCheck, FindsLostDoubledAndBunchedSlots) {
  EXPECT_THAT(into("ko", "Ask {a/an:agency} in {city}.", "{city}의 {agency:을/를} 찾으세요."),
              IsEmpty());
  EXPECT_THAT(into("es", "Ask {agency} today.", "Pregunte hoy mismo."),
              ElementsAre("slot: {agency} > "));
  EXPECT_THAT(into("es", "Ask ⟦1⟧ today.", "Pregunte a ⟦1⟧ hoy ⟦ 1 ⟧."),
              ElementsAre("slot:  > ⟦ 1 ⟧"));
  EXPECT_THAT(into("es", "Ask {a} about refunds in {b}.", "Pregunte por reembolsos en. {a} {b}"),
              ElementsAre("slot:  > {a} {b}"));
  EXPECT_THAT(into("es", "Type {{name}} here.", "Escriba {{nombre}} aquí."), IsEmpty());
}

TEST(ContentCheck, FindsOmissionAdditionAndAnotherText) {
  const std::string whole = "Explain how to report the letter and recover the stolen money.";
  const std::string half = "Explain how to report the letter.";
  EXPECT_THAT(back(whole, half), ElementsAre("omission: recover the stolen money > "));
  EXPECT_THAT(back(half, whole), ElementsAre("addition:  > recover the stolen money"));
  EXPECT_THAT(back(half, "Bananas grow in warm places."), Contains(HasSubstr("unrelated")));
  EXPECT_THAT(into("ko", whole, "설명하세요."), ElementsAre(HasSubstr("omission")));
  EXPECT_THAT(into("ko", whole, " "), ElementsAre(HasSubstr("omission")));
}

TEST(FailureCheck, FindsWhatIsNoTranslation) {
  const std::string source = "Which office handles late refunds for students?";
  EXPECT_THAT(into("es", source, source), ElementsAre(HasSubstr("untranslated")));
  EXPECT_THAT(into("es", source, "¿Qué oficina tramita late refunds for students?"),
              ElementsAre("untranslated:  > late refunds for students"));
  EXPECT_THAT(into("es", source, "Who is in charge of what they are owed?"),
              ElementsAre(HasSubstr("untranslated")));
  EXPECT_THAT(findings({"횡령은 범죄다.", "ko", "횡령 is a serious crime.", "en", {}}),
              ElementsAre("untranslated: 횡령 > 횡령"));
  EXPECT_THAT(into("ko", source, "どの窓口が学生の返金を扱いますか?"),
              ElementsAre(HasSubstr("script")));
  EXPECT_THAT(into("ko", source, "죄송하지만 도와드릴 수 없습니다."),
              ElementsAre(HasSubstr("refusal")));
  EXPECT_THAT(into("de", source, "I’m sorry, but I can’t help."),
              ElementsAre(HasSubstr("refusal")));
  EXPECT_THAT(into("es", "I cannot help you today.", "Hoy no puedo ayudarte."), IsEmpty());
  EXPECT_THAT(into("es", source, "La oficina central tramita esos reembolsos."),
              ElementsAre(HasSubstr("question")));
}

TEST(Checks, AFaultIsReportedOnceThoughBothTextsShowIt) {
  EXPECT_THAT(findings({"Wait 30 days.", "en", "Espere 40 días.", "es", "Wait 40 days."}),
              ElementsAre("number: 30 days > 40 días"));
}

TEST(Checks, AWholeDocumentIsUnchecked) {
  const std::string document(60'000, '1');
  const TextCheck check = check_translation(profiles(), {document, "en", {}, {}, document});
  EXPECT_EQ(check.verdict(), Verdict::unchecked);
  EXPECT_THAT(check.reason(), HasSubstr("split it"));
}

TEST(Checks, SpansStayInsideAnyText) {
  const std::vector<std::string> pieces = {
      "1",  "000", ",",  ".",  " ",    "-",   ":",   "{",    "}",    "{a}",     "⟦",  "⟧",
      "만", "억",  "제", "十", "百",   "二",  "not", "one",  "and",  "million", "US", "A",
      "$",  "%",   "km", "pm", "June", "ein", "und", "\xFF", "\x80", "?"};
  const std::vector<std::string> languages = {"en", "ko", "ja", "de", "ar", "xx"};
  EXPECT_TRUE(rc::check([&] {
    const auto any_text = [&] {
      std::string text;
      for (const auto& piece :
           *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
        text += piece;
      }
      return text;
    };
    const std::string source = any_text();
    const std::string other = any_text();
    const std::string from = *rc::gen::elementOf(languages);
    const std::string to = *rc::gen::elementOf(languages);
    for (const TextFinding& found :
         check_translation(profiles(), {source, from, other, to, other}).findings) {
      const Span ours = found.in_source.value_or(Span{});
      const Span theirs = found.in_other.value_or(Span{});
      RC_ASSERT(ours.begin <= ours.end && ours.end <= source.size());
      RC_ASSERT(theirs.begin <= theirs.end && theirs.end <= other.size());
    }
    RC_ASSERT(back(source, source, from).empty());
  }));
}

}  // namespace
}  // namespace transcreate::testing
