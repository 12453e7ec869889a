#include "core/file.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

/// What scripts/check-rooms says about a tree whose one file has this include.
ProcessResult check_include(const std::string& file, const std::string& header) {
  const Scratch tree;
  tree.write("pipeline/rooms.txt", read_file(source_path("pipeline/rooms.txt")));
  tree.write(file, "#include \"" + header + "\"\n");
  return run_process({source_path("scripts/check-rooms"), tree.path()});
}

TEST(Rooms, MayUseWhatTheirRoomsUse) {
  EXPECT_EQ(check_include("pipeline/authoring/a.cpp", "model/task.hpp").status, 0);
  EXPECT_EQ(check_include("pipeline/review/a.cpp", "evaluation/votes.hpp").status, 0);
}

TEST(Rooms, MayUseNoOthers) {
  for (const auto& [file, header] : {std::pair{"pipeline/cultures/a.cpp", "masking/masker.hpp"},
                                     {"pipeline/language/a.cpp", "model/task.hpp"},
                                     {"pipeline/engine/a.cpp", "cultures/packs.hpp"},
                                     {"stages/a.cpp", "store/store.hpp"}}) {
    const ProcessResult result = check_include(file, header);
    EXPECT_EQ(result.status, 1) << file;
    EXPECT_THAT(result.output, HasSubstr(header));
  }
  EXPECT_THAT(check_include("pipeline/domain/a.cpp", "core/file.hpp").errors,
              HasSubstr("is not in pipeline/rooms.txt"));
}

}  // namespace
}  // namespace transcreate::testing
