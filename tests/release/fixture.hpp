#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "support/release.hpp"

namespace transcreate::testing {

/// A project as `init` would set it up: `run` drafts, and `release` makes releases/NAME.
class ReleasingProject : public ReleaseFolder {
 public:
  using Texts = std::set<std::string>;

  explicit ReleasingProject(std::size_t tasks = 20) : cells(invented_cells(tasks)) {
    write("workflow.yaml", fmt::format(R"(version: 1
stages:
  cells: {{uses: ingest, with: {{path: cells.jsonl}}}}
  parts: {{uses: split, needs: [cells], with: {{public: 0.5, seed: 1}}}}
  release:
    uses: export
    needs: [parts]
    with: {{draft: true, to: release, recipients: {0}, holdout: holdout, holdout_recipients: {0}}}
)",
                                       recipient()));
    save();
  }

  void save() const { write("cells.jsonl", to_lines(cells)); }
  void remove(const std::string& file) const { std::filesystem::remove_all(path(file)); }

  void rename_tasks() {
    for (Record& cell : cells) {
      for (const char* field : {"id", "task"})
        cell.set(field, "new-" + std::string(cell.text(field)));
    }
    save();
    edit("workflow.yaml", "seed: 1", "seed: 2");
  }

  ProcessResult release_as(const std::string& name, const Arguments& more = {}) const {
    Arguments arguments{"release", name, "--yes"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return command(arguments);
  }

  /// One field of all records of a payload.
  Texts texts(const std::string& payload, const std::string& field = "benign") const {
    const std::vector<std::string> all = column(json_lines(decrypt(payload + ".jsonl.age")), field);
    return {all.begin(), all.end()};
  }

  std::vector<Record> cells;
};

}  // namespace transcreate::testing
