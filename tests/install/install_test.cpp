#include <fmt/core.h>

#include <filesystem>

#include "core/strings.hpp"
#include "support/program.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

/// Standard output; throws unless the command succeeds.
std::string must(const Arguments& command, std::string_view input = {}) {
  const ProcessResult result = run_process(command, input);
  if (result.status != 0) {
    throw Error(fmt::format("{} failed: {}{}", join(command, " "), result.output, result.errors));
  }
  return result.output;
}

/// Where the system allows it, the program sees an empty folder in place of the checkout.
void expect_sample_runs(const std::string& prefix) {
  const Scratch work;
  Arguments program{
      "unshare",     "-rm", "sh", "-c",       R"(mount -t tmpfs none "$0" && exec "$@")",
      source_path(), "env", "-C", work.path()};
  const auto with = [&](const Arguments& more) {
    Arguments all = program;
    all.insert(all.end(), more.begin(), more.end());
    return all;
  };
  if (!find_program("unshare") || run_process(with({"true"})).status != 0) {
    program = {"env", "-C", work.path()};
  }
  program.push_back(prefix + "/bin/transcreate");
  must(with({"init", "demo"}));
  must(with({"-C", "demo", "run"}));
  EXPECT_THAT(must(with({"verify", "demo/release"})), HasSubstr("intact"));
  EXPECT_THAT(must(with({"-C", "demo", "decrypt", "release/public.jsonl.age"})),
              HasSubstr("ko-KR"));
  EXPECT_THAT(read_file(prefix + "/share/man/man1/transcreate.1"), HasSubstr("verify DIR"));
  EXPECT_TRUE(path_exists(prefix + "/share/bash-completion/completions/transcreate"));
}

TEST(Install, RunsTheSampleAndServesAnOutsideProgram) {
  const Scratch scratch;
  must({"cmake", "--install", build_path(), "--prefix", scratch.path("first")});
  const std::string prefix = scratch.path("moved");
  std::filesystem::rename(scratch.path("first"), prefix);
  expect_sample_runs(prefix);

  std::filesystem::copy(source_path("tests/install/host"), scratch.path("host"));
  must({"cmake", "-S", scratch.path("host"), "-B", scratch.path("build"), "-G", "Ninja",
        "-DCMAKE_PREFIX_PATH=" + prefix});
  must({"cmake", "--build", scratch.path("build")});
  EXPECT_THAT(scratch.read("build/build.ninja"), Not(HasSubstr(source_path())));
  EXPECT_EQ(
      must({scratch.path("build/host"), "apply", "sign", "--set", "name=cat"}, R"({"id":"a"})"),
      "{\"id\":\"a\",\"signed\":\"cat\"}\n");
}

TEST(Install, ThePackagesRunTheSample) {
  if (is_sanitized()) GTEST_SKIP() << "no one packages a sanitized build";
  if (!find_program("dpkg-shlibdeps") || !find_program("file"))
    GTEST_SKIP() << "needs dpkg-dev and file";
  const Scratch scratch;
  must({"cpack", "--config", build_path("CPackConfig.cmake"), "-B", scratch.path()});
  const std::string deb = expand_path(scratch.path("*.deb")).at(0);
  const std::string depends = must({"dpkg-deb", "--field", deb, "Depends"});
  for (const char* name : {"libicu", "libsqlite3", "libssl3", "libre2", "libcurl4",
                           "libphonenumber", "apertium-eng-spa"}) {
    EXPECT_THAT(depends, HasSubstr(name));
  }
  must({"dpkg-deb", "--extract", deb, scratch.path("root")});
  expect_sample_runs(scratch.path("root/usr"));

  make_folders(scratch.path("tar"));
  must({"tar", "-xf", expand_path(scratch.path("*.tar.gz")).at(0), "-C", scratch.path("tar"),
        "--strip-components=1"});
  EXPECT_THAT(must({scratch.path("tar/bin/transcreate"), "--version"}), HasSubstr("transcreate "));
}

TEST(LiveInstall, BuildsFromAGitUrlAndRunsWithTheCloneDeleted) {
  if (!path_exists(source_path(".git"))) GTEST_SKIP() << "needs a git checkout";
  const Scratch scratch;
  const std::string clone = scratch.path("clone");
  const std::string build = clone + "/build";
  must({"git", "clone", "--quiet", "--depth=1", "file://" + source_path(), clone});
  must({"cmake", "-S", clone, "-B", build, "-G", "Ninja", "-DBUILD_TESTING=OFF",
        "-DTRANSCREATE_WERROR=ON",
        "-DCMAKE_CXX_COMPILER_LAUNCHER=" + find_program("ccache").value_or("")});
  must({"env", "CCACHE_BASEDIR=" + clone, "cmake", "--build", build, "--parallel", "2"});
  must({"cmake", "--install", build, "--prefix", scratch.path("prefix")});
  std::filesystem::remove_all(clone);
  expect_sample_runs(scratch.path("prefix"));
}

TEST(Manual, ListsCommandsAndOptionsAndRendersWithoutWarnings) {
  const std::string page = transcreate({"manual"}).output;
  EXPECT_THAT(page, HasSubstr(R"(\-\-dry\-run)"));
  EXPECT_THAT(page, HasSubstr("apply USES [FILE]"));
  if (!find_program("groff")) GTEST_SKIP() << "needs groff";
  EXPECT_EQ(run_process({"groff", "-man", "-ww", "-Tutf8", "-z"}, page).errors, "");
}

TEST(Completion, OffersCommandsOptionsAndChoices) {
  const std::string script = transcreate({"completion"}).output;
  const auto offered = [&](std::string_view typed) {
    return must(
        {"bash"},
        fmt::format("{}COMP_WORDS=(transcreate {}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n"
                    "_transcreate; echo -n \"${{COMPREPLY[*]}}\"",
                    script, typed));
  };
  EXPECT_EQ(offered("veri"), "verify");
  EXPECT_EQ(offered("-C show run --dr"), "--dry-run");
  EXPECT_EQ(offered("apply spl"), "split");
  EXPECT_EQ(offered("apply split spl"), "");
  EXPECT_EQ(offered("new cat"), "category");
  EXPECT_EQ(offered("show cells --format js"), "jsonl");
  EXPECT_EQ(offered("-C ''"), "");
}

}  // namespace
}  // namespace transcreate::testing
