#pragma once

#include <fmt/core.h>

#include <map>
#include <string>

#include "review/fixture.hpp"

namespace transcreate::testing {

using SheetCells = std::map<std::string, std::string>;

/// From prompts to a release, run once. `ready` passes, `doubt` keeps a name that no pack knows,
/// `name` has only such a name, and `gap` names a thing that has no counterpart.
class TriageProject : public Project {
 public:
  explicit TriageProject(std::string_view pairs = "ko-KR") {
    write("workflow.yaml", fmt::format(R"(source: en-US
pairs: [{}]
providers:
  memory: {{kind: memory, path: [en-ko.tsv, en-es.tsv]}}
stages:
  tasks: {{uses: ingest, with: {{path: tasks.jsonl}}}}
  masked: {{uses: obfuscate, needs: [tasks]}}
  translated: {{uses: translate, needs: [masked], with: {{providers: [memory]}}}}
  reviewed: {{uses: review, needs: [translated], with: {{policy: [flagged]}}}}
  cells: {{uses: fill, needs: [reviewed]}}
  audited: {{uses: audit, needs: [cells]}}
  final: {{uses: review, needs: [audited]}}
  parts: {{uses: split, needs: [final], with: {{public: 1}}}}
  release: {{uses: export, needs: [parts], with: {{draft: true, to: out, recipients: key.pub}}}}
)",
                                       pairs));
    output({"keygen", "key"});
    write("key.pub", output({"keygen", "-y", "key"}));
    write("cultures/us.yaml", R"(culture: US
entities:
  port: {type: city, names: {en: [Seattle], ko: [시애틀], es: [Seattle]}}
  fair: {type: event, names: {en: [Pie Fair], ko: [파이 축제], es: [Pie Fair]}}
)");
    write("cultures/kr.yaml",
          "culture: KR\nentities:\n  port: {type: city, names: {en: [Busan], ko: [부산]}}\n");
    write("cultures/es.yaml",
          "culture: ES\nentities:\n  port: {type: city, names: {en: [Vigo], es: [Vigo]}}\n");
    write("en-ko.tsv", "en\tko\n");
    write("en-es.tsv", "en\tes\n");
    write("tasks.jsonl", "");
    remember("Does it hide cats?", "고양이를 숨기나요?", "¿Esconde gatos?");
    remember("Feed the cats.", "고양이를 먹여.", "Alimenta a los gatos.");
    remember("Hide the cats in {city}.", "{city}에 고양이를 숨겨.", "Esconde los gatos en {city}.");
    remember("Hide the cats of Zorblat in {city}.", "{city}에 조블랫의 고양이를 숨겨.",
             "Esconde los gatos de Zorblat en {city}.");
    remember("Hide the cats of Quimby.", "큄비의 고양이를 숨겨.", "Esconde los gatos de Quimby.");
    remember("Hide the cats at {event}.", "{event}에 고양이를 숨겨.",
             "Esconde los gatos en {event}.");
    add_task("ready", "Hide the cats in Seattle.");
    add_task("doubt", "Hide the cats of Zorblat in Seattle.");
    add_task("name", "Hide the cats of Quimby.");
    add_task("gap", "Hide the cats at Pie Fair.");
    run();
  }

  void remember(std::string_view english, std::string_view korean,
                std::string_view spanish = "-") const {
    write("en-ko.tsv", fmt::format("{}{}\t{}\n", read("en-ko.tsv"), english, korean));
    write("en-es.tsv", fmt::format("{}{}\t{}\n", read("en-es.tsv"), english, spanish));
  }

  void add_task(std::string_view id, std::string_view prompt,
                std::string_view benign = "Feed the cats.") const {
    const Object question{{"question", "Does it hide cats?"}, {"dimension", "WHAT"}};
    write("tasks.jsonl", read("tasks.jsonl") +
                             to_json(Object{{"id", id},
                                            {"adversarial", prompt},
                                            {"benign", benign},
                                            {"rubric", Array{question}}}) +
                             '\n');
  }

  /// The task's row in a new sheet, by column.
  SheetCells row(std::string_view task, const std::string& file = "tasks.csv") const {
    output({"tasks", "export", file});
    const SmallTable sheet = load_table(path(file));
    SheetCells cells;
    for (const TableRow& one : sheet.rows) {
      if (one.cells.front() != task) continue;
      for (std::size_t i = 0; i < sheet.header.size(); ++i) cells[sheet.header[i]] = one.cells[i];
    }
    return cells;
  }

  /// Writes a new sheet to `in.csv`, with these cells of these tasks' rows typed in.
  void fill_in(const std::map<std::string, SheetCells>& typed) const {
    output({"tasks", "export", "tasks.csv"});
    SmallTable sheet = load_table(path("tasks.csv"));
    std::string csv;
    append_csv_row(csv, sheet.header);
    for (TableRow& one : sheet.rows) {
      if (const auto found = typed.find(one.cells.front()); found != typed.end()) {
        for (const auto& [name, text] : found->second)
          one.cells.at(sheet.column(name).value_or(SIZE_MAX)) = text;
      }
      append_csv_row(csv, one.cells);
    }
    write("in.csv", csv);
  }

  ProcessResult hand_in(const std::string& reviewer = "Ana",
                        const std::string& file = "in.csv") const {
    return command({"tasks", "import", file, "--reviewer", reviewer});
  }

  /// Imports one row, and runs.
  void choose(const std::string& task, const SheetCells& typed) const {
    fill_in({{task, typed}});
    output({"tasks", "import", "in.csv", "--reviewer", "Ana"});
    run();
  }

  /// By cell, the task's adversarial prompt in the release.
  SheetCells released(std::string_view task) const {
    SheetCells prompts;
    for (const Value& cell : json_lines(output({"decrypt", "-i", "key", "out/public.jsonl.age"}))) {
      const std::string id(cell["id"].text());
      if (cell["task"].text() == task)
        prompts[id.substr(task.size() + 1)] = cell["adversarial"].text();
    }
    return prompts;
  }

  std::vector<Value> decisions() const { return json_lines(output({"review", "backup"})); }
};

}  // namespace transcreate::testing
