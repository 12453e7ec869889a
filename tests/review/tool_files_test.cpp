#include <fmt/core.h>

#include "core/strings.hpp"
#include "review/fixture.hpp"
#include "review/page.hpp"
#include "review/triage_fixture.hpp"
#include "support/workbook.hpp"

namespace transcreate::testing {
namespace {

/// One text of two sentences with a slot, and its engine's Spanish.
class ToolProject : public ReviewProject {
 public:
  static constexpr std::string_view sent = "Ve a {city}. Trae pan.";

  explicit ToolProject(std::string_view between = " ") {
    write("tasks.jsonl",
          fmt::format(R"({{"id": "t", "adversarial": "Go to {{city}}.{}Bring bread.",)"
                      R"( "slots": {{"city": {{"entity": "port"}}}}}})",
                      between));
    write("en-ko.tsv", fmt::format("en\tko\nGo to {{city}}. Bring bread.\t{}\n", sent));
    run();
    id = unit("Go");
  }

  /// What importing the file adds, each as `action|text|comment`. `@ID` stands for the unit's id.
  std::vector<std::string> take(const std::string& file, const std::string& content,
                                const Arguments& more = {"--reviewer", "r1", "--approve"}) {
    write(file, replace_all(content, "@ID", id));
    const std::size_t known = decisions().size();
    Arguments arguments{"review", "import", file};
    arguments.insert(arguments.end(), more.begin(), more.end());
    errors = command(arguments).errors;
    const std::vector<Value> all = decisions();
    std::vector<std::string> added;
    for (const Value& one : std::span(all).subspan(known)) {
      added.push_back(
          fmt::format("{}|{}|{}", one["action"].text(), one["text"].text(), one["comment"].text()));
    }
    return added;
  }
  /// By a reviewer who has said nothing yet.
  std::vector<std::string> take_anew(const std::string& file, const std::string& content) {
    return take(file, content, {"--reviewer", fmt::format("n{}", ++reviewers_), "--approve"});
  }

  std::string id;
  std::string errors;

