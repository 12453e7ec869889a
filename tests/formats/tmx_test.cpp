#include "formats/tmx.hpp"

#include <fmt/core.h>

#include "providers/memory_file.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

TEST(Tmx, ReadsBackWhatItWrites) {
  const std::vector<TmxUnit> units{
      {{{"en", "Is {a} <b> & \"c\"?\r\n ]]>"}, {"ko", "{a:이/가} 있나요?"}}, "a <note>", "\"A\""},
      {{{"ko", "네"}, {"en", "Yes"}}}};
  const Scratch scratch;
  EXPECT_EQ(read_tmx(scratch.write("a.tmx", write_tmx(units))), units);
}

TEST(Tmx, ServesAsAMemoryInOneDirectionUnderItsOwnTags) {
  const Scratch scratch;
  const std::string path = scratch.write("a.TMX", R"(<tmx><header srclang="EN"/><body><tu>
    <prop type="x">no text</prop>
    <tuv xml:lang="ko-KR"><seg><hi><ph>{agency}</ph></hi>에 전화</seg></tuv>
    <tuv lang="en"><seg>Call <ph x="1">{agency}</ph></seg></tuv></tu></body></tmx>)");
  const auto lines = [&](const MemoryLanguages& given) {
    std::vector<std::string> all;
    Notices notices;
    for (const MemoryUnit& unit : read_memory_file(path, given, notices)) {
      all.push_back(unit.from + ' ' + unit.to + ' ' + unit.target);
    }
    return all;
  };
  EXPECT_THAT(lines({}), ElementsAre("en ko-KR {agency}에 전화"));
  EXPECT_THAT(lines({.from = "ko"}), ElementsAre("ko-KR en Call {agency}"));
}

/// `source => target` as a memory gives it, or else the notice.
std::string remembered(std::string_view source, std::string_view target) {
  const Scratch scratch;
  const std::string path = scratch.write("m.tmx", fmt::format(R"(<!DOCTYPE tmx SYSTEM "tmx14.dtd">
    <tmx><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>{}</seg></tuv>
    <tuv xml:lang="de"><seg>{}</seg></tuv></tu></body></tmx>)",
                                                              source, target));
  Notices notices;
  const std::vector<MemoryUnit> units = read_memory_file(path, {}, notices);
  return units.empty() ? notices.all().at(0) : units[0].source + " => " + units[0].target;
}

