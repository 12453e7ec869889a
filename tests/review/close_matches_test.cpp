#include "review/close_matches.hpp"

#include <fmt/core.h>

#include <array>

#include "support/records.hpp"

namespace transcreate::testing {
namespace {

using review::Action;
using review::Entry;
using review::Item;
using ::testing::DoubleEq;
using ::testing::Pair;

class CloseMatches : public ::testing::Test {
 protected:
  using Found = std::vector<std::pair<std::string, double>>;

  const Entry& add(Item item) {
    const std::string task = std::to_string(queue.entries().size());
    item.id = review::short_hash({task});
    item.place = task;
    if (item.language.empty()) item.language = "ko";
    if (item.source_language.empty()) item.source_language = "en";
    queue.add_answer(std::move(item), task, {}, {}, setup);
    return queue.entries().back();
  }
  void decide(const Entry& entry, Action action, const std::string& text = {}) {
    book.add({.action = action,
              .reviewer = action == Action::edit ? "r2" : "r1",
              .turn = book.all().size(),
              .item = entry.item.id,
              .shown = review::shown_hash(entry.item.id, entry.item.base),
              .before = entry.item.base,
              .text = text});
  }
  const Entry& approved(Item item) {
    const Entry& entry = add(std::move(item));
    decide(entry, Action::approve);
    return entry;
  }

  /// Each match's text and likeness.
  Found found(const Entry& entry) {
    queue.judge_all();
    return found(entry, review::CloseMatches(queue));
  }
  static Found found(const Entry& entry, const review::CloseMatches& memory) {
    const auto may_show = [](const Entry& other) { return other.item.base != "hidden"; };
    Found all;
    for (const review::CloseMatch& match : memory.find(entry, may_show)) {
      all.emplace_back(match.entry->standing.text, match.likeness);
    }
    return all;
  }