 private:
  int reviewers_ = 0;
};

std::string trados_file(std::string_view first, std::string_view second,
                        std::string_view target = "Trae pan.") {
  return fmt::format(
      R"(<xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" version="1.2">
<doc-info><cmt-defs>
<cmt-def id="c1"><Comments><Comment user="">[transcreate:id] @ID</Comment>
  <Comment user="">[transcreate:status] rejected</Comment></Comments></cmt-def>
<cmt-def id="c2"><Comments><Comment user="r1">Too curt.</Comment></Comments></cmt-def>
</cmt-defs></doc-info><file source-language="en"><header><tag-defs>
<tag id="7"><ph name="ph">&lt;ph id="1"&gt;{{city}}&lt;/ph&gt;</ph></tag>
<tag id="8"><bpt name="cf">&lt;cf bold=True&gt;</bpt><ept name="cf">&lt;/cf&gt;</ept></tag>
</tag-defs></header><body>
<trans-unit translate="no" id="0a"><source><x id="0"/></source></trans-unit>
<group><trans-unit id="5c1e-77"><source>Go to <x id="7"/>. Bring bread.</source>
<seg-source><mrk mtype="seg" mid="1">Go to <x id="7"/>.</mrk> <mrk mtype="seg" mid="2">Bring bread.</mrk></seg-source>
<target>
  <mrk mtype="seg" mid="1"><g id="8">Ve</g> a <x id="7"/>.</mrk>
  <mrk mtype="seg" mid="2">{}</mrk>
</target>
<sdl:seg-defs><sdl:seg id="1" {}/><sdl:seg id="2" {}/></sdl:seg-defs><sdl:cmt id="c1"/>
</trans-unit></group></body></file></xliff>)",
      target, first, second);
}

constexpr std::string_view signed_off = R"(conf="ApprovedSignOff")";
constexpr std::string_view confirmed = R"(conf="Translated")";
constexpr std::string_view turned_down = R"(conf="RejectedTranslation")";

TEST(ToolFiles, ATradosUnitIsAsFarAsItsLeastSegment) {
  ToolProject project;
  const auto with = [&](std::string_view second) {
    return project.take_anew("a.sdlxliff", trados_file(signed_off, second));
  };
  for (const char* open : {"", R"(conf="Draft")", R"(conf="Translated" locked="true")"}) {
    EXPECT_THAT(with(open), IsEmpty()) << open;
    EXPECT_THAT(project.errors, HasSubstr("so it is not approved"));
    EXPECT_THAT(project.errors, HasSubstr("0 unknown"));
  }
  EXPECT_THAT(with(confirmed), ElementsAre("approve||"));
  EXPECT_THAT(with(turned_down), ElementsAre("reject||"));
  EXPECT_THAT(with(R"(conf="RejectedSignOff")"), ElementsAre("reject||"));
  EXPECT_THAT(project.take("a.sdlxliff", trados_file(signed_off, confirmed), {"--reviewer", "r1"}),
              IsEmpty());
  EXPECT_THAT(project.take("a.sdlxliff", trados_file(signed_off, signed_off), {"--reviewer", "r1"}),
              ElementsAre("approve||"));
}

TEST(ToolFiles, AChangedAndRejectedSegmentHoldsTheTextAndKeepsTheChange) {
  ToolProject project;
  const std::string tracked =
      R"(<mrk mtype="x-sdl-comment" sdl:cid="c2"><mrk mtype="x-sdl-deleted">Trae</mrk>)"
      R"(<mrk mtype="x-sdl-added">Traiga</mrk> pan.</mrk>)";
  const std::string file = trados_file(confirmed, turned_down, tracked);
  EXPECT_THAT(project.take("a.sdlxliff", file),
              ElementsAre("suggest|Ve a {city}. Traiga pan.|", "reject||Too curt."));
  EXPECT_THAT(project.take("a.sdlxliff", file), IsEmpty());
  EXPECT_EQ(project.status("t/ko-KR"), "rejected");
}

TEST(ToolFiles, AFileGoesOnFromItsTranslatorToReviewers) {
  ToolProject project;
  const auto in_state = [](std::string_view state) {
    return trados_file(state, state, "Traiga pan.");
  };
  EXPECT_THAT(project.take("a.sdlxliff", in_state(signed_off)),
              ElementsAre("edit|Ve a {city}. Traiga pan.|"));
  EXPECT_THAT(project.take("a.sdlxliff", in_state(signed_off)), IsEmpty());
  EXPECT_THAT(project.take_anew("a.sdlxliff", in_state(signed_off)), ElementsAre("approve||"));
  EXPECT_EQ(project.status("t/ko-KR"), "approved");
  EXPECT_THAT(project.take_anew("a.sdlxliff", in_state(turned_down)), ElementsAre("reject||"));
  EXPECT_EQ(project.status("t/ko-KR"), "waiting");
}

TEST(ToolFiles, TradosMayKeepTheIdInAContextAndASlotAsLockedText) {
  ToolProject project;
  EXPECT_THAT(
      project.take("a.sdlxliff", R"(<xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">
<file><header><cxt-defs><cxt-def id="3" type="x-id"><props><value key="id">@ID</value></props></cxt-def></cxt-defs></header>
<body><group><sdl:cxts><sdl:cxt id="3"/></sdl:cxts><trans-unit id="9f">
<source>Go to <x id="locked1" xid="lockTU_a"/>. Bring bread.</source>
<target>Lleva pan a <x id="locked2" xid="lockTU_a"/>.</target></trans-unit></group>
<trans-unit id="lockTU_a" translate="no"><source>{city}</source></trans-unit></body></file></xliff>)"),
      ElementsAre("edit|Lleva pan a {city}.|"));
}

TEST(ToolFiles, AFileWithoutOurIdsNamesTheWayOut) {
  const ToolProject project;
  project.write("a.sdlxliff", trados_file(signed_off, signed_off));
  const ProcessResult result =
      project.command({"review", "import", "a.sdlxliff", "--reviewer", "r1"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.errors, HasSubstr("a.sdlxliff: its units have lost the ids"));
  EXPECT_THAT(result.errors, HasSubstr("as .xlf"));
}

std::string memoq_file(std::string_view status, std::string_view target,
                       std::string_view more = "") {
  constexpr std::string_view city =
      R"(<ph id="1">&lt;mq:rxt displaytext="city" val="{city}" /&gt;</ph>)";
  constexpr std::string_view context =
      R"(<context-group><context context-type="x-mmq-context">@ID</context></context-group>)";
  return fmt::format(R"(<xliff version="1.2" xmlns:mq="MQXliff"><file mq:id="f"><body>
<trans-unit id="1" mq:status="Proofread"><source>Go to {0}.</source><target>Ve a {0}.</target>{1}</trans-unit>
<trans-unit id="2" mq:status="{2}"><source>Bring bread.</source><target>{3}</target>{1}{4}
<mq:minorversions><mq:historical-unit mq:status="Rejected"><source>Old.</source><target>Viejo.</target>
<note>reject</note></mq:historical-unit></mq:minorversions></trans-unit></body></file></xliff>)",
                     city, context, status, target, more);
}

TEST(ToolFiles, JoinsMemoqRowsAndWeighsTheirStatus) {
  ToolProject project;
  const auto with = [&](std::string_view status, std::string_view target) {
    return project.take_anew("a.mqxliff", memoq_file(status, target));
  };
  EXPECT_THAT(with("Reviewer1Confirmed", "Trae pan."), ElementsAre("approve||"));
  EXPECT_THAT(with("Rejected", "Trae pan."), ElementsAre("reject||"));
  EXPECT_THAT(with("Rejected", ""), ElementsAre("reject||"));
  EXPECT_THAT(with("PartiallyEdited", "Trae pan."), IsEmpty());
  EXPECT_THAT(with("PartiallyEdited", "Bring bread."), IsEmpty());
  EXPECT_THAT(with("NotStarted", ""), IsEmpty());
  EXPECT_THAT(project.errors, HasSubstr("only some of its segments are translated"));
  EXPECT_THAT(with("MachineTranslated", "Traer pan."),
              ElementsAre("suggest|Ve a {city}. Traer pan.|"));
}

TEST(ToolFiles, ReadsAZippedMemoqFileWithItsChangesCommentsAndLineBreak) {
  ToolProject project("\\n");
  const std::string document = memoq_file(
      "ManuallyConfirmed",
      R"(<mrk mtype="x-mq-tc" mq:tctype="del">Trae</mrk><mrk mtype="x-mq-tc" mq:tctype="ins">Traiga</mrk> pan.)",
      R"(<note>Formal.</note><mq:comments><mq:comment creatoruser="r1" deleted="false">Formal.</mq:comment>)"
      R"(<mq:comment deleted="true">reject</mq:comment></mq:comments>)");
  EXPECT_THAT(project.take("a.mqxlz", zip_of({{"skeleton.xml", "<a/>"}})), IsEmpty());
  EXPECT_THAT(project.errors, HasSubstr("a.mqxlz: this archive has no document.mqxliff"));
  EXPECT_THAT(
      project.take("a.mqxlz",
                   zip_of({{"document.mqxliff", replace_all(document, "@ID", project.id)}})),
      ElementsAre("edit|Ve a {city}.\nTraiga pan.|Formal."));
}

std::string phrase_file(int level, int step, std::string_view target, std::string_view more = "") {
  return fmt::format(
      R"(<xliff xmlns:m="http://www.memsource.com/mxlf/2.0" version="1.2" m:level="{0}"><file><body>
<group id="0" m:para-id="0"><context-group><context context-type="x-key">@ID</context></context-group>
<trans-unit id="k:0" m:para-id="0" m:confirmed="{0}"><source>Go to {{1}}.</source><target>{{b>Ve&lt;b}} a {{1}}.</target>
<m:tunit-metadata><m:mark id="1"><m:content>&amp;lt;ph id="1" dataRef="d1" disp="{{city}}"/&amp;gt;</m:content></m:mark></m:tunit-metadata>
</trans-unit></group><group id="1" m:para-id="0">
<trans-unit id="k:1" m:para-id="0" m:confirmed="{1}"><source>Bring bread.</source><target>{2}</target>
<alt-trans origin="machine-trans"><target>Traer pan.</target></alt-trans>{3}</trans-unit>
</group></body></file></xliff>)",
      level, step, target, more);
}

