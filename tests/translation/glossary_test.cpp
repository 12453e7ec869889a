#include "translation/glossary.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "review/fixture.hpp"
#include "support/calls.hpp"
#include "support/mock_server.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace transcreate::testing {
namespace {

std::string tig(std::string_view term, std::string_view status = {}) {
  return fmt::format(
      R"(<tig><term>{}</term><termNote type="administrativeStatus">{}</termNote></tig>)", term,
      status);
}

std::string lang_set(std::string_view language, const std::string& terms) {
  return fmt::format(R"(<langSet xml:lang="{}">{}</langSet>)", language, terms);
}

std::string martif(const std::string& entry) {
  return "<martif><text><body>\n<termEntry>" + entry + "</termEntry></body></text></martif>";
}

/// The terms found, then the notices.
std::string looked_up(std::string_view content, std::string_view text, std::string_view to = "de",
                      const std::string& name = "g.tbx") {
  const Scratch files;
  Notices notices;
  const Glossary glossary({files.write(name, content)}, notices);
  const Variety variety(primary_language(to), to);
  glossary.mention_unused(variety, notices);
  std::vector<std::string> found;
  for (const auto& [source, target] : glossary.terms_in(text, "en", variety)) {
    found.push_back(fmt::format("{}={}", source, target));
  }
  found.insert(found.end(), notices.all().begin(), notices.all().end());
  return join(found, "; ");
}

TEST(Glossary, ReadsEachFormOfTermbase) {
  for (
      const char* content : {
          R"(<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd"><martif xml:lang="fr"><text><body><termEntry>
              <langSet xml:lang="EN_us"><ntig><termGrp><term> night
                <hi>ferry</hi></term></termGrp></ntig></langSet>
              <langSet lang="de"><ntig><termGrp><term>Trajekt</term></termGrp>
                <termNote type="normativeAuthorization">deprecatedTerm</termNote></ntig>
                <tig><term/></tig><tig><term>Fa&#x308;hre</term></tig></langSet>
              </termEntry></body></text></martif>)",
          R"(<t:tbx style="dca" xmlns:t="urn:iso:std:iso:30042:ed-2"><t:conceptEntry>
              <t:langSec xml:lang="en"><t:termSec><t:term>night ferry</t:term></t:termSec></t:langSec>
              <t:langSec xml:lang="de"><t:termSec><t:term>Boot</t:term></t:termSec>
                <t:termSec><t:term>F&#xE4;hre</t:term><t:termNote type="usageStatus">preferred</t:termNote>
              </t:termSec></t:langSec></t:conceptEntry></t:tbx>)",
          R"(<tbx style="dct" xmlns:min="http://www.tbxinfo.net/ns/min"><conceptEntry>
              <langSec xml:lang="en"><termSec><term>night ferry</term></termSec></langSec>
              <langSec xml:lang="de"><termSec><term>Trajekt</term>
                <min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
                <termSec><term>Fähre</term></termSec></langSec></conceptEntry></tbx>)",
          R"(<martif><termEntry><langSet xml:lang="en"><tig><term>night ferry</term></tig></langSet>
              <langSet xml:lang="de-de"><tig><term>Kahn</term><termNote type="forbidden">true</termNote>
                <termNote type="preferred">true</termNote></tig>
                <tig><term>Fähre</term><termNote type="forbidden">false</termNote>
                <termNote type="status">Approved</termNote></tig></langSet></termEntry></martif>)",
          R"(<mtf><conceptGrp><concept>1</concept>
              <languageGrp><language type="English" lang="EN-GB"/><termGrp><term>night ferry</term></termGrp></languageGrp>
              <languageGrp><language type="German" lang="DE"/><termGrp><term>Kahn</term>
                <descripGrp><descrip type="Status">Do not use</descrip></descripGrp></termGrp>
                <termGrp><term>Fähre</term></termGrp></languageGrp></conceptGrp></mtf>)",
      }) {
    EXPECT_EQ(looked_up(content, "Take the Night Ferry."), "night ferry=Fähre") << content;
    std::string utf16 = "\xFF\xFE";
    for (const char32_t c : to_code_points(content)) utf16 += {static_cast<char>(c), '\0'};
    EXPECT_EQ(looked_up(utf16, "Take the night ferry.", "de", "g.XML"), "night ferry=Fähre");
  }
}

