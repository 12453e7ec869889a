#include "support/grammar_packs.hpp"
#include "support/python.hpp"

namespace transcreate::testing {
namespace {

TEST(LiveStandIns, ComeBackFromANeuralTranslatorThatLosesTokens) {
  const Array command = {live_python("embeddings", {"sentence-transformers"}),
                         source_path("tests/live/t5_engine.py")};
  const Object engine{
      {"kind", "command"}, {"command", command}, {"timeout", 900}, {"concurrency", 1}};
  const GrammarPacks packs;
  const auto in_french = [&](const std::string& slots) {
    const Applied translated =
        apply_stage("translate", {"languages=fr", "providers=" + to_json(engine), "slots=" + slots},
                    to_json(packs.masked("Describe the US flag.")));
    EXPECT_EQ(translated.records.size(), 2U) << translated.errors;
    return translated.records.at(1);
  };
  EXPECT_THAT(to_json(in_french("tokens")["adversarial"]), Not(HasSubstr("{country")));
  const std::vector<std::string> cells =
      column(packs.fill(in_french("stand-ins")).records, "adversarial");
  EXPECT_THAT(cells.at(1), ::testing::AnyOf(HasSubstr("le drapeau mexicain"),
                                            HasSubstr("le drapeau du Mexique")));
}

}  // namespace
}  // namespace transcreate::testing
