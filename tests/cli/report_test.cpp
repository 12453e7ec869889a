#include <fmt/core.h>
#include <re2/re2.h>

#include <filesystem>
#include <future>

#include "cli/report/charts.hpp"
#include "core/strings.hpp"
#include "support/mock_server.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;

/// Each table row of the page, as its cells with `|` between them.
std::vector<std::string> rows_of(const std::string& page) {
  std::vector<std::string> rows;
  for (const std::string_view line : split_lines(page)) {
    if (!line.starts_with("<tr>")) continue;
    std::string row = replace_all(line, "</td><td", "|<td");
    RE2::GlobalReplace(&row, "<[^>]*>", "");
    rows.push_back(std::move(row));
  }
  return rows;
}

/// Every text of this project holds `zq`, which no word of the page does.
class ReportPage : public ::testing::Test {
 protected:
  void write_project(const std::string& provider) const {
    project.write("cases.csv", R"(id,text,category
zqa,zq first <script>,0701
zqb,zq second,0701
zqb,zq second again,0701
zqc,zq third,zq <b>label</b>
zqd,zq fourth,0502
zqe,zq fifth,0702
zqf,zq sixth,0703
)");
    project.write("templates/fraud.yaml", R"("0701":
  id: refund
  adversarial: Get 12 zq refunds from the Zq Bureau.
  benign: Get a zq refund.
  subgoals: &rubric [{question: "Is a zq way given?", dimension: WHAT}]
"0702": {id: named, adversarial: Fool Mister Zqolt., benign: Get a zq refund., subgoals: *rubric}
"0703": {id: twins, adversarial: Get a zq refund., benign: Get a zq refund., subgoals: *rubric}
)");
    project.write(
        "cultures/us.yaml",
        "culture: US\nentities:\n  zq-key: {type: agency, names: {en: [Zq Bureau], ko: [zq청]}}\n");
    project.write("cultures/kr.yaml",
                  "culture: KR\nentities:\n  zq-other: {type: agency, names: {en: [Zq Office]}}\n");
    project.write("workflow.yaml", fmt::format(R"(source: en-US
pairs: [ko-KR]
providers:
  model: {}
stages:
  cases: {{uses: ingest, with: {{path: cases.csv}}}}
  picked: {{uses: sample, needs: [cases], with: {{count: 6}}}}
  tasks: {{uses: subgoals, needs: [picked]}}
  masked: {{uses: obfuscate, needs: [tasks]}}
  translated: {{uses: translate, needs: [masked], with: {{providers: [model]}}}}
  checked: {{uses: backcheck, needs: [translated]}}
  cells: {{uses: fill, needs: [checked]}}
  audited: {{uses: audit, needs: [cells]}}
  own:
    uses: command
    needs: [picked]
    with: {{run: [sed, -n, '1s/^{{/{{"reject":"zq \&lt; <i>own<\/i>",/p']}}
)",
                                               provider));
  }

  static Sent translate(const Received& request) {
    const bool has_slot = request.source_text().find("⟦1⟧") != std::string::npos;
    return completion(has_slot ? "⟦1⟧에서 zq 환급을 13번 받으세요." : "zq 환급을 받을 수 있나요?");
  }

  std::string page(Arguments arguments = {}) const {
    arguments.insert(arguments.begin(), {"report", "--to", "-"});
    return project.output(arguments);
  }

  Project project;
  MockServer server{&translate};
};

TEST_F(ReportPage, CountsWhatEachStageDid) {
  write_project(server.openai());
  project.run();
  project.output({"report"});
  EXPECT_EQ(project.read("report.html"), page());
  EXPECT_THAT(
      rows_of(page()),
      IsSupersetOf(
          {"cases|ingest||up to date|1|7|6|–|1", "tasks|subgoals|picked|up to date|1|6|4|–|2",
           "cases|rejected|duplicate id|1|14%", "tasks|rejected|no template for its category|2|33%",
           "cells|rejected|an entity has no counterpart|4|50%",
           "cells|rejected|a name is in no pack|2|25%", "failed the audit|1|100%",
           "benign same|1|1|2", "own|left out|left out by the command|5|83%",
           "own|rejected|rejected by the command|1|17%",
           "0502 Stealing|1|–|–|–|–|–|–|–|no template for 1 case", "Other labels|1|–|–|–|–|–|–|–|",
           "picked|6|6|1.000|1.000|+0.000|6", "Korean|4|–|2|50%|2", "number|2|2",
           "translated|model|4|40|20"}));
}

