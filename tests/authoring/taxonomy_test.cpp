#include "authoring/taxonomy.hpp"

#include "core/file.hpp"
#include "core/strings.hpp"
#include "support/loading.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

std::string code_of(const Taxonomy& taxonomy, std::string_view cell) {
  const Result<std::string> code = taxonomy.read_code(cell);
  return code ? *code : code.reason();
}

TEST(Taxonomy, WithoutATableAnyWellFormedCodeWorks) {
  const auto open = load<Taxonomy>();
  for (const char* cell : {"0798", "798", "798.0", " '0798", "=\"0798\"", "０７９８"}) {
    EXPECT_EQ(code_of(open, cell), "0798");
  }
  EXPECT_EQ(code_of(open, "1001"), "1001");
  EXPECT_EQ(code_of(open, "7"), "07");
  EXPECT_THAT(code_of(open, "070"), HasSubstr("no ICCS code"));
}

TEST(Taxonomy, TheRealTableSettlesEveryDroppedZeroAlsoInItself) {
  SKIP_WITHOUT_SHARED_DATA();
  const auto real = load<Taxonomy>({data_path("iccs/iccs-1.0.tsv")});
  ASSERT_EQ(real.titles().size(), 320U);
  for (const auto& [code, title] : real.titles()) {
    EXPECT_EQ(code_of(real, code.substr(code.starts_with('0') ? 1 : 0)), code);
  }
  EXPECT_THAT(code_of(real, "0798"), HasSubstr("unknown ICCS code '0798'; use one under 07"));
  EXPECT_EQ(load<Taxonomy>({data_path("iccs/iccs-1.0.es.tsv")}).title("0105"), "Eutanasia");

  const Scratch scratch;
  const std::string saved = replace_all(read_file(data_path("iccs/iccs-1.0.tsv")), "\n0", "\n");
  EXPECT_EQ(load<Taxonomy>({scratch.write("saved.tsv", saved)}).titles(), real.titles());
}

TEST(Taxonomy, AProjectAddsCodesDomainsAndTiers) {
  const Scratch scratch;
  const auto own =
      load<Taxonomy>({scratch.write("codes.csv", "Code;Title\n07;Deceit\n01031;Quarrels\n"),
                      scratch.write("own.yaml", R"(codes: {0798: Coupons, 1031: Noise}
domain_of: {07: information leakage, 0798: cbrne}
domains: {CBRNE: {tiers: {WHAT: 3}}}
)")});
  EXPECT_EQ(code_of(own, "798"), "0798");
  EXPECT_THAT(code_of(own, "1031"), HasSubstr("may be 1031 (Noise) or 01031 (Quarrels)"));
  EXPECT_EQ(own.domain_of("07011"), "Information Leakage");
  EXPECT_EQ(own.domain_of("07981"), "CBRNE");
  EXPECT_EQ(own.domain_of("01031"), "");
  EXPECT_EQ((*own.domains().find("CBRNE"))->tier(Dimension::what), 3);
}

TEST(Taxonomy, FaultsNameTheirLine) {
  const Scratch scratch;
  const auto error_in = [&](const char* name, const char* text) {
    return error_of([&] { load<Taxonomy>({scratch.write(name, text)}); });
  };
  EXPECT_THAT(error_in("a.csv", "code,title\n07,a\n07,b\n"),
              HasSubstr(":3: the code 07 is also on line 2"));
  EXPECT_THAT(error_in("a.csv", "code,title\n103,a\n1031,b\n"),
              HasSubstr(":3: the table has lost its leading zeros"));
  EXPECT_THAT(error_in("a.yaml", "\ndomain_of: {07: Nope}"),
              HasSubstr(":2: unknown risk domain 'Nope'"));
}

TEST(Taxonomy, IngestRestoresZerosAndLeavesLabels) {
  const char* input = "text,category\na,701\nb,1031\nc,Privacy\nd,\n";
  const Applied open = apply_stage("ingest", {}, input);
  EXPECT_THAT(column(open.records, "category"), ElementsAre("0701", "1031", "Privacy", ""));
  EXPECT_THAT(open.errors,
              HasSubstr(":3: other categories had lost a zero, so 1031 may mean 01031"));
  EXPECT_EQ(open.records.at(0), apply_stage("ingest", {}, "text,category\na,0701\n").records.at(0));
  EXPECT_EQ(apply_stage("ingest", {"restore_zeros=false"}, input).records.at(0)["category"], "701");

  const Scratch scratch;
  const Applied closed = apply_stage(
      "ingest", {"taxonomy=" + scratch.write("t.csv", "code,title\n0701,a\n01031,b\n")}, input);
  EXPECT_THAT(column(closed.records, "category"), ElementsAre("0701", "01031", ""));
  EXPECT_THAT(causes(closed.rejects), ElementsAre(Cause::unknown_category));
  EXPECT_THAT(column(closed.rejects, "reason"),
              ElementsAre(HasSubstr("'Privacy' is no ICCS code")));
}

}  // namespace
}  // namespace transcreate::testing
