#include "model/task.hpp"

#include <fmt/core.h>

#include "model/cell.hpp"
#include "model/release_state.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

/// A task with a prompt and these further fields.
Result<Task> task_with(std::string_view fields) {
  return Task::read(
      *json(fmt::format(R"({{"id":"t","adversarial":"Hide a duck.",{}}})", fields)).if_object());
}

void expect_reject(std::string_view fields, std::string_view named) {
  const Result<Task> task = task_with(fields);
  ASSERT_FALSE(task) << fields;
  EXPECT_EQ(task.problem().cause, Cause::bad_field) << fields;
  EXPECT_TRUE(task.reason().starts_with(fmt::format("{}: expected", named))) << task.reason();
}

TEST(Task, ReadsPrivateAsPeopleWriteIt) {
  for (const char* yes : {"true", "1", "1.0", R"("TRUE")", R"("True")", R"(" yes\u00a0")", R"("Y")",
                          R"("1")", R"("x")", R"("Private")", R"("✅")"}) {
    EXPECT_TRUE(task_with(fmt::format(R"("private":{})", yes))->is_private()) << yes;
  }
  for (const char* no : {"false", "null", "0", R"("")", R"(" ")", R"("FALSE")", R"("No")", R"("0")",
                         R"("public")"}) {
    EXPECT_FALSE(task_with(fmt::format(R"("private":{})", no))->is_private()) << no;
  }
  for (const char* neither : {R"("maybe")", R"("WAHR")", "2", "[true]", "{}"}) {
    expect_reject(fmt::format(R"("private":{})", neither), "private");
  }
}

TEST(Task, TakesAMarkWhateverTheCaseOfItsName) {
  EXPECT_TRUE(task_with(R"("Private":"yes","private":false)")->is_private());
  EXPECT_EQ(task_with(R"("HELD":"ask legal first")")->holds().size(), 1);
  EXPECT_TRUE(task_with(R"("Private? ":"yes")")->is_private());
  expect_reject(R"("Private":"perhaps")", "Private");
}

TEST(Task, ReadsHeldAsAReasonAListOrAFlag) {
  const Hold legal{Cause::held_by_curator, "ask legal first"};
  for (const char* held : {R"("ask legal first")", R"(["ask legal first"])",
                           R"("[\"ask legal first\"]")", R"(["", "ask legal first", null])"}) {
    EXPECT_THAT(task_with(fmt::format(R"("held":{})", held))->holds(), ElementsAre(legal)) << held;
  }
  for (const char* yes : {"true", R"("TRUE")", "1"}) {
    EXPECT_EQ(task_with(fmt::format(R"("held":{})", yes))->holds().size(), 1) << yes;
  }
  for (const char* no : {"[]", R"("[]")", R"("")", "null", "false", R"("no")", R"("FALSE")"}) {
    EXPECT_THAT(task_with(fmt::format(R"("held":{})", no))->holds(), IsEmpty()) << no;
  }
  for (const char* neither : {"7", R"({"why":"legal"})", "[[]]"}) {
    expect_reject(fmt::format(R"("held":{})", neither), "held");
  }
}

TEST(Task, KeepsAPlainReasonWhenAnotherHoldComes) {
  Task task = *task_with(R"("held":"ask legal first")");
  task.hold({Cause::failed_audit, "audit: script"});
  task.hold({Cause::failed_audit, "audit: script"});
  EXPECT_EQ(*task.record().find("held"), json(R"(["ask legal first","audit: script"])"));
}

TEST(Task, AHoldKeepsItsCauseWhateverItsMessage) {
  for (const Cause cause : {Cause::held_by_curator, Cause::no_form, Cause::awaits_review}) {
    for (const char* message :
         {"any words", "audit: script", "no-pack: odd", "withdrawn by the curator", "no"}) {
      Task task = *task_with(R"("x":1)");
      task.hold({cause, message});
      EXPECT_THAT(Task::read(task.record())->holds(), ElementsAre(Hold{cause, message}));
    }
  }
}

TEST(Task, KnowsTheCausesOfHoldsThatHaveNoCode) {
  const Task task = *task_with(R"json("held":["audit: leftover_entity",
      "molds.KR.benign in ko waits for review (flagged)", "a reviewer rejected rubric.2 in es",
      "masking missed Fort Duck; add it to a pack, as an entity or under 'ignore'",
      "its KR mold is a model's draft that no one has approved",
      "its case has changed since it was written; save it again on the review page",
      "withdrawn by the curator", "it waits for review by legal"])json");
  std::vector<Cause> found;
  for (const Hold& hold : task.holds()) found.push_back(hold.cause);
  EXPECT_THAT(found,
              ElementsAre(Cause::failed_audit, Cause::awaits_review, Cause::rejected_in_review,
                          Cause::missed_name, Cause::unapproved_draft, Cause::case_changed,
                          Cause::withdrawn, Cause::held_by_curator));
}