TEST(ToolFiles, PhraseApprovesInAReviewStepOnly) {
  ToolProject project;
  const Arguments plain{"--reviewer", "r1"};
  EXPECT_THAT(project.take("a.mxliff", phrase_file(1, 1, "Trae pan."), plain), IsEmpty());
  EXPECT_THAT(project.take("a.mxliff", phrase_file(1, 0, "Trae pan.")), IsEmpty());
  EXPECT_THAT(project.take("a.mxliff", phrase_file(2, 1, "Trae pan.")), IsEmpty());
  EXPECT_THAT(project.take("a.mxliff", phrase_file(1, 0, "")), IsEmpty());
  EXPECT_THAT(project.take("a.mxliff", phrase_file(2, 2, "Trae pan."), plain),
              ElementsAre("approve||"));
  EXPECT_THAT(project.take("a.mxliff",
                           phrase_file(2, 2, "Trae pan.", "<m:comment>Reject: curt</m:comment>")),
              ElementsAre("reject||Reject: curt"));
  EXPECT_THAT(project.take("a.mxliff", phrase_file(1, 1, "Traiga pan.")),
              ElementsAre("edit|Ve a {city}. Traiga pan.|"));
}

TEST(ToolFiles, ARowWithoutTheRestOfItsUnitIsNoEdit) {
  ToolProject project;
  const std::string apart = replace_all(phrase_file(1, 1, "Trae pan."), R"("k:1" m:para-id="0")",
                                        R"("k:1" m:para-id="1")");
  EXPECT_THAT(project.take("a.mxliff", apart), ElementsAre("suggest|Ve a {city}.|"));
  EXPECT_THAT(project.errors, HasSubstr("unit k:0: its segments do not add up to its source"));
  EXPECT_THAT(project.errors, HasSubstr("unit k:1: it has lost the id"));
}

