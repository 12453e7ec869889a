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

TEST_F(TextFile, FindsTheEncodingOfASentenceOrTwo) {
  const std::vector<std::pair<const char*, std::string>> files = {
      {"windows-949",
       "id,text\n1,직원이 같은 환급을 두 번 처리하였고 고객은 이를 사무실에 알렸다.\n"},
      {"windows-31j",
       "id,text\n1,店員は同じ返金を二度処理してしまい、客がそれを事務所に知らせた。\n"},
      {"gb18030",
       "id,text\n1,店员把同一笔退款办理了两次，顾客发现以后就把这件事告诉了公司的人。\n"},
      {"windows-1252",
       "id,text\n1,The owner of the café said that he’d found the hat in the hall.\n"},
      {"windows-1252", "id,text\n1,El dueño de la tienda encontró el sombrero en la estación.\n"},
      {"UTF-16LE", "id\ttext\tcategory\n1\t국세청 환급\t07\n"},
      {"UTF-16BE", "id\ttext\n"},
  };
  for (const auto& [encoding, text] : files) {
    EXPECT_EQ(read(encode(text, encoding)), text);
    EXPECT_THAT(notices.all(), ElementsAre(HasSubstr("in.txt: read as "))) << text;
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
  const std::string text =
      std::string(300'001, 'a') + "\n국세청은 환급을 거부하였고 고객은 이를 사무실에 알렸다\n";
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

TEST_F(TextFile, AsksWhereTheDetectorIsUnsure) {
  const std::vector<std::pair<const char*, std::string>> files = {
      {"windows-949", "id,text\n1,절도\n"},
      {"windows-31j", "id,text\n1,窃盗の事件\n"},
      {"windows-874", "id,text\n1,พบจักรยานที่สถานี\n"},
  };
  for (const auto& [encoding, text] : files) {
    EXPECT_THAT(error_reading(encode(text, encoding)),
                HasSubstr("in.txt:2: it is not UTF-8, and its encoding cannot be told; save the "
                          "file as UTF-8, or set `encoding`"));
    EXPECT_EQ(read(encode(text, encoding), encoding), text);
  }
}

TEST_F(TextFile, SaysWhatAFileThatIsNoTextHolds) {
  EXPECT_THAT(error_reading("%PDF-1.7"), HasSubstr("a PDF file"));
  EXPECT_THAT(error_reading(std::string(64, '\2')), HasSubstr("binary data"));
}

TEST_F(TextFile, UnpacksGzipAndNoticesACut) {
  const std::string packed = run_process({"gzip"}, "one\n").output;
  EXPECT_EQ(read(packed + packed), "one\none\n");
  EXPECT_THAT(error_reading(packed.substr(0, packed.size() - 3)), HasSubstr("ends too early"));
}

TEST_F(TextFile, ThreeRealSentencesAreReadRight) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::vector<std::pair<std::string, const char*>> languages = {
      {"ko", "windows-949"}, {"ja", "windows-31j"}, {"zh", "gb18030"}};
  for (const auto& [language, encoding] : languages) {
    const std::string all = read_file(data_path("translation/ntrex/" + language + ".txt"));
    const std::vector<std::string_view> lines = split_lines(all);
    for (std::size_t at = 0; at < 90; at += 3) {
      const std::vector<std::string_view> three{lines[at], lines[at + 1], lines[at + 2]};
      const std::string bytes = encode(join(three, "\n"), encoding);
      EXPECT_EQ(read(bytes), read(bytes, encoding)) << lines[at];
    }
  }
}

}  // namespace
}  // namespace transcreate::testing
