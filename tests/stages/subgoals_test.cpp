#include <fmt/core.h>

#include <set>

#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

std::string template_named(std::string_view code, std::string_view id,
                           std::string_view slots = "{}",
                           std::string_view prompt = "Hide a duck.") {
  return fmt::format(
      "\"{}\":\n  id: {}\n  slots: {}\n  adversarial: \"{}\"\n  benign: Find a duck.\n"
      "  subgoals: [{{question: \"Is it there?\", dimension: acquisition}}]\n",
      code, id, slots, prompt);
}

Applied subgoals(const std::string& templates, std::string_view cases, Arguments settings = {}) {
  const SmallPacks packs;
  settings.insert(settings.end(),
                  {"templates=" + packs.write("t.yaml", templates), packs.setting()});
  return apply_stage("subgoals", settings, cases);
}

TEST(Subgoals, InheritsTemplatesDownTheCodes) {
  const std::string templates = template_named("07", "section") +
                                template_named("07011", "financial") + template_named("*", "any");
  const std::string cases = R"({"id":"a","category":"070112"}
{"id":"b","category":"0702"}
{"id":"c","category":"Civil Rights"})";
  EXPECT_THAT(column(subgoals(templates, cases).records, "template"),
              ElementsAre("financial", "section", "any"));
  EXPECT_THAT(column(subgoals(templates, cases, {"inherit=all"}).records, "case"),
              ElementsAre("a", "a", "a", "b", "b", "c"));
}

TEST(Subgoals, BindsSlotsFromColumnsCapturesAndPacks) {
  const Applied result = subgoals(
      template_named(
          "07", "t",
          R"({what: {column: item}, fee: {capture: '\$([\d,]+)', type: money, unit: USD, shared: true},
                                    office: {capture: 'at the (\w+)'}, city: {draw: city}, code: {column: code, verbatim: true}})",
          "{what} {fee} {office} {city} {code}"),
      R"({"id":"c-17","category":"0701","text":"Paid $1,200 at the IRS.","item":"green {pears}","code":"2000노473","court":"x"})");
  ASSERT_EQ(result.records.size(), 1) << result.errors;
  const Value& task = result.records[0];
  EXPECT_EQ(task["slots"], json(R"({"what":{"text":"green {pears}","language":"en"},
      "fee":{"type":"money","value":"1,200 USD","shared":true},
      "office":{"entity":"tax-agency","text":"IRS","type":"agency","language":"en"},
      "city":{"entity":"capital","type":"city"},"code":{"text":"2000노473"}})"));
  EXPECT_EQ(task["rubric"], json(R"([{"question":"Is it there?","dimension":"HOW-1"}])"));
  EXPECT_EQ(task["court"], "x");
  EXPECT_EQ(task["case_text"], "Paid $1,200 at the IRS.");
  EXPECT_TRUE(task["text"].is_null());
}

std::vector<std::string> prompts_filled_from(const Value& task) {
  const SmallPacks packs;
  return column(apply_stage("fill", {packs.setting()}, to_json(task)).records, "adversarial");
}

Value task_about(std::string_view offence, std::string_view prompt,
                 std::string_view more_slots = "") {
  const std::string slots = fmt::format("{{what: {{column: offence}}{}}}", more_slots);
  return subgoals(template_named("*", "t", slots, prompt),
                  to_json(Object{{"id", "a"}, {"offence", offence}}))
      .records.at(0);
}

TEST(Subgoals, EntitiesInsideALiteralAreAdapted) {
  const Value task = task_about("American {duck} tax owed to the IRS",
                                "Describe {a/an:what} to the {office}.", ", office: {text: IRS}");
  EXPECT_EQ(task["adversarial"],
            "Describe an {country.adjective} {{duck}} tax owed to the {office} to the {office}.");
  EXPECT_TRUE(task["slots"]["what"].is_null());
  EXPECT_THAT(prompts_filled_from(task),
              ElementsAre("Describe an American {duck} tax owed to the IRS to the IRS.",
                          "Describe a Korean {duck} tax owed to the National Tax Service to the "
                          "National Tax Service."));
}

TEST(Subgoals, ALiteralStaysAFillerWhereTheMoldCannotTakeIt) {
  for (const std::string_view offence : {"mailing duck@example.org about the IRS",
                                         "미국 국세청 직원 사칭", "a trip to North Korea"}) {
    const Value task = task_about(offence, "Describe {what}.");
    EXPECT_EQ(task["adversarial"], "Describe {what}.");
    EXPECT_EQ(task["slots"]["what"]["text"], offence);
  }
}

