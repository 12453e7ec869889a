#include "sampling/near_duplicates.hpp"

#include "core/file.hpp"
#include "core/strings.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

std::optional<NearDuplicateIndex::Match> compare(std::string_view a, std::string_view b,
                                                 double threshold) {
  NearDuplicateIndex index(threshold, 1);
  index.add(TextSketch(a));
  return index.nearest(TextSketch(b));
}

TEST(NearDuplicates, CaseSpacingAndPunctuationDoNotCount) {
  const NearDuplicateIndex::Match none;
  EXPECT_TRUE(compare("The  refund, was late.", "the refund was LATE", 1).value_or(none).is_exact);
  EXPECT_TRUE(compare("환급을 거부한 사례", "환급을거부한 사례.", 1).value_or(none).is_exact);
  EXPECT_FALSE(compare("the refund was late", "the refund was later", 1));
  EXPECT_FALSE(compare("...", "", 0.5));
}

TEST(NearDuplicates, LikenessIsTheExactJaccardIndex) {
  // Each has 20 n-grams, of which only the last differs.
  const auto match = compare("abcdefghijklmnopqrst", "abcdefghijklmnopqrsu", 0.8);
  EXPECT_DOUBLE_EQ(match.value_or(NearDuplicateIndex::Match{}).likeness, 19.0 / 21);
  EXPECT_FALSE(compare("abcdefghijklmnopqrst", "abcdefghijklmnopqrsu", 0.91));
}

TEST(NearDuplicates, FindsEditedCopiesOfRealSentencesInEachScript) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string language : {"en", "ko", "ja", "th"}) {
    const std::string all = read_file(data_path("translation/ntrex/" + language + ".txt"));
    std::vector<std::string_view> lines = split_lines(all);
    std::erase_if(lines, [](std::string_view line) { return line.size() < 150; });
    NearDuplicateIndex index(0.8, lines.size());
    for (const std::string_view line : lines) index.add(TextSketch(line));
    std::size_t found = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      for (const auto& match : index.matches(TextSketch("Re: " + std::string(lines[at])))) {
        if (match.number == at) ++found;
      }
    }
    EXPECT_GE(found * 100, lines.size() * 99) << language;
  }
}

}  // namespace
}  // namespace transcreate::testing
