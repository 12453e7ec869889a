#include "formats/text_file.hpp"

#include <unicode/unistr.h>

#include "core/process.hpp"
#include "core/strings.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

std::string encode(const std::string& text, const char* encoding) {
  const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
  std::string bytes((4 * text.size()) + 8, '\0');
  bytes.resize(static_cast<std::size_t>(units.extract(
      0, units.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding)));
  return bytes;
}

class TextFile : public ::testing::Test {
 protected:
  std::string read(std::string_view bytes, std::string_view encoding = {}) {
    notices = {};
    return read_text_file(scratch.write("in.txt", bytes), notices, encoding);
  }
  std::string error_reading(std::string_view bytes) {
    return error_of([&] { read(bytes); });
  }

  Scratch scratch;
  Notices notices;
};

TEST_F(TextFile, FindsTheEncodingOfTinyFiles) {
  const std::vector<std::pair<const char*, std::string>> files = {
      {"windows-949", "id,text\n1,똠방각하 사건\n"},
      {"windows-949", "범죄명\n절도\n"},
      {"windows-31j", "id,text\n1,窃盗の事件\n"},
      {"windows-31j", "番号,内容\n1,表示\n"},
      {"gb18030", "id,text\n1,一起盗窃案件\n"},
      {"gb18030", "编号,内容\n1,𠮷先生的退款\n"},
      {"windows-1252", "id,text\n1,Stanley’s café\n"},
      {"windows-1252", "id,text\n1,¿Año?\n"},
      {"windows-1252", "Größe,€5\n"},
      {"UTF-16LE", "id\t국세청 환급\n"},
      {"UTF-16BE", "id\ttext\n"},
  };
  for (const auto& [encoding, text] : files) {
    EXPECT_EQ(read(encode(text, encoding)), text);
    EXPECT_EQ(notices.all().size(), 1U) << text;
  }
}

TEST_F(TextFile, AByteOrderMarkIsNoGuess) {
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
    EXPECT_EQ(read(encode("\uFEFFé 똠 😀", encoding), "cp949"), "é 똠 😀");
    EXPECT_THAT(notices.all(), IsEmpty());
  }
}

TEST_F(TextFile, KoreanLabelsMeanTheFullWindowsSet) {
  for (const char* name : {"cp949", "EUC-KR", "euc_kr"}) EXPECT_EQ(read("\x8C\x63", name), "똠");
}

TEST_F(TextFile, DecidesAtTheFirstForeignByteHoweverLate) {
  const std::string text = std::string(300'001, 'a') + "\n국세청은 환급을 거부하였다\n";
  EXPECT_EQ(read(encode(text, "windows-949")), text);
}

TEST_F(TextFile, CharactersSurviveChunkEdges) {
  std::string text = "a";
  for (int i = 0; i < 50'000; ++i) text += "사건 😀";
  for (const char* encoding : {"UTF-8", "UTF-16LE", "gb18030"}) {
    EXPECT_TRUE(read(encode(text, encoding), encoding) == text) << encoding;
  }
}

TEST_F(TextFile, NamesTheLineOfAStrayByte) {
  EXPECT_THAT(error_reading("사건 개요\r\n둘째 줄\r\ncaf\xE9\r\n"),
              HasSubstr("in.txt:3: this line is not valid UTF-8"));
  EXPECT_THAT(error_reading("caf\xC3\xA9\ncaf\xE9\n"), HasSubstr("in.txt:2:"));
}

TEST_F(TextFile, AsksAboutEncodingsThatItDoesNotGuess) {
  const std::string russian = "id,text\n1,Кража велосипеда около вокзала\n";
  EXPECT_THAT(error_reading(encode(russian, "windows-1251")),
              HasSubstr("may be Windows-1251; set `encoding`"));
  EXPECT_EQ(read(encode(russian, "windows-1251"), "windows-1251"), russian);
  EXPECT_THAT(error_reading("%PDF-1.7"), HasSubstr("a PDF file"));
}

TEST_F(TextFile, UnpacksGzipAndNoticesACut) {
  const std::string packed = run_process({"gzip"}, "one\n").output;
  EXPECT_EQ(read(packed + packed), "one\none\n");
  EXPECT_THAT(error_reading(packed.substr(0, packed.size() - 3)), HasSubstr("ends too early"));
}

TEST_F(TextFile, RealSentencesAreNeverMisreadOneLineAtATime) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::vector<std::pair<std::string, const char*>> languages = {
      {"ko", "windows-949"}, {"ja", "windows-31j"}, {"zh", "gb18030"}, {"de", "windows-1252"}};
  for (const auto& [language, encoding] : languages) {
    const std::string all = read_file(data_path("translation/ntrex/" + language + ".txt"));
    const std::vector<std::string_view> lines = split_lines(all);
    std::size_t refused = 0;
    for (const std::string_view line : std::span(lines).first(200)) {
      const std::string bytes = encode(std::string(line), encoding);
      if (std::ranges::all_of(bytes, is_ascii)) continue;
      const Result<std::string_view> guess = guess_legacy_encoding(bytes, true);
      if (!guess) ++refused;
      EXPECT_TRUE(!guess || read(bytes, *guess) == read(bytes, encoding)) << line;
    }
    EXPECT_LE(refused, 2U) << language;
  }
}

}  // namespace
}  // namespace transcreate::testing
