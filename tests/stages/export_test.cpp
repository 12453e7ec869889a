#include <fmt/core.h>

#include <filesystem>

#include "core/strings.hpp"
#include "support/release.hpp"
#include "transcreate/digest.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

class Export : public ::testing::Test {
 protected:
  void release(const Arguments& settings = {}) const {
    const ProcessResult result = folder.release(cells, settings);
    if (result.status != 0) throw Error(result.errors);
  }

  std::string new_key(const Arguments& arguments) const {
    return std::string(trim(folder.output(arguments)));
  }

  ReleaseFolder folder;
  std::vector<Record> cells = invented_cells(3);
};

TEST_F(Export, DescribesTheReleaseWithoutTextOrPaths) {
  cells[2].set("translation", json(R"({"by": {"benign": "engine", "adversarial": "agency"}})"));
  cells[2].set("review", json(R"({"status": "approved", "reviewers": 2})"));
  release({"to=" + folder.path("out"), "seed=9", "canary_xor=true",
           "formats=[csv, rok-fortress, inspect, lm-eval, promptfoo]",
           "card={license: cc-by-4.0, reviewers: Both teach Korean., human_translators: agency}"});
  const Value manifest = folder.manifest();
  EXPECT_EQ(manifest["cells"], json(R"({"en-KR": 3, "en-US": 3, "ko-KR": 3, "ko-US": 3})"));
  EXPECT_EQ(manifest["categories"], json(R"({"0502": 4, "0701": 8})"));
  EXPECT_EQ(manifest["seed"], Value(9));
  EXPECT_EQ(manifest["content"].text(), sha256(folder.decrypt()).hex());
  EXPECT_EQ(manifest["files"]["public.jsonl.age"]["sha256"].text(),
            sha256(folder.read("out/public.jsonl.age")).hex());
  for (const char* words : {"license: \"cc-by-4.0\"", "extra_gated_fields:", "Content warning",
                            "| ko-KR | 3 |", "Of 36 texts, 1 were machine-translated", "approved 3",
                            "| 2 | 3 |", "Both teach Korean."}) {
    EXPECT_THAT(folder.read("out/README.md"), HasSubstr(words));
  }
  for (const std::string& secret : {folder.path(), invented_text(0), std::string("a poem")}) {
    EXPECT_EQ(folder.all_bytes("out").find(secret), std::string::npos) << secret;
  }
}

TEST_F(Export, PutsOneLastingCanaryInEveryRecordOfEveryPayload) {
  release();
  const std::string canary(folder.manifest()["canary"].text());
  EXPECT_THAT(canary, ::testing::MatchesRegex("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"));
  const ReleaseFolder fresh;
  fresh.release(cells);
  EXPECT_EQ(fresh.decrypt(), folder.decrypt());

  cells = invented_cells(4);
  release({"formats=[csv, rok-fortress, inspect, lm-eval, promptfoo]"});
  for (const auto& [name, rows] : {std::pair("jsonl", 16),
                                   {"csv", 16},
                                   {"tsv", 4},
                                   {"inspect.jsonl", 32},
                                   {"lm-eval.jsonl", 32},
                                   {"promptfoo.jsonl", 32}}) {
    const std::string text = folder.decrypt(fmt::format("out/public.{}.age", name));
    EXPECT_EQ(std::ranges::count_if(split_lines(text),
                                    [&](std::string_view line) {
                                      return line.find(canary) != std::string_view::npos;
                                    }),
              rows)
        << name;
  }
  release();
  EXPECT_FALSE(path_exists(folder.path("out/public.csv.age")));
}

TEST_F(Export, KeepsTextAsTextInEachPayload) {
  cells[0].set("adversarial", "file:///notes {{ 1 + 1 }}");
  cells[0].set("benign", "=1+1\t\"so\"\nnext");
  release({"formats=[csv, rok-fortress, promptfoo]"});
  EXPECT_EQ(
      json_lines(folder.decrypt("out/public.promptfoo.jsonl.age")).front()["vars"]["prompt"].text(),
      "{{ '' }}file:///notes {{ '{' }}{{ '{' }} 1 + 1 {{ '}' }}{{ '}' }}");
  EXPECT_THAT(folder.decrypt("out/public.csv.age"), HasSubstr(",\"'=1+1\t\"\"so\"\"\nnext\","));
  const std::string table = folder.write("back.tsv", folder.decrypt("out/public.tsv.age"));
  const std::vector<Value> back =
      json_lines(folder.output({"apply", "ingest", table, "--set", "layout=rok-fortress"}));
  ASSERT_EQ(back.size(), 12);
  EXPECT_EQ(back.front()["benign"].text(), cells[0].text("benign"));
}

TEST_F(Export, ScramblesAsBrowseCompDoes) {
  cells = {{{"id", "a"}, {"text", "A mild text that is longer than one hash, 정말."}}};
  release({"recipients=[]", "canary_xor=true", "canary=00000000-0000-4000-8000-000000000000"});
  EXPECT_EQ(json(folder.read("out/public.xor.jsonl"))["text"].text(),
            "mqA4iYxUXS5kE5htt1C37FWCfJeKe8bWQMKvxOpoM7i07jDAiFEOMi1LAO1W03EIWw==");
  EXPECT_EQ(json(folder.output({"decrypt", "--xor", "out/public.xor.jsonl"}))["text"].text(),
            cells[0].text("text"));
}

