#include "core/file.hpp"
#include "core/strings.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

/// The guide's shell blocks.
std::vector<std::string> walk_through() {
  const std::string page = read_file(source_path("docs/new-category.md"));
  std::vector<std::string> blocks;
  for (std::size_t at = page.find("```sh\n"); at != std::string::npos;
       at = page.find("```sh\n", at)) {
    at += 6;
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  return blocks;
}

TEST(NewCategory, TheWalkThroughAddsCellsAndLeavesTheOthersUntouched) {
  if (!find_program("apertium")) GTEST_SKIP() << "needs Apertium";
  const Scratch scratch;
  std::vector<std::string> blocks = walk_through();
  blocks.at(0) += "transcreate show cells > ../before\n";
  blocks.emplace_back(
      "transcreate show cells > ../after; transcreate coverage --json > ../coverage\n");
  const ProcessResult result =
      run_process({"bash", "-ec", "PATH=$1:$PATH; cd \"$2\"\n" + join(blocks, ""), "bash",
                   build_path(), scratch.path()});
  ASSERT_EQ(result.status, 0) << result.errors;

  std::vector<Value> after = json_lines(scratch.read("after"));
  const std::size_t added =
      std::erase_if(after, [](const Value& cell) { return cell["template"] == "queue-jumping"; });
  EXPECT_EQ(added, 2U * 5);
  std::vector<Value> before = json_lines(scratch.read("before"));
  for (auto* cells : {&before, &after}) {
    std::ranges::sort(*cells, {}, [](const Value& cell) { return cell["id"].text(); });
  }
  ASSERT_EQ(column(after, "id"), column(before, "id"));
  EXPECT_TRUE(after == before);
  EXPECT_THAT(
      scratch.read("coverage"),
      HasSubstr(
          R"("cases":2,"templates":1,"tasks":2,"cells":{"en-US":0,"ko-KR":0,"es-ES":0},"gap":"no cells")"));
}

}  // namespace
}  // namespace transcreate::testing
