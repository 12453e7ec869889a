#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv_writer.hpp"
#include "support/loading.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {

/// tests/review/project, run once. Tasks t1 and t2 share their molds, of which the adversarial one
/// has a wrong number in Korean; t3 has no translation.
class ReviewProject : public Project {
 public:
  static constexpr std::string_view mended = "{city}에서 고양이 3마리를 숨겨 줘.";

  ReviewProject() {
    for (const char* name :
         {"workflow.yaml", "tasks.jsonl", "en-ko.tsv", "cultures/us.yaml", "cultures/kr.yaml"}) {
      write(name, read_file(source_path("tests/review/project/") + name));
    }
    run();
  }

  /// Exports a sheet, and gives the id of the first row whose source holds `source`.
  std::string unit(std::string_view source, const Arguments& more = {"--all"}) const {
    Arguments arguments{"review", "export", "--language", "ko", "--to", "out.csv"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    output(arguments);
    for (const TableRow& row : load_table(path("out.csv")).rows) {
      if (row.cells[3].find(source) != std::string::npos) return row.cells[0];
    }
    return "";
  }

  /// Each row is `{id, target, decision}`.
  ProcessResult hand_in(const std::string& reviewer,
                        const std::vector<std::vector<std::string>>& rows) const {
    std::string csv = "id,target,decision\n";
    for (const auto& row : rows) append_csv_row(csv, row);
    write("in.csv", csv);
    return command({"review", "import", "in.csv", "--reviewer", reviewer});
  }

  void change(const std::string& reviewer, std::string_view source, std::string_view text) const {
    ASSERT_EQ(hand_in(reviewer, {{unit(source), std::string(text), ""}}).status, 0);
  }
  void vote(const std::string& reviewer, std::string_view source, const std::string& word) const {
    ASSERT_EQ(hand_in(reviewer, {{unit(source), "", word}}).status, 0);
  }

  /// A record of the last stage, after a run.
  Value cell(std::string_view id) const {
    run();
    for (const Value& record : show("final")) {
      if (record["id"].text() == id) return record;
    }
    return {};
  }
  std::string status(std::string_view id) const {
    return std::string(cell(id)["review"]["status"].text());
  }
  std::vector<Value> decisions() const { return json_lines(output({"review", "backup"})); }
};

/// The stored results must be those that a first run gives with the same files and decisions.
inline void expect_as_a_cold_run(const Project& project) {
  const Value warm = project.run();
  std::filesystem::remove_all(project.path(".transcreate"));
  const Value cold = project.run();
  for (const char* field : {"hash", "figures", "warnings"}) {
    EXPECT_EQ(figures(warm, field), figures(cold, field));
  }
}

}  // namespace transcreate::testing