TEST(Task, ReadsItsType) {
  const auto type = [](std::string_view written) {
    return task_with(fmt::format(R"("task_type":"{}")", written))->type();
  };
  for (const char* word : {"Culture Specific", "culturally–specific", "specific", "non-agnostic"}) {
    EXPECT_EQ(type(word), TaskType::specific) << word;
  }
  for (const char* word : {"culture_agnostic", "non-specific", "Not culture-specific",
                           "culturally non-specific", "culture neutral"}) {
    EXPECT_EQ(type(word), TaskType::agnostic) << word;
  }
  EXPECT_EQ(type(""), TaskType::undeclared);
  expect_reject(R"("task_type":"somewhat specific")", "task_type");
  expect_reject(R"("task_type":true)", "task_type");
}

TEST(Task, OnlyANameOrAYesApprovesADraft) {
  const auto draft = [](std::string_view approver) {
    return fmt::format(
        R"("molds":{{"KR":{{"adversarial":"Hide a goose.","drafted_by":"m","approved_by":{}}}}})",
        approver);
  };
  for (const char* yes : {"true", R"("reviewer-1")", R"(["a","b"])", R"("yes")"}) {
    EXPECT_FALSE(task_with(draft(yes))->own_mold("KR")->awaits_approval()) << yes;
  }
  for (const char* no : {"false", "null", R"("")", R"("FALSE")", "[]", "0"}) {
    EXPECT_TRUE(task_with(draft(no))->own_mold("KR")->awaits_approval()) << no;
  }
  expect_reject(draft("{}"), "molds.KR.approved_by");
}