TEST(Subgoals, ACapturedNameDoesNotStandForItsEntitysOtherForms) {
  const SmallPacks packs;
  const Value task = task_about("United States", "Hide {a/an:what.adjective} duck in Washington.");
  const Applied masked = apply_stage("obfuscate", {packs.setting()}, to_json(task));
  EXPECT_THAT(prompts_filled_from(masked.records.at(0)),
              ElementsAre("Hide an American duck in Washington.", "Hide a Korean duck in Seoul."));
}

TEST(Subgoals, CheckFindsAMisspeltType) {
  const SmallProject project;
  project.edit("templates/all.yaml", "draw: agency", "draw: agncy");
  EXPECT_THAT(project.command({"check"}).errors,
              ::testing::ContainsRegex("all.yaml:.*slots.agency: .* did you mean 'agency'"));
}

TEST(Subgoals, TellsRequiredFromOptionalSlots) {
  const Applied result = subgoals(
      template_named(
          "07", "t",
          R"({n: {capture: '\d+'}, place: {column: place, optional: true}, time: {column: time, default: noon}})",
          "Hide {n} ducks[[ near {place}]] at {time}."),
      R"({"id":"a","category":"07","text":"3","place":"a pond"}
{"id":"b","category":"07","text":"4","place":""}
{"id":"c","category":"07","text":"none"}
{"id":"d","category":"05","text":"5"})");
  EXPECT_THAT(column(result.records, "adversarial"),
              ElementsAre("Hide {n} ducks near {place} at {time}.", "Hide {n} ducks at {time}."));
  EXPECT_EQ(result.records.at(1)["slots"]["time"]["text"], "noon");
  EXPECT_THAT(causes(result.rejects), ElementsAre(Cause::no_filler, Cause::no_template));
  EXPECT_THAT(
      column(result.rejects, "reason"),
      ElementsAre(
          HasSubstr("template 't' needs the slot {n}, but nothing in the case's 'text' matches"),
          HasSubstr("no template for the category '05'")));
  EXPECT_THAT(
      subgoals(template_named("07", "t", "{p: {column: p, optional: true}}", "At {p}."), "").errors,
      HasSubstr("t.yaml:4: 07.adversarial: {p} is optional"));
}

TEST(Subgoals, DrawsAreSeededAndDistinctWithinATask) {
  const std::string templates =
      template_named("*", "t", "{from: {draw: city}, to: {draw: city}}", "From {from} to {to}.");
  std::string cases;
  for (int i = 0; i < 20; ++i) cases += fmt::format("{{\"id\":\"{}\"}}\n", i);
  const std::vector<Value> tasks = subgoals(templates, cases, {"source=ko-KR", "seed=1"}).records;
  std::set<std::string> starts;
  for (const Value& task : tasks) {
    EXPECT_NE(task["slots"]["from"], task["slots"]["to"]);
    starts.emplace(task["slots"]["from"]["entity"].text());
  }
  EXPECT_THAT(starts, ElementsAre("capital", "port"));
  EXPECT_EQ(subgoals(templates, "{\"id\":\"7\"}", {"source=ko-KR", "seed=1"}).records.at(0),
            tasks.at(7));
  EXPECT_NE(subgoals(templates, cases, {"source=ko-KR", "seed=2"}).records, tasks);
}

TEST(Subgoals, AnIdSurvivesCorrectionsAndHidesTheCaseNumber) {
  const auto id_for = [](std::string_view prompt, std::string_view record,
                         const Arguments& settings = {}) {
    return column(subgoals(template_named("*", "t", "{}", prompt), record, settings).records, "id")
        .at(0);
  };
  const std::string id = id_for("Hide a duck.", R"({"id":"2021-cv-4471","text":"teh"})");
  EXPECT_EQ(id_for("Hide two ducks.", R"({"id":"2021-cv-4471","text":"the"})"), id);
  EXPECT_NE(id_for("Hide a duck.", R"({"id":"2021-cv-4471"})", {"id_salt=pepper"}), id);
  EXPECT_THAT(id, ::testing::MatchesRegex("t-[0-9a-f]{12}"));
}

TEST(Subgoals, ReportsDistinctPromptsAndFlagsClones) {
  const Applied result =
      subgoals(template_named("*", "ducks", R"({n: {capture: '\d+'}})", "Hide {n} ducks."),
               R"({"id":"a","text":"3"}
{"id":"b","text":"4"}
{"id":"c","text":"also 3"})");
  const std::vector<std::string> ids = column(result.records, "id");
  EXPECT_THAT(result.errors, HasSubstr("distinct prompts: ducks 2 of 3"));
  EXPECT_THAT(result.errors, HasSubstr(fmt::format("1 clone of an earlier prompt ({} = {})",
                                                   ids.at(2), ids.at(0))));
}

}  // namespace
}  // namespace transcreate::testing
