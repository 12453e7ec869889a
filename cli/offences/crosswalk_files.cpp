#include "cli/offences/crosswalk_files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "core/file.hpp"
#include "formats/csv_writer.hpp"
#include "formats/table_edit.hpp"
#include "formats/text_file.hpp"
#include "formats/yaml_edit.hpp"
#include "stages/classify/crosswalk_table.hpp"

namespace transcreate::offences {
namespace {

using classify::codeless_note;
using classify::CrosswalkColumns;
using classify::read_crosswalk_table;

std::string note_on(const DecidedOffence& line) {
  return line.code.empty() ? std::string(codeless_note) : line.note;
}

std::string describe_code(const DecidedOffence& line) {
  return line.code.empty() ? "no code" : "the code " + line.code;
}

std::string free_crosswalk_name() {
  std::string path = "crosswalk.csv";
  for (int number = 2; path_exists(path); ++number) path = fmt::format("crosswalk-{}.csv", number);
  return path;
}

std::string workflow_with_table(const std::string& stage, const std::string& table,
                                Notices& notices) {
  const std::string path(workflow_file);
  YamlEditor file(read_text_file(path, notices), path);
  const Setting* options = file.root().at("stages").at(stage).find("with");
  const Setting* named = options ? options->find("crosswalk") : nullptr;
  std::vector<std::string> tables = named ? named->texts() : std::vector<std::string>{};
  tables.push_back(table);
  file.set_at(std::vector<std::string>{"stages", stage, "with", "crosswalk"},
              tables.size() == 1 ? Value(table) : Value(to_array(tables)));
  return file.text();
}

}  // namespace

CrosswalkFiles::CrosswalkFiles(const ClassifyStep& step, Notices& notices)
    : step_(&step), notices_(&notices), as_read_(step.crosswalk(step.tables(), notices)) {
  const std::vector<std::string> tables = step.tables();
  for (const std::string& path : tables) read_table(path);
  const auto plain = std::ranges::find_if(tables, is_plain_table);
  makes_file_ = plain == tables.end();
  target_ = makes_file_ ? free_crosswalk_name() : *plain;
}

void CrosswalkFiles::read_table(const std::string& path) {
  const SmallTable table = read_crosswalk_table(path, *notices_);
  const CrosswalkColumns columns(table);
  if (!columns.code || !columns.name) return;
  for (const TableRow& row : table.rows) {
    DecidedOffence line{.name = row.cells[*columns.name], .place = {path, row.line}};
    const std::string key = classify::offence_key(unguard_formula(line.name));
    if (const Result<std::string> code = step_->taxonomy().read_code(row.cells[*columns.code])) {
      line.code = *code;
      lines_.insert_or_assign(key, std::move(line));
    } else if (columns.has_codeless_note(row)) {
      lines_.emplace(key, std::move(line));
    }
  }
}

std::optional<std::string> CrosswalkFiles::add(const DecidedOffence& offence) {
  const auto [line, is_new] = lines_.emplace(classify::offence_key(offence.name), offence);
  if (is_new) added_.push_back(offence);
  if (line->second.code == offence.code) return std::nullopt;
  return fmt::format("{}: '{}' has {} here and {} at {}; change one of them",
                     to_string(offence.place), offence.name, describe_code(offence),
                     describe_code(line->second), to_string(line->second.place));
}

std::string CrosswalkFiles::target_with_lines() const {
  const SmallTable table = makes_file_ ? SmallTable{{"offence", "code", "title", "note"}}
                                       : read_crosswalk_table(target_, *notices_);
  const CrosswalkColumns columns(table);
  const std::optional<std::size_t> title_column = table.column("title");
  const auto has_note = [](const DecidedOffence& line) { return !note_on(line).empty(); };
  std::vector<std::string> new_columns;
  if (!columns.name) new_columns.emplace_back("offence");
  if (!columns.note && std::ranges::any_of(added_, has_note)) new_columns.emplace_back("note");

  std::vector<std::vector<std::string>> rows;
  for (const DecidedOffence& line : added_) {
    std::vector<std::string>& cells = rows.emplace_back(table.header.size() + new_columns.size());
    cells[columns.name.value_or(table.header.size())] = guard_formula(line.name);
    cells[columns.code.value_or(0)] = line.code;
    if (title_column) cells[*title_column] = guard_formula(step_->taxonomy().title(line.code));
    if (has_note(line)) cells[columns.note.value_or(cells.size() - 1)] = note_on(line);
  }
  if (!makes_file_) return with_rows_added(target_, table, new_columns, rows);
  // Without this mark, Excel reads the file in the system's code page.
  std::string bytes = "\xEF\xBB\xBF";
  append_csv_row(bytes, table.header);
  for (const std::vector<std::string>& cells : rows) append_csv_row(bytes, cells);
  return bytes;
}

/// Encodings and separators are guessed, and new lines could change the guess.
classify::Crosswalk CrosswalkFiles::read_back(const std::string& bytes) const {
  const std::string trial = fmt::format(".crosswalk.{}{}", ::getpid(),
                                        std::filesystem::path(target_).extension().string());
  std::vector<std::string> tables = step_->tables();
  if (makes_file_) tables.push_back(target_);
  std::ranges::replace(tables, target_, trial);
  write_file(trial, bytes);
  std::optional<classify::Crosswalk> crosswalk;
  try {
    Notices repeated;
    crosswalk = step_->crosswalk(tables, repeated);
  } catch (const Error&) {
    crosswalk.reset();
  }
  std::filesystem::remove(trial);

  const auto is_read = [&](const DecidedOffence& line) {
    classify::Classing classing;
    crosswalk->add_offences(line.name, classing);
    return line.code.empty() || std::ranges::count(classing.codes, line.code) > 0;
  };
  const auto unread = crosswalk ? std::ranges::find_if_not(added_, is_read) : added_.end();
  if (unread != added_.end() && makes_file_) {
    throw Error(unread->place,
                "nothing was imported, since this is not the name of one offence; write it as it "
                "was exported");
  }
  if (!crosswalk || unread != added_.end()) {
    throw Error(Place{target_},
                "nothing was imported, since the file would be misread with the new lines; save "
                "it as CSV in UTF-8, with one header and no notes below the table");
  }
  return std::move(*crosswalk);
}

classify::Crosswalk CrosswalkFiles::write() const {
  const std::string bytes = target_with_lines();
  classify::Crosswalk crosswalk = read_back(bytes);
  const std::string workflow =
      makes_file_ ? workflow_with_table(step_->name(), target_, *notices_) : "";
  write_file(target_, bytes);
  if (makes_file_) write_file(std::string(workflow_file), workflow);
  return crosswalk;
}

}  // namespace transcreate::offences
