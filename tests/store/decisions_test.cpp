#include <fmt/core.h>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <thread>

#include "store/store.hpp"
#include "support/program.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ThrowsMessage;

std::string numbered(std::size_t number) { return fmt::format(R"({{"n":{}}})", number); }

/// A file as git would bring it.
void bring(const std::string& folder, std::size_t order, std::size_t number) {
  const std::string json = numbered(number);
  write_decision_file(folder, std::vector<DecisionLine>{{order, json, sha256(json)}});
}

/// What one process has of a project's decisions.
struct Process {
  explicit Process(const Scratch& project)
      : store(Store::Mode::share, {}, project.path(".transcreate")) {}

  void decide(std::size_t number) {
    log.record(notices, [&] {
      log.refresh(notices);
      return std::vector{numbered(number)};
    });
  }
  std::vector<std::string> sees() {
    log.refresh(notices);
    return log.lines(0, log.size());
  }
  std::int64_t copies() { return store.database().query_integer("SELECT count(*) FROM decisions"); }

  Store store;
  DecisionLog& log = store.decisions();
  Notices notices;
};

TEST(DecisionLog, SeesAtOnceWhatOthersRecordOrPull) {
  const Scratch project;
  Process one(project);
  Process other(project);
  one.decide(1);
  other.decide(2);
  const std::size_t generation = one.log.generation();
  one.decide(3);
  bring(project.path("decisions"), 4, 4);
  one.decide(5);
  EXPECT_THAT(one.sees(),
              ElementsAre(numbered(1), numbered(2), numbered(3), numbered(4), numbered(5)));
  EXPECT_EQ(one.log.generation(), generation);

  // From a branch that parted after the first, and into a folder within the folder.
  fs::create_directory(project.path("decisions/old"));
  one.sees();
  bring(project.path("decisions/old"), 2, 0);
  EXPECT_EQ(one.sees().at(1), numbered(0));
  EXPECT_NE(one.log.generation(), generation);
  EXPECT_EQ(other.sees(), one.sees());
}

TEST(DecisionLog, LosesNothingThatArrivesWhileItSaves) {
  const Scratch project;
  Process server(project);
  server.decide(0);
  {
    const std::jthread pull([&] {
      for (std::size_t i = 1; i <= 30; ++i) bring(project.path("decisions"), i, 100 + i);
    });
    for (std::size_t i = 1; i <= 30; ++i) server.decide(i);
  }
  EXPECT_EQ(server.sees().size(), 61);
  EXPECT_EQ(server.sees(), Process(project).sees());
}

TEST(DecisionLog, ASaveCostsFarLessThanListingTheFolder) {
  const Scratch project;
  bring(project.path("decisions"), 1, 0);
  for (int i = 0; i < 5000; ++i) {
    fs::create_symlink("/dev/null", project.path(fmt::format("decisions/{}.txt", i)));
  }
  Process server(project);
  const std::clock_t start = std::clock();
  server.sees();
  const std::clock_t listed = std::clock();
  for (std::size_t i = 1; i <= 10; ++i) server.decide(i);
  EXPECT_LT(std::clock() - listed, 2 * (listed - start));
}

TEST(DecisionLog, NamesDamageUntilItIsMended) {
  const Scratch project;
  Process server(project);
  server.decide(1);
  const std::string file = expand_path(project.path("decisions")).at(0);
  const std::string whole = read_file(file);
  fs::resize_file(file, whole.size() - 5);
  const auto look = [&] { server.sees(); };
  EXPECT_THAT(look, ThrowsMessage<Error>(HasSubstr(":1: a decision is damaged")));
  write_file(file, whole);
  EXPECT_EQ(server.sees().size(), 1);

  bring(project.path("decisions"), 2, 2);
  const std::string empty = project.write("decisions/000003-0123456789abcdef.jsonl", "");
  EXPECT_THAT(look, ThrowsMessage<Error>(HasSubstr("the file is empty")));
  EXPECT_THAT([&] { server.decide(3); }, ThrowsMessage<Error>(HasSubstr("the file is empty")));
  fs::remove(empty);
  EXPECT_THAT(server.sees(), ElementsAre(numbered(1), numbered(2)));
}

TEST(DecisionLog, WritesALostFolderAgainWithItsLatestDecision) {
  const Scratch project;
  Process server(project);
  server.decide(1);
  server.decide(2);
  {
    // As a shell that stands in it would, this keeps the kernel from reporting the folder's end.
    const Descriptor in_use = lock_folder(project.path("decisions"));
    fs::remove_all(project.path("decisions"));
    server.decide(3);
  }
  fs::rename(project.path("decisions"), project.path("moved"));
  EXPECT_THAT(server.sees(), ElementsAre(numbered(1), numbered(2), numbered(3)));
  fs::remove_all(project.path(".transcreate"));
  EXPECT_EQ(Process(project).sees().size(), 3);
}

TEST(DecisionLog, RecordsWhileARunWritesAndCopiesAfterIt) {
  const Scratch project;
  Store run(Store::Mode::write, "run", project.path(".transcreate"));
  Process server(project);
  {
    const Transaction writing(run.database());
    server.decide(1);
    Process(project).decide(2);
    EXPECT_EQ(server.sees().size(), 2);
    EXPECT_EQ(server.copies(), 0);
  }
  for (int i = 0; i < 1000 && server.copies() < 2; ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(server.copies(), 2);
}

TEST(DecisionLog, TheNextCommandMakesACopyThatWasLeftUnmade) {
  const Scratch project;
  Process run(project);
  {
    const Transaction writing(run.store.database());
    Process(project).decide(1);
  }
  EXPECT_EQ(run.copies(), 0);
  Process(project).sees();
  EXPECT_EQ(run.copies(), 1);
}

}  // namespace
}  // namespace transcreate::testing