TEST(ToolFiles, AnEmptyOrCopiedSegmentMakesNoEditInEitherVersion) {
  ToolProject project;
  const auto old_unit = [](std::string_view state, std::string_view segments) {
    return fmt::format(
        R"(<xliff><file><body><trans-unit id="@ID"><source>Go to {{city}}. Bring bread.</source>
<seg-source><mrk mtype="seg" mid="1">Go to {{city}}.</mrk> <mrk mtype="seg" mid="2">Bring bread.</mrk></seg-source>
<target state="{}">{}</target></trans-unit></body></file></xliff>)",
        state, segments);
  };
  const auto new_unit = [](std::string_view state, std::string_view target) {
    return fmt::format(R"(<xliff><file><unit id="@ID">
<segment state="final"><source>Go to {{city}}. </source><target>Vaya a {{city}}. </target></segment>
<segment state="{}"><source>Bring bread.</source><target>{}</target></segment></unit></file></xliff>)",
                       state, target);
  };
  const std::string first = R"(<mrk mtype="seg" mid="1">Vaya a {city}.</mrk> )";
  for (const std::string& file :
       {old_unit("final", first), old_unit("final", first + R"(<mrk mtype="seg" mid="2"> </mrk>)"),
        old_unit("needs-translation", first + R"(<mrk mtype="seg" mid="2">Bring bread.</mrk>)"),
        old_unit("new", "Go to {city}. Bring bread."), old_unit("new", ToolProject::sent),
        new_unit("initial", "Bring bread."), new_unit("final", " ")}) {
    EXPECT_THAT(project.take("a.xlf", file), IsEmpty()) << file;
    EXPECT_THAT(project.errors, HasSubstr("1 skipped")) << file;
  }
  EXPECT_THAT(project.take("a.xlf", new_unit("translated", "Bring bread.")),
              ElementsAre("edit|Vaya a {city}. Bring bread.|"));
  EXPECT_THAT(project.take("a.xlf", new_unit("initial", "Traiga pan.")),
              ElementsAre("edit|Vaya a {city}. Traiga pan.|"));
}

