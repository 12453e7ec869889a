#include "formats/tmx.hpp"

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
