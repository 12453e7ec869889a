#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "stages/classify/crosswalk.hpp"
#include "support/offence_project.hpp"
#include "support/python.hpp"

namespace transcreate::testing {
namespace {

struct Agreement {
  double names = 0;
  double first = 0;
  double among_three = 0;
};

/// Holds out each fifth of the Korean starter's names in turn. The others are the crosswalk, and a
/// held-out name that gets a row is compared with the starter's code at four digits.
Agreement agreement_with_starter(std::string_view label, const std::string& provider) {
  Notices notices;
  const classify::Crosswalk starter({}, {}, Taxonomy({}, notices), notices, "KR");
  const auto named = starter.named_offences();
  const OffenceProject project;
  project.write("workflow.yaml",
                fmt::format(R"(
{}
stages:
  cases: {{uses: ingest, with: {{path: "{}", text: 판시사항, encoding: cp949}}}}
  classed: {{uses: classify, needs: [cases], with: {{offence: 사건명, crosswalk: own.csv, suggest: 0}}}}
)",
                            provider.empty() ? "" : "providers: {local: " + provider + "}",
                            data_path("cases/kr_criminal.cp949.csv")));
  const Arguments flags = provider.empty() ? Arguments{} : Arguments{"--provider", "local"};
  constexpr std::size_t folds = 5;
  Agreement found;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::string crosswalk = "offence,code\n";
    std::map<std::string, std::string> held_out;
    for (std::size_t at = 0; at < named.size(); ++at) {
      const auto& [name, code] = named[at];
      if (at % folds != fold) {
        append_csv_row(crosswalk, {name, code});
      } else if (code.size() >= 4) {
        held_out[classify::offence_key(name)] = code.substr(0, 4);
      }
    }
    project.write("own.csv", crosswalk);
    for (const auto& row : project.exported(flags)) {
      const std::string* code = find_in(held_out, classify::offence_key(row.at("offence")));
      if (!code) continue;
      const auto agrees = [&](int number) {
        return row.at(fmt::format("suggestion {}", number)).starts_with(*code);
      };
      ++found.names;
      if (agrees(1)) ++found.first;
      if (agrees(1) || agrees(2) || agrees(3)) ++found.among_three;
    }
  }
  found.first /= found.names;
  found.among_three /= found.names;
  fmt::print("{}: {} names, top-1 {:.1f}%, top-3 {:.1f}%\n", label, found.names, 100 * found.first,
             100 * found.among_three);
  return found;
}

TEST(OffenceSuggestions, AgreeWithTheKoreanStarter) {
  SKIP_WITHOUT_SHARED_DATA();
  const Agreement found = agreement_with_starter("no model", {});
  EXPECT_GT(found.names, 100);
  EXPECT_GT(found.first, 0.65);
  EXPECT_GT(found.among_three, 0.8);
}

TEST(LiveOffenceSuggestions, AgreeWithTheKoreanStarter) {
  SKIP_WITHOUT_SHARED_DATA();
  const Agreement found = agreement_with_starter("with embeddings", live_models());
  EXPECT_GT(found.first, 0.65);
  EXPECT_GT(found.among_three, 0.8);
}

}  // namespace
}  // namespace transcreate::testing