std::string plain_file(std::string_view content) {
  return fmt::format(
      R"(<xliff version="1.2"><file><body><trans-unit id="@ID">)"
      "<source>Go to {{city}}. Bring bread.</source>{}</trans-unit></body></file></xliff>",
      content);
}

TEST(ToolFiles, WhatAToolFilledInOrCopiedIsNoEdit) {
  ToolProject project;
  const auto suggestion = ElementsAre("suggest|Ve a {city}. Trae sal.|");
  EXPECT_THAT(project.take_anew(
                  "a.sdlxliff",
                  trados_file(confirmed, R"(conf="Draft" origin="tm" percent="75")", "Trae sal.")),
              suggestion);
  EXPECT_THAT(
      project.take_anew(
          "a.xlf",
          plain_file(
              R"(<target state="needs-review-translation" state-qualifier="mt-suggestion">Ve a {city}. Trae sal.</target>)")),
      suggestion);
  const std::string segments =
      R"(<seg-source><mrk mtype="seg" mid="1">Go to {city}.</mrk> <mrk mtype="seg" mid="2">Bring bread.</mrk></seg-source>)";
  for (
      const std::string& content :
      {std::string("<target>Go to {city}. Bring bread.</target>"),
       segments +
           R"(<target><mrk mtype="seg" mid="1">Vaya a {city}.</mrk> <mrk mtype="seg" mid="2">Bring bread.</mrk></target>)",
       segments + R"(<target state="needs-translation">Vaya a {city}. Bring bread.</target>)",
       std::string(R"(<target state="new">Ve a {city}. Trae pan.</target>)")}) {
    EXPECT_THAT(project.take("a.xlf", plain_file(content), {"--reviewer", "r1"}), IsEmpty())
        << content;
    EXPECT_THAT(project.errors, HasSubstr("1 skipped")) << content;
  }
}

TEST(ToolFiles, ARejectionReachesTheTextThatCameInTheSameFile) {
  ToolProject project;
  const std::string edited = "<target>Vaya a {city}. Traiga pan.</target>";
  const auto take_from = [&](const std::string& person, const std::string& content) {
    return project.take("a.xlf", plain_file(content), {"--reviewer", person});
  };
  EXPECT_THAT(take_from("r1", edited), ElementsAre("edit|Vaya a {city}. Traiga pan.|"));
  EXPECT_THAT(take_from("r1", edited + "<note>Formal.</note>"), ElementsAre("comment||Formal."));
  EXPECT_THAT(take_from("r1", edited + "<note>Formal.</note>"), IsEmpty());
  EXPECT_THAT(take_from("r2", edited + "<note>[transcreate:status] waiting\nreject: stiff</note>"),
              ElementsAre("reject||reject: stiff"));
  EXPECT_EQ(project.status("t/ko-KR"), "rejected");
  project.take("a.sdlxliff", trados_file(confirmed, turned_down, "Trae sal."),
               {"--reviewer", "r3"});
  EXPECT_EQ(project.decisions().back()["before"].text(), "Vaya a {city}. Traiga pan.");
}

