#include <fmt/core.h>

#include <chrono>
#include <filesystem>

#include "core/draw.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"
#include "store/part_store.hpp"
#include "store/store.hpp"
#include "store/version_log.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

/// A project that has been released once and then edited, with the outcome of an unbroken run.
class Interruption : public ::testing::Test {
 protected:
  void SetUp() override {
    project.run();
    first_release = project.released();
    project.edit("cases.csv", "It went on", "It lasted");
    project.edit("cultures/kr.yaml", "[Seoul]", "[Seoul City]");
    std::filesystem::copy(project.path(), saved.path(), std::filesystem::copy_options::recursive);
    const auto start = std::chrono::steady_clock::now();
    hashes = figures(project.run(), "hash");
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    second_release = project.released();
  }

  void restore() const {
    std::filesystem::remove_all(project.path());
    std::filesystem::copy(saved.path(), project.path(), std::filesystem::copy_options::recursive);
  }

  ProcessResult run_behind(Arguments prefix) const {
    prefix.insert(prefix.end(), {build_path("transcreate"), "-C", project.path(), "run"});
    return run_process(prefix);
  }

  void expect_whole_versions() const {
    Store store(Store::Mode::read, "", project.path(".transcreate"));
    EXPECT_EQ(
        store.database().query_integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
        1);
    StoredParts parts(store.database());
    for (const Version& version : VersionLog(store.database()).history()) {
      std::size_t records = 0;
      for (const Chunk& chunk : version.chunks) {
        records += split_lines(parts.load(chunk.hash)).size();
      }
      for (const Digest& part : version.parts) EXPECT_EQ(sha256(parts.load(part)), part);
      EXPECT_EQ(records, version.records) << to_string(version.ref());
    }
  }

  void expect_recovery() const {
    expect_whole_versions();
    const std::string meanwhile = project.released();
    EXPECT_TRUE(meanwhile == first_release || meanwhile == second_release);
    const Value next = project.run();
    EXPECT_EQ(figures(next, "hash"), hashes);
    EXPECT_EQ(figures(next, "version"), "cases=2 tasks=2 translated=2 cells=2 release=2");
    EXPECT_TRUE(project.released() == second_release);
  }

  /// Goes on until so many signals have hit a run that had not yet finished.
  void interrupt(const std::string& signal, int times) {
    int hits = 0;
    for (int attempt = 0; hits < times && attempt < 4 * times && !HasFailure(); ++attempt) {
      restore();
      const double share =
          static_cast<double>(1 + (draw_rank(7, signal, std::to_string(attempt)) % 1000)) / 1000;
      SCOPED_TRACE(fmt::format("{} at {} of the run", signal, share));
      const std::string moment = fmt::format("{:.4f}", 0.001 + (share * seconds));
      if (run_behind({"timeout", "--foreground", "-s", signal, moment}).status == 0) {
        seconds *= 0.95;  // The machine was busier when the run was timed.
      } else {
        ++hits;
      }
      expect_recovery();
    }
    EXPECT_EQ(hits, times);
  }

  SmallProject project{300};
  Scratch saved;
  std::string first_release;
  std::string second_release;
  std::string hashes;
  double seconds = 0;
};

// A killed program reports nothing to a sanitizer, so more kills would only cost time there.
TEST_F(Interruption, FiftyKillsAtSeededMoments) { interrupt("KILL", is_sanitized() ? 5 : 50); }

TEST_F(Interruption, CtrlC) { interrupt("INT", 5); }

/// A limit on file size makes writes fail as a full disk does, and needs no privilege.
TEST_F(Interruption, FullDisk) {
  int failures = 0;
  for (const int kibibytes : {0, 40, 80, 140, 200, 300, 450, 600}) {
    SCOPED_TRACE(kibibytes);
    restore();
    const ProcessResult result =
        run_behind({"prlimit", fmt::format("--fsize={}", kibibytes * 1024)});
    if (result.status != 0) {
      ++failures;
      EXPECT_EQ(result.status, 1);
      EXPECT_THAT(result.errors,
                  ::testing::AnyOf(HasSubstr("free some disk space"), HasSubstr("cannot write")));
    }
    expect_recovery();
  }
  EXPECT_GE(failures, 5);
}

}  // namespace
}  // namespace transcreate::testing