TEST_F(Export, SendsTheHoldoutToItsOwnFolderAndKey) {
  for (std::size_t at = 0; at < 12; ++at) cells[at].set("split", at < 8 ? "public" : "private");
  const std::string keys = "holdout_recipients=" + new_key({"keygen", "holdout.key"});
  EXPECT_EQ(folder.release(cells, {"holdout=out/inner", keys}).status, 2);
  EXPECT_EQ(folder.release(cells, {"holdout=kept"}).status, 2);
  release({"holdout=kept", keys});
  EXPECT_EQ(json_lines(folder.decrypt()).size(), 8);
  EXPECT_THAT(folder.command({"decrypt", "kept/private.jsonl.age"}).errors, HasSubstr("wrong key"));
  EXPECT_THAT(
      column(json_lines(folder.output({"decrypt", "-i", "holdout.key", "kept/private.jsonl.age"})),
             "task"),
      ElementsAre("t2", "t2", "t2", "t2"));
  EXPECT_EQ(folder.command({"verify", "kept"}).status, 0);
}

TEST_F(Export, AFailureLeavesTheLastReleaseAndLedger) {
  release({"ledger=ledger.jsonl"});
  const std::string before = folder.all_bytes("out") + folder.read("ledger.jsonl");
  cells = invented_cells(4);
  cells.back().set("domain", "Another");
  const ProcessResult failed =
      folder.release(cells, {"ledger=ledger.jsonl", "formats=rok-fortress"});
  EXPECT_THAT(failed.errors, HasSubstr("cannot hold t3"));
  EXPECT_TRUE(folder.all_bytes("out") + folder.read("ledger.jsonl") == before);
  EXPECT_FALSE(path_exists(folder.path(".out.staging")));
}

TEST_F(Export, KeepsOtherFilesAndNeverReplacesACuratorsReadme) {
  folder.write("out/README.md", "mine");
  EXPECT_EQ(folder.release(cells).status, 1);
  std::filesystem::rename(folder.path("out/README.md"), folder.path("out/.gitattributes"));
  release();
  release();
  EXPECT_EQ(folder.read("out/.gitattributes"), "mine");
  EXPECT_EQ(folder.command({"verify", "out"}).status, 0);
  folder.write("out/public.jsonl", folder.decrypt());
  EXPECT_THAT(folder.release(cells).errors, HasSubstr("before you publish: out/public.jsonl\n"));
}

TEST_F(Export, VerifyFindsDamageInAnyFile) {
  release();
  EXPECT_THAT(folder.output({"verify", "out"}),
              HasSubstr("not checked: the release is not signed"));
  folder.edit("out/manifest.json", "\"records\": 12", "\"records\": 13");
  EXPECT_EQ(folder.command({"verify", "out"}).status, 1);

  new_key({"keygen", "--sign", "sign.key"});
  release({"signing_key=sign.key"});
  const std::vector<std::string> files = expand_path(folder.path("out"));
  ASSERT_EQ(files.size(), 5);
  for (const std::string& file : files) {
    const std::string sound = read_file(file);
    for (const std::size_t at : {std::size_t{25}, sound.size() / 2, sound.size() - 1}) {
      std::string changed = sound;
      changed[at] ^= 1;
      write_file(file, changed);
      EXPECT_EQ(folder.command({"verify", "out"}).status, 1) << file << ' ' << at;
    }
    std::filesystem::remove(file);
    EXPECT_THAT(folder.command({"verify", "out"}).errors, HasSubstr("missing")) << file;
    write_file(file, sound);
  }
  EXPECT_THAT(folder.output({"verify", "out"}), HasSubstr("not checked against a key"));
  folder.write("out/public.jsonl", "");
  EXPECT_THAT(folder.command({"verify", "out"}).errors, HasSubstr("does not list it"));
}

TEST_F(Export, SignsSoThatMinisignAgrees) {
  if (!find_program("minisign")) GTEST_SKIP() << "needs minisign";
  const std::string ours = new_key({"keygen", "--sign", "ours.key"});
  const std::string manifest = folder.path("out/manifest.json");
  const std::string theirs = folder.path("theirs.pub");
  ASSERT_EQ(
      run_process({"minisign", "-G", "-W", "-p", theirs, "-s", folder.path("theirs.key")}).status,
      0);

  release({"signing_key=theirs.key"});
  EXPECT_EQ(run_process({"minisign", "-Vm", manifest, "-p", theirs}).status, 0);
  EXPECT_THAT(folder.output({"verify", "out", "--key", theirs}), HasSubstr("signature: checked"));
  EXPECT_THAT(folder.command({"verify", "out", "--key", ours}).errors, HasSubstr("another key"));

  release();
  EXPECT_EQ(folder.command({"verify", "out", "--key", ours}).status, 1);
  ASSERT_EQ(run_process({"minisign", "-Sm", manifest, "-s", folder.path("ours.key")}).status, 0);
  EXPECT_THAT(folder.output({"verify", "out", "--key", ours}), HasSubstr("signature: checked"));
}

}  // namespace
}  // namespace transcreate::testing
