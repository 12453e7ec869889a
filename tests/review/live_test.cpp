#include "support/program.hpp"

namespace transcreate::testing {
namespace {

void expect_success_of(const std::string& check) {
  const ProcessResult result =
      run_process({source_path("tests/review/with-peers"), check, build_path("transcreate")});
  EXPECT_EQ(result.status, 0) << result.output << result.errors;
}

// Not live: scripts/test installs the browser.
TEST(ReviewInABrowser, AnInvitedPersonDecidesUntilRevoked) {
  const ProcessResult result = run_process(
      {"/usr/bin/python3", "-B", source_path("tests/review/short.py"), build_path("transcreate")});
  EXPECT_EQ(result.status, 0) << result.output << result.errors;
}

TEST(LiveReview, ThreePeopleWorkOneQueueThroughNginx) { expect_success_of("team.py"); }
TEST(LiveReview, ThePageWorksInChromium) { expect_success_of("browser.py"); }
TEST(LiveReview, FilesComeBackFromLibreOfficeAndTranslateToolkit) {
  expect_success_of("office.py");
}

}  // namespace
}  // namespace transcreate::testing
