#include "cli/record_output.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/console.hpp"
#include "cli/keeping_old.hpp"
#include "cli/removals.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "formats/field_path.hpp"
#include "formats/json.hpp"
#include "review/sheet_file.hpp"

namespace transcreate {
namespace {

struct Group {
  std::string value;
  std::size_t records = 0;
  std::set<std::string> tasks;
  std::string example;
};

std::vector<std::string> all_fields(const Lines& lines) {
  std::vector<std::string> fields;
  StringMap<bool> seen;
  lines([&](std::string_view json) {
    for (const Field& field : stored_record(json)) {
      if (seen.emplace(field.name, true).second) fields.push_back(field.name);
    }
  });
  return fields;
}

std::vector<std::string> cells_of(std::string_view json, const std::vector<std::string>& fields) {
  const Value record = stored_record(json);
  std::vector<std::string> cells;
  cells.reserve(fields.size());
  for (const std::string& field : fields) cells.push_back(to_display_text(record[field]));
  return cells;
}

}  // namespace

void print_csv(const Lines& lines, std::vector<std::string> fields) {
  if (fields.empty()) fields = all_fields(lines);
  BufferedOutput output;
  const auto add_row = [&](std::vector<std::string> cells) {
    for (std::string& cell : cells) {
      if (!parse_double(cell)) cell = guard_formula(cell);
    }
    std::string row;
    append_csv_row(row, cells);
    output.add(row);
  };
  if (!fields.empty()) add_row(fields);
  lines([&](std::string_view json) { add_row(cells_of(json, fields)); });
  output.flush();
}

void print_table(const Lines& lines, std::vector<std::string> fields) {
  if (fields.empty()) fields = all_fields(lines);
  std::vector<std::vector<std::string>> rows{fields};
  lines([&](std::string_view json) { rows.push_back(cells_of(json, fields)); });
  if (!fields.empty()) print(format_table(rows, terminal_width()));
}

void print_json_lines(const Lines& lines, const std::vector<std::string>& fields) {
  BufferedOutput output;
  lines([&](std::string_view json) {
    if (fields.empty()) {
      output.add(json);
    } else {
      const Value record = stored_record(json);
      Record chosen;
      for (const std::string& field : fields) chosen.set(field, record[field]);
      output.add(to_json(chosen));
    }
    output.add("\n");
  });
  output.flush();
}

void write_spreadsheet(const std::string& path, const Lines& lines,
                       std::vector<std::string> fields) {
  review::require_sheet_extension(path);
  if (fields.empty()) fields = all_fields(lines);
  TextSheet sheet{"Records"};
  for (const std::string& field : fields) sheet.columns.push_back({field});
  lines([&](std::string_view json) { sheet.rows.push_back(cells_of(json, fields)); });
  if (sheet.rows.empty()) throw Error(Place{path}, "there is no record to write");
  keeping_old(path, [&] { review::write_sheet(path, sheet, std::nullopt, {"records", "tasks"}); });
  print_note("wrote " + path + ": " + counted(sheet.rows.size(), "row"));
}

Lines counted_by(const std::string& field, const Lines& lines) {
  std::vector<Group> groups;
  std::map<std::string, std::size_t> positions;
  bool is_known = false;
  lines([&](std::string_view json) {
    const Record line = stored_record(json);
    const Value* value = find_field(line, field);
    if (const Record* removed = removed_record(line); removed && !value) {
      value = find_field(*removed, field);
    }
    is_known = is_known || value;
    const auto [at, is_new] =
        positions.try_emplace(value ? to_display_text(*value) : "", groups.size());
    if (is_new) groups.push_back({.value = at->first, .example = std::string(line.text("reason"))});
    ++groups[at->second].records;
    if (const std::string task = task_of_line(line); !task.empty()) {
      groups[at->second].tasks.insert(task);
    }
  });
  if (!is_known && !groups.empty()) throw ConfigError("--by: no record has the field " + field);
  std::ranges::stable_sort(groups, std::greater(), &Group::records);
  return [field, groups = std::move(groups)](const LineVisitor& visit) {
    for (const Group& group : groups) {
      Record line{{field, group.value}};
      line.set("records", group.records);
      line.set("tasks", group.tasks.size());
      if (!group.example.empty()) line.set("example", group.example);
      visit(to_json(line));
    }
  };
}

}  // namespace transcreate
