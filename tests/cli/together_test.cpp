#include "core/strings.hpp"
#include "crypto/age_keys.hpp"
#include "crypto/encoding.hpp"
#include "support/git.hpp"
#include "support/release.hpp"

namespace transcreate::testing {
namespace {

TEST(Init, GitTakesTheProjectAndLeavesPlainTextAndSecrets) {
  const Project project;
  project.init();
  const Arguments ignored{"ko.xlsx",
                          "ko.ana.xlsx",
                          ".ko.1.xlsx",
                          "es.csv",
                          "zh-TW.xlsx",
                          "a/b.xlf",
                          "ko.xlf.sdlxliff",
                          "a/b.mqxliff",
                          "b.mqxlz",
                          "b.mxliff",
                          "approved.tmx",
                          "tasks.xlsx",
                          "names.csv",
                          "exchange/any.csv",
                          "keys/release.key",
                          "keys/signing.key",
                          "keys/passphrase",
                          "minisign.key",
                          "release/manifest.json",
                          "holdout/manifest.json",
                          "releases/.v2.staging/README.md",
                          "public.jsonl",
                          "releases/v1/public.csv",
                          "releases/v1/public.ko-KR.tsv",
                          "releases/v1/public.parquet",
                          "releases/v1/public.lm-eval.jsonl",
                          "holdouts/v1/private.jsonl"};
  const Arguments kept{"cases.xlsx",
                       "crosswalk.csv",
                       "cases/us.csv",
                       "cases/public.csv",
                       "memory/approved.tmx",
                       "cultures/kr.yaml",
                       "keys/release.pub",
                       "ledger.jsonl",
                       "decisions/.gitkeep",
                       "releases/v1/public.csv.age",
                       "releases/v1/public.xor.jsonl",
                       "releases/v1/manifest.json",
                       "holdouts/v1/manifest.json"};
  for (const Arguments& paths : {ignored, kept}) {
    for (const std::string& path : paths) project.write(path, "a\n");
  }
  git(project, {"init"});
  commit_all(project);
  const Scratch clone;
  git(clone, {"clone", project.path(), "."});
  for (const std::string& path : ignored) EXPECT_FALSE(path_exists(clone.path(path))) << path;
  for (const std::string& path : kept) EXPECT_TRUE(path_exists(clone.path(path))) << path;
  EXPECT_EQ(clone.read("cases/us.csv"), "a\r\n");
  EXPECT_EQ(clone.read("releases/v1/manifest.json"), "a\n");
  EXPECT_EQ(clone.read("holdouts/v1/manifest.json"), "a\n");
}

TEST(Rekey, WritesTheSameReleaseForNewKeysOnly) {
  const ReleaseFolder folder;
  const std::string signer(trim(folder.output({"keygen", "--sign", "sign.key"})));
  const std::string recipient(trim(folder.output({"keygen", "new.key"})));
  const Arguments settings{"version=v1", "formats=[csv, lm-eval]", "signing_key=sign.key"};
  ASSERT_EQ(folder.release(invented_cells(3), settings).status, 0);
  const std::string before = folder.all_bytes("out");
  const auto rekey = [&](const std::string& to, Arguments more) {
    more.insert(more.begin(), {"rekey", "out", "-r", recipient, "--to", to});
    return folder.command(more);
  };
  EXPECT_THAT(rekey("new", {}).errors, HasSubstr("give --signing-key"));
  EXPECT_THAT(rekey("new", {"--unsigned", "-i", "new.key"}).errors, HasSubstr("wrong key"));
  EXPECT_EQ(rekey("out", {"--unsigned"}).status, 2);
  EXPECT_EQ(rekey("out/new", {"--unsigned"}).status, 2);
  EXPECT_FALSE(path_exists(folder.path("new")));

  ASSERT_EQ(rekey("new", {"--signing-key", "sign.key"}).status, 0);
  EXPECT_EQ(folder.all_bytes("out"), before);
  EXPECT_THAT(folder.output({"verify", "new", "--key", signer}), HasSubstr("intact"));
  const Value manifest = folder.manifest("new");
  for (const std::string name :
       {"public.jsonl.age", "public.csv.age", "public.lm-eval.jsonl.age"}) {
    EXPECT_EQ(folder.output({"decrypt", "-i", "new.key", "new/" + name}),
              folder.decrypt("out/" + name));
    EXPECT_EQ(folder.command({"decrypt", "new/" + name}).status, 1);
    EXPECT_THAT(folder.read("new/croissant.json"),
                HasSubstr(manifest["files"][name]["sha256"].text()));
  }
  const Value old = folder.manifest();
  for (const auto& [name, value] : *old.if_object()) {
    EXPECT_EQ(manifest[name] == value, name != "files" && name != "checksum") << name;
  }
  folder.write("out/README.md", "changed");
  EXPECT_THAT(rekey("other", {"--unsigned"}).errors, HasSubstr("not a whole release"));
}

TEST(AgeKeys, OtherKindsAreNamedAndATypoIsStillATypo) {
  const std::string bytes(33, 'k');
  for (const auto& [key, kind] : {std::pair<std::string, std::string>("ssh-rsa AAAA a@b", "SSH"),
                                  {"ssh-ed25519 AAAA", "SSH"},
                                  {to_bech32("age1yubikey", bytes), "plugin"},
                                  {to_bech32("age1pq", bytes), "post-quantum"},
                                  {"age1qq1" + std::string(55, 'q'), "typo"}}) {
    EXPECT_THAT(AgeRecipient::parse(key).reason(), HasSubstr(kind));
  }
  for (const char* key : {"-----BEGIN OPENSSH PRIVATE KEY-----", "AGE-PLUGIN-YUBIKEY-1QQ",
                          "AGE-SECRET-KEY-PQ-1QQ", "age-encryption.org/v1"}) {
    EXPECT_THAT(AgeIdentity::parse(key).reason(), HasSubstr("does not support"));
  }
}

}  // namespace
}  // namespace transcreate::testing
