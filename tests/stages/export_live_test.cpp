#include <filesystem>

#include "support/python.hpp"
#include "support/release.hpp"

namespace transcreate::testing {
namespace {

TEST(LiveRelease, LoadsInDatasetsInspectLmEvalAndCroissant) {
  std::string python;
  const std::string failure = error_of([&] {
    python =
        live_python("loaders", {"datasets", "inspect_ai", "mlcroissant", "duckdb-cli", "lm_eval"});
  });
  if (!failure.empty()) GTEST_SKIP() << failure;

  const ReleaseFolder folder;
  std::vector<Record> cells = invented_cells(3);
  cells[0].set("adversarial", "file:///notes {{ 1 + 1 }}");
  cells[1].set("benign", "한글, \"quoted\"\tand\nbroken\\");
  cells.erase(cells.begin() + 9);
  cells.pop_back();
  for (const std::size_t at : {8U, 9U}) cells[at].set("culture", nullptr);
  folder.write("cells.jsonl", to_lines(cells));
  const std::string tools = std::filesystem::path(python).parent_path();
  const ProcessResult made = run_process(
      {"env", "-C", folder.path(), "PATH=" + tools + ':' + environment_variable("PATH"),
       build_path("transcreate"), "apply", "export", "cells.jsonl", "--set", "to=out", "--set",
       "recipients=" + folder.recipient(), "--set", "version=1.0.0", "--set",
       "formats=[csv, parquet, rok-fortress, inspect, lm-eval]", "--set",
       "card={license: CC-BY-4.0, date: 2026-03-01, url: 'https://example.org', authors: [A]}"});
  ASSERT_EQ(made.status, 0) << made.errors;
  for (const std::string& file : expand_path(folder.path("out/*.age"))) {
    folder.output({"decrypt", file, "-o", file.substr(0, file.rfind('.'))});
  }

  const ProcessResult loaded =
      run_process({"env", "-C", folder.path("out"), "HF_HUB_OFFLINE=1", "HF_DATASETS_OFFLINE=1",
                   "HF_HOME=" + folder.path("cache"), python,
                   source_path("tests/stages/load_release.py"), "../cells.jsonl"});
  EXPECT_EQ(loaded.status, 0) << loaded.errors;
  EXPECT_THAT(loaded.output, HasSubstr("loaded 10 cells"));
}

// minisign locks a key with a gigabyte of scrypt, which is too slow for every run.
TEST(LiveRelease, SignsWithAKeyThatMinisignLocked) {
  if (!find_program("minisign")) GTEST_SKIP() << "needs minisign";
  const ReleaseFolder folder;
  const std::string public_key = folder.path("sign.pub");
  ASSERT_EQ(run_process({"minisign", "-G", "-p", public_key, "-s", folder.path("sign.key")},
                        "red fox\nred fox\n")
                .status,
            0);
  const ProcessResult made =
      run_process({"env", "-C", folder.path(), "WORD=red fox", build_path("transcreate"), "apply",
                   "export", "--set", "to=out", "--set", "recipients=" + folder.recipient(),
                   "--set", "signing_key=sign.key", "--set", "signing_passphrase_env=WORD"},
                  to_lines(invented_cells(1)));
  ASSERT_EQ(made.status, 0) << made.errors;
  EXPECT_EQ(
      run_process({"minisign", "-Vm", folder.path("out/manifest.json"), "-p", public_key}).status,
      0);
}

}  // namespace
}  // namespace transcreate::testing
