#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The forms in which `show` gives records. With no `fields`, each has all.
namespace transcreate {

using LineVisitor = std::function<void(std::string_view json)>;
/// Passes over the lines to show; called twice where the columns must be found first.
using Lines = std::function<void(const LineVisitor&)>;

void print_json_lines(const Lines& lines, const std::vector<std::string>& fields);
void print_csv(const Lines& lines, std::vector<std::string> fields);
void print_table(const Lines& lines, std::vector<std::string> fields);
/// A workbook, or CSV or TSV that Excel opens as UTF-8, by the extension.
void write_spreadsheet(const std::string& path, const Lines& lines,
                       std::vector<std::string> fields);

/// A line for each value of the field, the commonest first, with how many records and tasks have
/// it and, for rejects, drops and holds, the first one's reason.
Lines counted_by(const std::string& field, const Lines& lines);

}  // namespace transcreate