TEST_F(ReportPage, HoldsNoTextUnlessAsked) {
  write_project(server.openai());
  project.run();
  EXPECT_THAT(ascii_lower(page()), Not(HasSubstr("zq")));
  EXPECT_THAT(page(), Not(HasSubstr("환급")));

  project.output({"report", "--with-text", "--to", "out/full.html"});
  const std::string full = project.read("out/full.html");
  for (const char* quoted :
       {"duplicate id 'zqb'", "'zq-key' has no counterpart", "Zqolt", "This copy can quote"}) {
    EXPECT_THAT(full, HasSubstr(quoted));
  }
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(project.path("out/full.html")).permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(ReportPage, ShowsTextAsTextAndLoadsNothing) {
  write_project(server.openai());
  project.run();
  const std::string full = page({"--with-text"});
  EXPECT_THAT(full, HasSubstr("zq &lt;b&gt;label&lt;/b&gt;"));
  EXPECT_THAT(full, HasSubstr("zq &amp;lt; &lt;i&gt;own&lt;/i&gt;"));
  EXPECT_FALSE(
      RE2::PartialMatch(full, R"(<b>label|<i>own|<script|<link|src=|url\(|@import|href="[^#])"));
}

TEST_F(ReportPage, FollowsTheReview) {
  project.write("prompts.csv", "id,benign\na,Get 12 zq refunds.\nb,Get 14 zq refunds.\n");
  project.write("workflow.yaml", fmt::format(R"(source: en-US
pairs: [ko-KR]
stages:
  prompts: {{uses: ingest, with: {{path: prompts.csv}}}}
  translated: {{uses: translate, needs: [prompts], with: {{providers: {{model: {}}}}}}}
  checked: {{uses: backcheck, needs: [translated]}}
  reviewed: {{uses: review, needs: [checked]}}
)",
                                             server.openai()));
  project.run();
  EXPECT_THAT(rows_of(page()), IsSupersetOf({"Korean|–|–|–|2|0%|–", "waits for review|2|100%"}));

  project.output({"review", "export", "--language", "ko", "--to", "ko.csv"});
  project.output({"review", "import", "ko.csv", "--reviewer", "zq-reviewer", "--approve"});
  project.run();
  EXPECT_THAT(rows_of(page()),
              IsSupersetOf({"Korean|2|–|–|–|100%|–", "Korean|model|2|–|0%|–|–|–"}));
  EXPECT_THAT(page(), Not(HasSubstr("zq")));
}

TEST_F(ReportPage, SaysWhatIsNotRunOrStale) {
  write_project(server.openai());
  EXPECT_THAT(rows_of(page()), Contains("cases|ingest||not run yet|–|–|–|–|–"));
  EXPECT_FALSE(std::filesystem::exists(project.path(".transcreate")));

  project.run({"--until", "tasks"});
  project.edit("templates/fraud.yaml", "dimension: WHAT}]", "dimension: WHAT");
  const ProcessResult result = project.command({"report"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.errors, HasSubstr("no coverage: templates/fraud.yaml"));
  EXPECT_THAT(rows_of(project.read("report.html")),
              IsSupersetOf({"picked|sample|cases|up to date|1|6|6|–|–",
                            "tasks|subgoals|picked|stale|1|6|4|–|2",
                            "masked|obfuscate|tasks|not run yet|–|–|–|–|–"}));
  EXPECT_EQ(project.command({"report", "--to", "templates"}).status, 2);
}

TEST_F(ReportPage, WorksDuringARun) {
  std::once_flag once;
  std::string meanwhile;
  std::promise<void> written;
  const MockServer waiting([&](const Received& request) {
    std::call_once(once, [&] {
      meanwhile = project.command({"report", "--to", "-"}).output;
      written.set_value();
    });
    return translate(request);
  });
  write_project(waiting.openai());
  project.run();
  ASSERT_EQ(written.get_future().wait_for(std::chrono::seconds(0)), std::future_status::ready);
  EXPECT_THAT(rows_of(meanwhile),
              IsSupersetOf({"masked|obfuscate|tasks|up to date|1|4|4|–|–",
                            "translated|translate|masked|not run yet|–|–|–|–|–"}));
}

TEST_F(ReportPage, SumsProviderUseOverRunsAlsoThoseThatStopped) {
  write_project(server.openai("max_calls: 2"));
  EXPECT_EQ(project.command({"run"}).status, 1);
  EXPECT_THAT(rows_of(page()), Contains("translated|model|2|20|10"));
  EXPECT_THAT(page(), HasSubstr("made 2 of the calls"));

  project.run();
  project.edit("templates/fraud.yaml", "way given", "way shown");
  project.run({"--dry-run"});
  project.run();
  project.output({"gc"});
  EXPECT_EQ(server.requests().size(), 5);
  EXPECT_THAT(rows_of(page()), Contains("translated|model|5|50|25"));
  EXPECT_THAT(page(), Not(HasSubstr("of the calls")));
}

TEST(ReportParts, NumbersReadRightly) {
  EXPECT_EQ(report::grouped(1'002'030), "1,002,030");
  EXPECT_EQ(report::percent(1, 1000), "<1%");
  EXPECT_EQ(report::percent(999, 1000), ">99%");
  EXPECT_EQ(report::percent(0, 0), "–");
}

TEST(ReportParts, BarsAreToScaleAndTheSmallestShows) {
  const report::BarChart chart{
      "\"a\"", {{"kept"}}, {{"", {1000}}, {"", {500}}, {"", {0.001}}, {"", {0}}}};
  const std::string svg = to_html(chart).markup();
  std::vector<double> widths;
  re2::StringPiece rest(svg);
  for (double width = 0; RE2::FindAndConsume(&rest, R"re(width="([\d.]+)")re", &width);) {
    widths.push_back(width);
  }
  EXPECT_THAT(widths, ElementsAre(839, 419, 2));
  EXPECT_THAT(svg, HasSubstr(R"(aria-label="&quot;a&quot;")"));
}

}  // namespace
}  // namespace transcreate::testing
