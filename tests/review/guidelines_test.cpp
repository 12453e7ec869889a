#include "cli/review/guidelines.hpp"

#include <filesystem>

#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

using review::guidelines_html;

class Guidelines : public ::testing::Test {
 protected:
  void SetUp() override { std::filesystem::current_path(project.path()); }
  void TearDown() override { std::filesystem::current_path(before); }

  std::string rendered(std::string_view bytes) const {
    project.write("guidelines.md", bytes);
    return guidelines_html("ko");
  }

  std::filesystem::path before = std::filesystem::current_path();
  Scratch project;
};

TEST_F(Guidelines, AreEmptyWithoutAFileOrAText) {
  EXPECT_EQ(guidelines_html("ko"), "");
  EXPECT_EQ(rendered(""), "");
}

TEST_F(Guidelines, GiveTheProjectsAndThenThoseOfTheLanguageAsTheyAreNow) {
  project.write("guidelines.ko.md", "존댓말을 쓰세요.");
  project.write("guidelines.zh-Hant.md", "請用繁體字。");
  EXPECT_EQ(guidelines_html("ko"), "<p>존댓말을 쓰세요.</p>\n");
  EXPECT_EQ(rendered("Keep the tone."), "<p>Keep the tone.</p>\n<p>존댓말을 쓰세요.</p>\n");
  EXPECT_EQ(guidelines_html("zh-Hant"), "<p>Keep the tone.</p>\n<p>請用繁體字。</p>\n");
  EXPECT_EQ(guidelines_html("es"), "<p>Keep the tone.</p>\n");
  EXPECT_EQ(guidelines_html(""), "<p>Keep the tone.</p>\n");
}

TEST_F(Guidelines, KnowGitHubsTablesAndStrikethrough) {
  const std::string html = rendered("| Say | Not |\n|---|---|\n| cat | ~~kitty~~ |\n");
  EXPECT_THAT(html, HasSubstr("<th>Say</th>"));
  EXPECT_THAT(html, HasSubstr("<td><del>kitty</del></td>"));
}

TEST_F(Guidelines, ShowHtmlAsText) {
  EXPECT_EQ(rendered("<script>go()</script>\n\nKeep <b>{city}</b> & more."),
            "<p>&lt;script&gt;go()&lt;/script&gt;</p>\n"
            "<p>Keep &lt;b&gt;{city}&lt;/b&gt; &amp; more.</p>\n");
}

TEST_F(Guidelines, ReadTheSameHoweverTheyWereSaved) {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"# é\nb\n"sv, "\xEF\xBB\xBF# é\r\nb\r\n"sv, "# é\rb"sv, "\xFF\xFE#\0 \0\xE9\0\r\0\n\0b\0"sv,
        "\xFE\xFF\0#\0 \0\xE9\0\n\0b"sv}) {
    EXPECT_EQ(rendered(bytes), "<h1>é</h1>\n<p>b</p>\n");
  }
  project.write("guidelines.ko.md", "\xEF\xBB\xBF# Korean");
  EXPECT_EQ(rendered("a"), "<p>a</p>\n<h1>Korean</h1>\n");
}

TEST_F(Guidelines, NameTheFileAndLineThatCannotBeRead) {
  EXPECT_THAT(rendered("\xEF\xBB\xBFone\ntwo \xFF\n"), HasSubstr("guidelines.md:2"));
}

TEST_F(Guidelines, TakeNoPathForALanguage) {
  project.write("guidelines.ko/notes.md", "Not for reviewers.");
  EXPECT_EQ(guidelines_html("ko/notes"), "");
}

}  // namespace
}  // namespace transcreate::testing