TEST(Tmx, GivesTheTextInsideMemoqsCodes) {
  for (
      const auto& [code, text] : {
          std::pair{R"(<ph>&lt;mq:rxt displaytext="val=" val="{port}" /&gt;</ph>)", "{port}"},
          {R"(<ph>&lt;mq:rxt-req val=&quot;{port}&quot;/&gt;</ph>)", "{port}"},
          {R"(<ph>&lt;mq:nt val='R&amp;amp;D &amp;amp;lt;' /&gt;</ph>)", "R&D &lt;"},
          {R"(<ph>&lt;mq:ch val="&#9;&amp;#10;" /&gt;</ph>)", "\t\n"},
          {R"(<ph>&lt;ph id="1" val="{port}" /&gt;</ph>)", "{port}"},
          {R"(<ph>&lt;x id="1" equiv-text="{port}" /&gt;</ph>)", "{port}"},
          {R"(<mq:ch val="→"/>)", "→"},
          {R"(<it pos="begin">&lt;mq:it val="&amp;lt;b&gt;"&gt;</it>)", "<b>"},
          {R"(<bpt i="1">&lt;mq:rxt val="[b]"&gt;</bpt>X<ept i="1">&lt;/mq:rxt val="[/b]"&gt;</ept>)",
           "[b]X[/b]"},
      }) {
    EXPECT_EQ(remembered(fmt::format("See {} now.", code), fmt::format("Sieh {} an.", code)),
              fmt::format("See {0} now. => Sieh {0} an.", text));
  }
  EXPECT_EQ(remembered("Ask <ph>{who}</ph>", R"(<ph>&lt;mq:rxt val="{who:을/를}"/&gt;</ph> 불러)"),
            "Ask {who} => {who:을/를} 불러");
  EXPECT_EQ(remembered("5 km", "5<ph>&lt;mq:ch val=\"\u00A0\"/&gt;</ph>km&nbsp;weit"),
            "5 km => 5\u00A0km\u00A0weit");
}

TEST(Tmx, DropsFormattingThatIsNoPartOfTheSource) {
  const std::string plain = "Read it. => Lies es.";
  EXPECT_EQ(remembered(R"(<bpt i="1" type="2" x="1"/>Read<ept i="1"/> it.)",
                       R"(<bpt i="1" type="bold">{}</bpt>Lies<ept i="1">{}</ept> es.)"),
            plain);
  EXPECT_EQ(remembered("Read it.",
                       R"(Lies <bpt i="1">&lt;cf size=9&gt;</bpt>es<ept i="1">&lt;/cf&gt;</ept>.)"),
            plain);
  EXPECT_EQ(remembered("Read it.", R"(Lies <bpt i="1">{b&gt;</bpt>es<ept i="1">&lt;b}</ept>.)"),
            plain);
  EXPECT_EQ(remembered(R"(<ph x="1"/>Read it.<ph x="2"/>)", R"(<ph x="1"/>Lies es.<ph x="2"/>)"),
            plain);
  EXPECT_EQ(remembered("Read {book}.", R"(<bpt i="1">{\b </bpt>Lies<ept i="1">}</ept> {book}.)"),
            "Read {book}. => Lies {book}.");
  EXPECT_EQ(remembered("Say no.", R"(Sag <bpt i="1">„</bpt>nein<ept i="1">“</ept>.)"),
            "Say no. => Sag „nein“.");
}

TEST(Tmx, LeavesOutAndMentionsWhatACodeHides) {
  for (const auto& [source, target] : {
           std::pair{R"(Call <ph x="1" type="3"/>)", R"(Ruf <ph x="1" type="3"/> an)"},
           {R"(<ph x="1"/> is open.)", R"(<ph x="1"/> ist offen.)"},
           {"Call {who}.", R"(Ruf <ph x="1"/> an.)"},
           {"Call {who}.", R"(<x id="1"/> anrufen.)"},
           {"Call me.", R"(Ruf <ph>&lt;mq:rxt displaytext="me"/&gt;</ph> an.)"},
           {"Call me.", R"(Ruf <ph>&lt;mq:rxt val="cut off</ph> an.)"},
           {"Call me.", R"(Ruf <ph type="fmt">{}</ph> an.)"},
           {"Call me.", "Ruf <ph>{1}</ph> an."},
           {"Call me.", "Ruf mich<ph>&lt;br/&gt;</ph>an."},
           {"Call me.", R"(Ruf mich&lt;mq:ch val=" "/&gt;an.)"},
       }) {
    EXPECT_THAT(remembered(source, target), HasSubstr("m.tmx: left out 1 translation (line 3)"))
        << target;
  }
}

TEST(Tmx, NamesWhatIsWrong) {
  const Scratch scratch;
  EXPECT_THAT(error_of([&] { read_tmx(scratch.write("a.tmx", "<xliff/>")); }),
              HasSubstr("not TMX"));
  EXPECT_THAT(error_of([&] { read_tmx(scratch.write("a.tmx", "<tmx>\n<tu></tmx>")); }),
              HasSubstr("a.tmx:2"));
}

TEST(Tmx, ReadsARealMemory) {
  SKIP_WITHOUT_SHARED_DATA();
  const auto units = read_tmx(data_path("formats/OpenXLIFF_Java_es.tmx"));
  ASSERT_EQ(units.size(), 519);
  EXPECT_THAT(units[0].variants, ElementsAre(TmxVariant{"en", "Wrong XLIFF version"},
                                             TmxVariant{"es", "Versión de XLIFF incorrecta"}));
}

}  // namespace
}  // namespace transcreate::testing