TEST(Glossary, FindsEverySynonymAndOffersNoBarredTerm) {
  const std::string english =
      lang_set("en", tig("bus") + tig("omnibus", "deprecatedTerm-admn-sts"));
  const std::string terms =
      martif(english + lang_set("es", tig("guagua") + tig("autobús")) +
             lang_set("es-MX", tig("camión")) + lang_set("es-CL", tig("guagua", "forbidden")) +
             lang_set("fr", tig("patache", "obsolete")) + lang_set("pt-BR", tig("ônibus")));
  EXPECT_EQ(looked_up(terms, "An omnibus, or buses?", "es-MX"), "bus=camión; omnibus=camión");
  EXPECT_EQ(looked_up(terms, "An omnibus.", "es-CU"), "omnibus=guagua");
  EXPECT_EQ(looked_up(terms, "A bus.", "es-CL"), "bus=autobús");
  EXPECT_EQ(looked_up(terms, "A bus.", "fr"), "");
  EXPECT_THAT(looked_up(terms, "A bus.", "pt-PT"),
              HasSubstr("under pt-br are not used for pt-PT; add terms"));
  const std::string retired = R"(<descrip type="status">obsolete</descrip>)";
  EXPECT_EQ(
      looked_up(martif(retired + english + lang_set("de", tig("Bus", "preferred"))), "A bus."), "");
}

TEST(Glossary, FindsTermsThatOverlapOnceEachAndInFileOrder) {
  const std::string table =
      "en-US,en-GB,de\ntea cup,,Teetasse\ncup,cup,Tasse\nea,,x\ntea,,Tee\n"
      "tea cups and more,,y\n茶,,Cha\n";
  EXPECT_EQ(looked_up(table, "绿茶: tea, tea cups", "de", "g.csv"),
            "tea cup=Teetasse; cup=Tasse; tea=Tee; 茶=Cha");
}

TEST(Glossary, MentionsAStatusOrLanguageThatItDoesNotKnow) {
  const std::string told =
      looked_up(martif(lang_set("en", tig("bus")) + lang_set("de", tig("Bus", "verboten")) +
                       lang_set("French", tig("car"))),
                "A bus.");
  EXPECT_THAT(told, HasSubstr("g.tbx:2: the status 'verboten' is not known"));
  EXPECT_THAT(told, HasSubstr("under 'french' are not used"));
}

TEST(Glossary, NamesWhatIsWrongWithATermbase) {
  const std::string english = lang_set("en", tig("bus"));
  for (const auto& [content, error] : std::vector<std::pair<std::string, std::string>>{
           {"\n<tmx/>", "g.tbx:2: not TBX or MultiTerm XML: it starts with <tmx>"},
           {"en,de\nbus,Bus\n", "g.tbx:1: not usable XML"},
           {"<martif>\n<termEntry>" + english, "g.tbx:2: not usable XML"},
           {martif(english + lang_set("", tig("Bus"))), "g.tbx:2: this term has no language"},
           {"<tbx>\n" + english + "</tbx>",
            "g.tbx:2: not usable TBX: <langSet> stands outside an entry"},
           {martif(english), "this one has en"},
           {"<tbx/>", "this one has no terms"},
       }) {
    EXPECT_THAT(error_of([bytes = content] { looked_up(bytes, "A bus."); }), HasSubstr(error));
  }
}

TEST(Glossary, FindsTermsAmongThousands) {
  std::string entries;
  for (int i = 0; i < 5000; ++i) {
    entries +=
        fmt::format("<termEntry>{}{}</termEntry>", lang_set("en", tig(fmt::format("w{}x", i))),
                    lang_set("de", tig(fmt::format("W{}", i))));
  }
  EXPECT_EQ(looked_up("<martif>" + entries + "</martif>", "w4999x w0x aw7x w77 w123xs"),
            "w0x=W0; w123x=W123; w4999x=W4999");
}

TEST(Glossary, ATermbaseReachesAChatModel) {
  const Scratch files;
  const MockServer server([](const Received&) { return completion("Nimm die Fähre."); });
  const std::string path =
      files.write("g.tbx", martif(lang_set("en", tig("ferry")) + lang_set("de", tig("Fähre"))));
  apply_stage("translate", {"languages=de", "providers=" + server.openai(), "glossary=" + path},
              R"({"id":"t","text":"Take the ferry."})");
  EXPECT_THAT(server.requests().at(0).system_message(), HasSubstr("Glossary: ferry = Fähre\n"));
}

TEST(Glossary, ATermbaseReachesReviewers) {
  const ReviewProject project;
  project.write("g.tbx", martif(lang_set("en", tig("cats")) + lang_set("ko", tig("고양이"))));
  project.edit("workflow.yaml", "curators:", "glossary: g.tbx, curators:");
  project.output({"review", "export", "--language", "ko", "--to", "out.csv"});
  EXPECT_THAT(project.read("out.csv"), HasSubstr("cats = 고양이"));
}

}  // namespace
}  // namespace transcreate::testing