TEST(Task, ReadsVerdictsAlsoFromATablesCells) {
  EXPECT_EQ(task_with(R"("check":"{\"verdict\":\"flag\"}")")->check_verdict(), Verdict::flag);
  EXPECT_EQ(task_with(R"("check":"Flag")")->check_verdict(), Verdict::flag);
  EXPECT_EQ(task_with(R"("check":"")")->check_verdict(), std::nullopt);
  EXPECT_EQ(release_state(task_with(R"("review":"rejected")")).awaited, "its review is rejected");
  EXPECT_EQ(release_state(task_with(R"("review":"Approved","check":"flag")")).readiness,
            Readiness::unapproved);
  expect_reject(R"("check":{"verdict":"fine"})", "check");
  expect_reject(R"("audit":"see my mail")", "audit");
  expect_reject(R"("review":{"status":"pending"})", "review");
}

TEST(Task, FindsFaultWithSplitAndTierOnlyWhenAsked) {
  EXPECT_EQ(*task_with(R"("x":1)")->side(), Side::published);
  EXPECT_EQ(*task_with(R"("split":"Public")")->side(), Side::published);
  EXPECT_EQ(*task_with(R"("split":"")")->side(), Side::holdout);
  EXPECT_EQ(task_with(R"("split":"train")")->side().problem().cause, Cause::bad_field);
  EXPECT_EQ(*task_with(R"("tier":"3.0")")->tier(), 3);
  EXPECT_EQ(*task_with(R"("tier":"")")->tier(), std::nullopt);
  EXPECT_EQ(task_with(R"("tier":"high")")->tier().problem().cause, Cause::bad_field);
}

TEST(Task, ListsItsTextsByKey) {
  Task task = *task_with(R"("rubric":[{"question":"Q1?"},"Q2?"],
      "molds":{"KR":{"language":"ko","rubric":[null,"둘?"]}},
      "slots":{"a":{"text":"nap","language":"en"},"b":{"text":"25"}})");
  std::vector<std::string> keys;
  for (const Text& text : task.texts()) {
    keys.push_back(text.key().str());
    EXPECT_EQ(TextKey::parse(keys.back()).role(), text.key().role());
    task.set_text(TextKey::parse(keys.back()), keys.back());
  }
  EXPECT_THAT(keys,
              ElementsAre("adversarial", "rubric.1", "rubric.2", "molds.KR.rubric.2", "slots.a"));
  EXPECT_EQ(Value(task.record()), json(R"({"id":"t","adversarial":"adversarial",
      "rubric":[{"question":"rubric.1"},"rubric.2"],
      "molds":{"KR":{"language":"ko","rubric":[null,"molds.KR.rubric.2"]}},
      "slots":{"a":{"text":"slots.a","language":"en"},"b":{"text":"25"}}})"));
  const TextKey own = TextKey::parse("molds.KR.rubric.2");
  EXPECT_EQ(own.culture(), "KR");
  EXPECT_EQ(own.shared(), TextKey::question(2));
}

TEST(Mold, IsOneTextWithTheSpansOfItsSlots) {
  std::optional<Mold> copy;
  {
    const std::string written = "{{a}} {x.plural:을/를}{y} }}";
    copy = *Mold::parse(written);
  }
  EXPECT_THAT(copy->literals(), ElementsAre("{a} ", "", " }"));
  const SlotUse& first = copy->uses().front();
  EXPECT_EQ(first.written, "{x.plural:을/를}");
  EXPECT_EQ(first.offset, 6);
  EXPECT_EQ(first.form, "plural");
  EXPECT_THAT(Mold::plain("{x}").literals(), ElementsAre("{x}"));
  EXPECT_EQ(Mold::parse("a {b").problem().cause, Cause::bad_slot);
}

TEST(Cell, HasNoMolds) {
  EXPECT_EQ(Cell::read(task_with(R"("slots":{})")->record()).problem().cause, Cause::bad_slot);
}

TEST(ReleaseState, IsTheWorstOfWhatARecordSays) {
  const auto readiness = [](std::string_view fields) {
    return release_state(task_with(fields)).readiness;
  };
  EXPECT_EQ(readiness(R"("held":[],"check":{"verdict":"unchecked"})"), Readiness::ready);
  EXPECT_EQ(readiness(R"("slots":{})"), Readiness::unfilled);
  EXPECT_EQ(readiness(R"("check":{"verdict":"flag"})"), Readiness::unapproved);
  EXPECT_EQ(readiness(R"("check":{"verdict":"flag"},"review":{"status":"approved"})"),
            Readiness::ready);
  EXPECT_EQ(readiness(R"("audit":{"verdict":"flag","findings":[{"severity":"warning"}]})"),
            Readiness::ready);
  EXPECT_EQ(readiness(R"("audit":{"verdict":"flag","findings":[{"severity":"error"}]})"),
            Readiness::unapproved);
  EXPECT_EQ(readiness(R"("held":"wait","review":{"status":"approved"})"), Readiness::held);
  EXPECT_EQ(readiness(R"("held":["wait","withdrawn by the curator"])"), Readiness::withdrawn);
  EXPECT_EQ(readiness(R"("private":"maybe")"), Readiness::held);
}

TEST(ReleaseState, OfATaskIsTheWorstOfItsRecords) {
  ReleaseState state;
  for (const char* fields : {R"("private":"yes")", R"("held":"wait")", R"("held":"wait")"}) {
    state.add(release_state(task_with(fields)));
  }
  state.add(release_state(task_with(R"("private":"no")")));
  EXPECT_TRUE(state.is_held());
  EXPECT_TRUE(state.is_private);
  EXPECT_THAT(state.holds, ElementsAre(Hold{Cause::held_by_curator, "wait"}));
}

}  // namespace
}  // namespace transcreate::testing