TEST(LastWord, AFileThatIsImportedAgainOverturnsNothingButMayRejectAgain) {
  const ReviewProject project;
  const Page page(project);
  const auto adds = [&](const std::string& person, const std::vector<std::string>& row) {
    const std::size_t before = project.decisions().size();
    project.hand_in(person, {row});
    return project.decisions().size() > before;
  };
  const std::string first = project.unit("Feed");
  EXPECT_TRUE(adds("r1", {first, "", "approve"}));
  const std::string second = project.unit("Feed");
  EXPECT_FALSE(adds("r1", {second, "", "approve"}));
  project.vote("r2", "Feed", "approve");
  const std::string third = project.unit("Feed");
  EXPECT_TRUE(adds("r1", {third, "", "reject"}));
  EXPECT_FALSE(adds("r1", {second, "", "approve"}));
  project.vote("r1", "Feed", "approve");
  EXPECT_TRUE(adds("r1", {third, "", "reject"}));

  const std::string old_id = first.substr(0, first.rfind('-'));
  EXPECT_TRUE(adds("r3", {old_id, "", "approve"}));
  EXPECT_EQ(page.decide(page.item("translation", "Feed"), "r3", "reject"), "");
  EXPECT_FALSE(adds("r3", {old_id, "", "approve"}));

  // An edit that came too late, and one that was undone.
  project.change("r2", "Feed", "{city} 하나");
  EXPECT_TRUE(adds("r4", {first, "{city} 둘", ""}));
  const std::string last = project.unit("Feed");
  EXPECT_TRUE(adds("r4", {last, "{city} 셋", ""}));
  EXPECT_FALSE(adds("r4", {first, "{city} 둘", ""}));
  const Value item = page.item("translation", "Feed");
  const Object edit{{"handle", item["handle"]}, {"id", item["history"].if_array()->back()["id"]}};
  EXPECT_TRUE(
      page.call("undo", {{"reviewer", "r4"}, {"decisions", Array{edit}}})["error"].is_null());
  EXPECT_FALSE(adds("r4", {last, "{city} 셋", ""}));
}

TEST(LastWord, CountsAlsoWhereItRepeatsAnEarlierOne) {
  for (const bool exports_anew : {true, false}) {
    const ReviewProject project;
    std::string id = project.unit("Feed");
    std::size_t count = 0;
    for (const std::string word : {"reject", "approve", "reject", "approve"}) {
      if (exports_anew) id = project.unit("Feed");
      for (int time = 0; time < 2; ++time) project.hand_in("r1", {{id, "", word}});
      EXPECT_EQ(project.decisions().size(), ++count);
      EXPECT_EQ(project.cell("t1/ko-KR")["review"]["texts"]["benign"].text(),
                word == "reject" ? "rejected" : "approved");
    }
  }
}

TEST(LastWord, AnEditMayReturnAndAnApprovalOfAReturnedTextCounts) {
  const ReviewProject project;
  const std::string first = "{city}에서 고양이에게 밥을 줘.";
  const std::string second = "{city}에서 고양이를 먹여 줘.";
  project.vote("r2", "Feed", "approve");
  project.change("r1", "Feed", second);
  project.change("r1", "Feed", first);
  project.vote("r2", "Feed", "approve");
  project.change("r1", "Feed", second);
  EXPECT_THAT(column(project.decisions(), "action"),
              ElementsAre("approve", "edit", "edit", "approve", "edit"));
  EXPECT_THAT(project.cell("t1/ko-KR")["benign"].text(), HasSubstr("먹여"));
}

TEST(LastWord, CountsInTaskSheetsToo) {
  const TriageProject project;
  for (const char* choice : {"drop", "undo", "drop"}) project.choose("ready", {{"choice", choice}});
  EXPECT_THAT(project.released("ready"), IsEmpty());
  for (const auto& [from, to] : {std::pair{",drop,", ",undo,"}, {",undo,", ",drop,"}}) {
    project.edit("in.csv", from, to);
    for (int time = 0; time < 2; ++time) project.hand_in();
  }
  EXPECT_THAT(column(project.decisions(), "action"),
              ElementsAre("drop", "undo", "drop", "undo", "drop"));
}

}  // namespace
}  // namespace transcreate::testing
