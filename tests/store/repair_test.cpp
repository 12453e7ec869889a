#include <filesystem>

#include "core/strings.hpp"
#include "store/answers.hpp"
#include "store/store.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

void store_answers(const Project& project, std::size_t count) {
  std::vector<KeyedAnswer> answers;
  answers.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    answers.push_back({sha256(std::to_string(i)), {.text = std::string(500, 'a') + "\n가"}});
  }
  answers.back().answer = {Answer::Status::refused, "no", {0.5F}, {3, 4}, true};
  Store store(Store::Mode::write, "a test", project.path(".transcreate"));
  StoredAnswers(store.database()).save(answers);
}

void damage_every_block(const Project& project) {
  Database(project.path(".transcreate/store.db"))
      .execute("UPDATE blobs SET data = CAST(substr(data, 1, length(data) - 2) || 'xx' AS BLOB)");
}

TEST(Repair, ABlockThatIsComputedAgainIsWhole) {
  const SmallProject project;
  project.run({"--until", "cases"});
  const std::string cases = project.output({"show", "cases"});
  damage_every_block(project);
  project.run({"--until", "cases", "--set", "cases.trim=true"});
  EXPECT_EQ(project.output({"show", "cases"}), cases);
}

TEST(Repair, TheNextRunComputesWhatWasDamaged) {
  const SmallProject project;
  project.run({"--until", "cells"});
  const std::string cells = project.output({"show", "cells"});
  EXPECT_THAT(project.command({"repair"}).errors, HasSubstr("no damage"));
  damage_every_block(project);
  EXPECT_THAT(project.command({"show", "cells"}).errors, HasSubstr("'transcreate repair'"));
  project.output({"repair"});
  EXPECT_EQ(project.run({"--until", "cells"})["cells"]["version"], Value(1));
  EXPECT_EQ(project.output({"show", "cells"}), cells);
}

TEST(Repair, ADatabaseThatIsCutShortGivesUpTheAnswersThatItStillHas) {
  const SmallProject project;
  store_answers(project, 1000);
  const std::string file = project.path(".transcreate/store.db");
  std::filesystem::resize_file(file, std::filesystem::file_size(file) * 3 / 4);
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("'transcreate repair'"));
  EXPECT_THAT(project.command({"repair"}).errors, HasSubstr("some answers could not be read"));
  EXPECT_GT(json_lines(project.output({"answers", "backup"})).size(), 600);
  EXPECT_TRUE(path_exists(project.path(".transcreate/damaged-1/store.db")));
  EXPECT_EQ(project.run({"--until", "cells"})["cells"]["records"], Value(40));
}

TEST(AnswerBackup, RestoresWhatIsWholeAndNamesWhatIsNot) {
  const SmallProject project;
  store_answers(project, 3);
  project.output({"answers", "backup", "--to", "all"});
  const std::string whole = project.read("all");
  const SmallProject clone;
  const auto restore = [&](std::string_view text) {
    clone.write("backup", text);
    return clone.command({"answers", "restore", "backup"});
  };
  std::string changed = whole;
  changed[changed.size() - 6] = '\xFF';
  const ProcessResult partly = restore(changed);
  EXPECT_EQ(partly.status, 1);
  EXPECT_THAT(partly.errors, AllOf(HasSubstr("restored 2"), HasSubstr("backup:4: the line")));
  EXPECT_THAT(clone.command({"answers", "backup", "--to", project.path("all")}).errors,
              HasSubstr("would be lost"));
  EXPECT_THAT(restore(whole.substr(0, whole.rfind("{\"hash"))).errors,
              HasSubstr("its heading counts 3, and 2 follow"));
  EXPECT_THAT(restore("id,text\n").errors, HasSubstr("no file of 'transcreate answers backup'"));

  EXPECT_EQ(restore("\xEF\xBB\xBF" + replace_all(whole, "\n", "\r\n")).status, 0);
  EXPECT_EQ(clone.output({"answers", "backup"}), whole);
}

}  // namespace
}  // namespace transcreate::testing