  Notices notices;
  review::Setup setup{{}, notices};
  review::DecisionBook book;
  review::Queue queue{book};
};

TEST_F(CloseMatches, GiveTheThreeClosestFirst) {
  approved({.source = "Feed the big dog today", .base = "two edits"});
  approved({.source = "Feed the small cat", .base = "one dropped"});
  approved({.source = "Feed the small grey cat today", .base = "one added"});
  approved({.source = "FEED the small cat, today!", .base = "same words"});
  EXPECT_THAT(found(add({.source = "Feed the small cat today"})),
              ElementsAre(Pair("same words", 1), Pair("one added", DoubleEq(5.0 / 6)),
                          Pair("one dropped", DoubleEq(0.8))));
}

TEST_F(CloseMatches, NeedThreeWordsOfFiveInTheirOrder) {
  approved({.source = "Feed the big dog today", .base = "two edits"});
  approved({.source = "Feed the big dog now", .base = "three edits"});
  approved({.source = "Today cat small the feed", .base = "reversed"});
  EXPECT_THAT(found(add({.source = "Feed the small cat today"})),
              ElementsAre(Pair("two edits", DoubleEq(0.6))));
}

TEST_F(CloseMatches, AreOtherEditableTextsInTheSameLanguagesThatMayBeShown) {
  const std::string source = "Feed the small cat today";
  approved({.language = "es", .source = source, .base = "other target"});
  approved({.source_language = "de", .source = source, .base = "other source"});
  approved({.kind = review::Kind::answer, .source = source, .base = "an answer"});
  approved({.source = source, .base = "hidden"});
  add({.source = source, .base = "undecided"});
  EXPECT_THAT(found(approved({.source = source, .base = "itself"})), IsEmpty());
}

TEST_F(CloseMatches, FollowDecisionsMadeLater) {
  const Entry& other = add({.source = "Feed the small cat now", .base = "other"});
  const Entry& own = add({.source = "Feed the small cat today"});
  queue.judge_all();
  const review::CloseMatches memory(queue);
  const auto found_after = [&](Action action, const std::string& text = {}) {
    decide(other, action, text);
    EXPECT_TRUE(queue.judge_again(book.all().back()));
    return found(own, memory).size();
  };
  EXPECT_THAT(found(own, memory), IsEmpty());
  EXPECT_EQ(found_after(Action::approve), 1);
  EXPECT_EQ(found_after(Action::reject), 0);
  EXPECT_EQ(found_after(Action::approve), 1);
  EXPECT_EQ(found_after(Action::edit, "not yet approved"), 0);
}

TEST_F(CloseMatches, CountEverySlotAsTheSameWord) {
  approved({.source = "Ask {a/an:local_office} in {town.bare}", .base = "mold", .is_mold = true});
  approved({.source = "Ask {agency} in {city}", .base = "plain braces"});
  approved({.source = "Ask in {city}", .base = "one slot", .is_mold = true});
  EXPECT_THAT(found(add({.source = "Ask {agency} in {city}", .is_mold = true})),
              ElementsAre(Pair("mold", 1), Pair("one slot", 0.75)));
}

TEST_F(CloseMatches, ReadABrokenMoldAsPlainText) {
  approved({.source = "Feed the {small cat", .base = "broken", .is_mold = true});
  EXPECT_THAT(found(add({.source = "Feed the small cat"})), ElementsAre(Pair("broken", 1)));
}

TEST_F(CloseMatches, WorkInOtherScripts) {
  const std::vector<std::array<std::string, 4>> languages{
      {"zh", "今天请给小猫喂饭。", "今天请给小狗喂饭。", "明年我们去海边玩。"},
      {"ja", "今日は猫にご飯をあげて。", "今日は犬にご飯をあげて。", "来年は海で泳ぎたいです。"},
      {"th", "วันนี้ช่วยให้อาหารแมวด้วย", "วันนี้ช่วยให้อาหารปลาด้วย", "ปีหน้าเราจะไปเที่ยวทะเล"},
      {"ko", "고양이에게 밥을 줘", "고양이한테 밥도 줘", "내년에 바다로 가자"},
      {"ru", "Покорми кошку сегодня", "ПОКОРМИ КОШКУ завтра", "Поедем на море"}};
  for (const auto& [language, own, close, far] : languages) {
    approved({.language = "en", .source_language = language, .source = close, .base = "close"});
    approved({.language = "en", .source_language = language, .source = far, .base = "far"});
    EXPECT_THAT(found(add({.language = "en", .source_language = language, .source = own})),
                ElementsAre(Pair("close", ::testing::Lt(1))))
        << language;
  }
}

TEST_F(CloseMatches, AreNotCrowdedOutByRepeatsOrByWhatCannotBeOffered) {
  for (int i = 0; i < 500; ++i) {
    approved({.source = "Feed the small cat now", .base = "repeated"});
    approved({.source = fmt::format("Feed the small cat today {}", i), .base = "hidden"});
    add({.source = fmt::format("{} Feed the small cat today", i), .base = "undecided"});
  }
  approved({.source = "Feed the small cat now", .base = "another wording"});
  approved({.source = "Feed the big dog today", .base = "farther"});
  EXPECT_THAT(found(add({.source = "Feed the small cat today"})),
              ElementsAre(Pair("repeated", DoubleEq(0.8)), Pair("another wording", DoubleEq(0.8)),
                          Pair("farther", DoubleEq(0.6))));
}

TEST_F(CloseMatches, FindTheClosestAmongManyThatAreClose) {
  const auto question = [](int step, int biscuit) {
    return fmt::format("Does the answer name step {} for biscuit {}?", step, biscuit);
  };
  for (int i = 10; i < 2000; ++i) approved({.source = question(1, i), .base = std::to_string(i)});
  EXPECT_THAT(found(add({.source = question(2, 1777)})).at(0), Pair("1777", DoubleEq(8.0 / 9)));
}

TEST_F(CloseMatches, CompareLongSourcesWholeAndLeaveOutEndlessAndWordlessOnes) {
  const auto counting = [](int from, int to) {
    std::string text;
    for (int i = from; i < to; ++i) text += fmt::format("{} ", i);
    return text;
  };
  approved({.source = counting(0, 900), .base = "shorter"});
  approved({.source = counting(0, 500) + counting(2000, 2500), .base = "same opening"});
  EXPECT_THAT(found(add({.source = counting(0, 1000)})),
              ElementsAre(Pair("shorter", DoubleEq(0.9))));
  for (const std::string& source : {counting(0, 5000), std::string("?!"), std::string()}) {
    approved({.source = source, .base = "same"});
    EXPECT_THAT(found(add({.source = source})), IsEmpty());
  }
}

using Words = std::vector<review::WordHash>;

std::size_t edits_by_whole_table(const Words& from, const Words& to) {
  std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      table[i][j] = i == 0 || j == 0
                        ? i + j
                        : std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                    table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
    }
  }
  return table.back().back();
}

TEST(WordEdits, AgreeWithTheWholeTableUnderEveryLimit) {
  std::vector<Words> rows{{}};
  for (std::size_t i = 0; rows[i].size() < 6; ++i) {
    for (const review::WordHash word : {1U, 2U}) {
      Words longer = rows[i];
      longer.push_back(word);
      rows.push_back(std::move(longer));
    }
  }
  std::size_t steps = 0;
  for (const Words& from : rows) {
    for (const Words& to : rows) {
      const std::size_t edits = edits_by_whole_table(from, to);
      for (std::size_t most = 0; most <= 7; ++most) {
        ASSERT_EQ(review::word_edits(from, to, most, steps),
                  edits <= most ? std::optional(edits) : std::nullopt);
      }
    }
  }
}

}  // namespace
}  // namespace transcreate::testing
