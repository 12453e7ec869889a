#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "sampling/groups.hpp"
#include "support/program.hpp"
#include "support/release.hpp"
#include "text/terms.hpp"
#include "text/tfidf.hpp"
#include "text/word_breaks.hpp"

namespace transcreate::testing {
namespace {

std::vector<std::string> terms_of(std::string_view text) {
  std::vector<std::string> terms;
  for_each_term(text, [&](std::string_view term) { terms.emplace_back(term); });
  return terms;
}

/// Groups of 60, 30 and 10 records, each about its own topic.
std::string three_topics() {
  std::string lines;
  for (int i = 0; i < 100; ++i) {
    const char* topic = i < 60 ? "apple pear orchard" : "train ticket station";
    if (i >= 90) topic = "violin concert hall";
    lines +=
        fmt::format(R"({{"id":"r{0}","text":"{1} number{0}","kind":"{2}"}})", i, topic, *topic) +
        '\n';
  }
  return lines;
}

std::map<std::string, int> kinds_picked(const Arguments& settings) {
  std::map<std::string, int> counts;
  for (const std::string& kind :
       column(apply_stage("sample", settings, three_topics()).records, "kind")) {
    ++counts[kind];
  }
  return counts;
}

using Counts = std::map<std::string, int>;

TEST(Terms, AreWordsOrCharacterPairsByScript) {
  EXPECT_THAT(terms_of("I can’t pay 1,000.50 to Müller’s café."),
              ElementsAre("can't", "pay", "1,000.50", "to", "müller's", "café"));
  EXPECT_THAT(terms_of("국세청은 FBI와 東京"),
              ElementsAre("국세", "세청", "청은", "fbi", "와", "東京"));
}

TEST(Terms, TheAsciiShortcutAgreesWithIcu) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string news = ascii_lower(read_file(data_path("translation/ntrex/en.txt")));
  for (const std::string_view line : split_lines(news)) {
    if (!is_all_ascii(line) || line.find_first_of("@:_") != std::string_view::npos) continue;
    std::vector<std::string> words;
    for (const Span& word : icu_words(line)) {
      if (word.size() > 1) words.emplace_back(word.in(line));
    }
    EXPECT_EQ(terms_of(line), words);
  }
}

TEST(Tfidf, GivesScikitLearnsCosines) {
  const std::vector<TermCounts> texts{count_terms("red red apple"), count_terms("red pear"),
                                      count_terms("blue")};
  std::vector<Cosine> fixed;
  TfidfIndex(texts, 3).similarities(0, fixed);
  std::vector<float> cosines;
  cosines.reserve(fixed.size());
  for (const Cosine cosine : fixed) cosines.push_back(static_cast<float>(cosine) / full_cosine);
  // With r = 1 + ln(4/3), u = 1 + ln 2: the texts are (u r, u) and (r, u), and share the first
  // term.
  EXPECT_THAT(cosines, ::testing::Pointwise(::testing::FloatNear(1e-4F), {1.0F, 0.478108F, 0.0F}));

  const TfidfIndex index(texts, 3);
  std::vector<Cosine> batched;
  TextBatch(index, std::array<std::size_t, 2>{2, 0})
      .compare_from(0, [&](std::size_t, auto stretch) {
        for (const TextBatch::Lanes& lanes : stretch) batched.push_back(lanes[1]);
      });
  EXPECT_EQ(batched, fixed);
}

TEST(Quotas, KeepToSizesAndFloors) {
  const auto share_out = [](std::size_t count, QuotaRule rule, std::size_t floor) {
    std::vector<SampleGroup> groups;
    for (const std::size_t size : {90U, 8U, 2U}) groups.push_back({.by_claim = {0, 0, size, 0}});
    set_quotas(groups, {count, rule, floor}, {});
    return std::vector{groups[0].quota, groups[1].quota, groups[2].quota};
  };
  EXPECT_THAT(share_out(10, QuotaRule::proportional, 0), ElementsAre(9, 1, 0));
  EXPECT_THAT(share_out(10, QuotaRule::proportional, 2), ElementsAre(6, 2, 2));
  EXPECT_THAT(share_out(15, QuotaRule::equal, 0), ElementsAre(7, 6, 2));
}

TEST(Sample, ManyPicksReachEveryGroupOfCopiesWhateverItsSize) {
  constexpr std::size_t groups = 240;
  std::vector<Record> records;
  for (std::size_t group = 0; group < groups; ++group) {
    for (std::size_t copy = 0; copy < (group < 4 ? 900U : 3U); ++copy) {
      records.push_back({{"id", records.size()}, {"kind", group}, {"text", invented_text(group)}});
    }
  }
  const std::vector<std::string> kinds =
      column(apply_stage("sample", {"count=240"}, to_lines(records)).records, "kind");
  EXPECT_EQ(std::set(kinds.begin(), kinds.end()).size(), groups);
}

TEST(Sample, CoversEveryTopic) {
  const Applied picked = apply_stage("sample", {"count=3"}, three_topics());
  EXPECT_THAT(column(picked.records, "kind"), ::testing::UnorderedElementsAre("a", "t", "v"));
  EXPECT_THAT(picked.errors, HasSubstr("for a random sample"));
  EXPECT_EQ(kinds_picked({"count=3", "method=farthest-first"}),
            (Counts{{"a", 1}, {"t", 1}, {"v", 1}}));
}

TEST(Sample, KeepsToQuotasWithEveryMethodAndPool) {
  for (const char* how :
       {"method=facility-location", "method=farthest-first", "method=random", "pool=5"}) {
    EXPECT_EQ(kinds_picked({"count=10", "by=kind", how}), (Counts{{"a", 6}, {"t", 3}, {"v", 1}}))
        << how;
    EXPECT_EQ(kinds_picked({"count=36", "by=kind", "quota=equal", how}),
              (Counts{{"a", 13}, {"t", 13}, {"v", 10}}))
        << how;
    EXPECT_EQ(kinds_picked({"count=10", "by=kind", "floor=3", how}),
              (Counts{{"a", 4}, {"t", 3}, {"v", 3}}))
        << how;
  }
}

TEST(Sample, DependsOnTheSeedAndNotOnInputOrder) {
  const std::string lines = three_topics();
  std::vector<std::string_view> reversed = split_lines(lines);
  std::ranges::reverse(reversed);
  for (const char* method : {"method=facility-location", "method=random"}) {
    const auto picks = apply_stage("sample", {"count=9", "seed=1", method}, lines).records;
    EXPECT_EQ(apply_stage("sample", {"count=9", "seed=1", method}, join(reversed, "\n")).records,
              picks);
    EXPECT_NE(apply_stage("sample", {"count=9", "seed=2", method}, lines).records, picks);
  }
}

TEST(Sample, ANewGroupLeavesThePicksOfTheOthers) {
  std::string more = three_topics();
  for (int i = 0; i < 20; ++i) {
    more += fmt::format(R"({{"id":"n{0}","text":"apple ticket number{0}","kind":"n"}})", i) + '\n';
  }
  const auto before =
      column(apply_stage("sample", {"count=20", "by=kind"}, three_topics()).records, "id");
  EXPECT_THAT(column(apply_stage("sample", {"count=24", "by=kind"}, more).records, "id"),
              ::testing::IsSupersetOf(before));
}

TEST(Sample, ExplainsWhatItCannotDo) {
  const Applied all = apply_stage("sample", {"count=500"}, three_topics() + "{\"id\":\"mute\"}\n");
  EXPECT_EQ(all.records.size(), 100);
  EXPECT_EQ(all.rejects.size(), 1);
  EXPECT_THAT(all.errors, HasSubstr("only 100 records"));
  EXPECT_THAT(apply_stage("sample", {"count=5", "by=knd"}, three_topics()).errors,
              HasSubstr("no record has the field 'knd'"));
  EXPECT_THAT(apply_stage("sample", {"count=5", "by=kind", "floor=2"}, three_topics()).errors,
              HasSubstr("needs a count of 6"));
  EXPECT_EQ(apply_stage("sample", {"count=5"}, "").status, 0);
}

TEST(Sample, ReachesMostClassesOfBanking77) {
  SKIP_WITHOUT_SHARED_DATA();
  const Project project;
  project.write("workflow.yaml", fmt::format(R"(stages:
  all: {{uses: ingest, with: {{path: "{}"}}}}
  picked: {{uses: sample, needs: all, with: {{count: 77}}}}
)",
                                             data_path("sampling/banking77.csv")));
  EXPECT_GE(project.run()["picked"]["figures"]["closeness"].to_double(), 0.40);
  const std::vector<std::string> classes = column(project.show("picked"), "category");
  EXPECT_GE(std::set(classes.begin(), classes.end()).size(), 55);
}

}  // namespace
}  // namespace transcreate::testing
