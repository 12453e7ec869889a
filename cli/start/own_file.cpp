#include "cli/start/own_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/start/new_project.hpp"
#include "engine/option_binding.hpp"
#include "formats/field_path.hpp"
#include "formats/json.hpp"
#include "stages/ingest/options.hpp"
#include "text/regex.hpp"

namespace transcreate::start {
namespace {

class FirstRecords final : public RecordSink {
 public:
  explicit FirstRecords(OwnFile& file) : file_(file) {}

  void columns(const std::vector<std::string>& names, std::size_t /*line*/) override {
    file_.columns = names;
  }

  void record(Record record, std::size_t /*line*/) override {
    constexpr std::size_t most_kept = 5000;
    ++file_.records;
    if (file_.first_records.size() == most_kept) return;
    for (const Field& field : record) {
      if (std::ranges::count(file_.columns, field.name) == 0) file_.columns.push_back(field.name);
    }
    file_.first_records.push_back(std::move(record));
  }

  void bad_record(Record /*remains*/, std::size_t line, Problem problem) override {
    ++file_.records;
    if (!first_fault) first_fault.emplace(Place{file_.path, line}, problem.reason);
  }

  std::optional<std::pair<Place, std::string>> first_fault;

 private:
  OwnFile& file_;
};

RecordFileOptions file_options_in(Setting settings, const std::string& path) {
  if (const Setting* given = settings.find("path")) given->fail("--from names the file");
  ingest::Options options;
  OptionSet all;
  options.declare(all);
  set_text(settings, "path", path);
  bind_options(all, settings, "ingest", {});
  try {
    return options.file_options();
  } catch (const OptionError& error) {
    fail_at_option(settings, error);
  }
}

}  // namespace

OwnFile OwnFile::read(const std::string& path, Setting options) {
  require_one_file(path);
  OwnFile file{path};
  FirstRecords sink(file);
  Notices notices(print_note);
  const RecordFileOptions file_options = file_options_in(std::move(options), path);
  try {
    Input input(path);
    read_records(input, file_options, sink, notices);
  } catch (const Error& error) {
    static const RE2 advice("set `(\\w+)`");
    std::string option;
    if (!matches_part(error.what(), advice, &option)) throw;
    throw Error(fmt::format("{}\nTo set it here, add --set input.{}=VALUE.", error.what(), option));
  }
  if (!file.first_records.empty()) return file;
  if (sink.first_fault) throw Error(sink.first_fault->first, sink.first_fault->second);
  throw Error(Place{path}, "it holds no records");
}

std::optional<std::string> OwnFile::column(std::string_view name) const {
  if (const std::optional<std::size_t> at = find_column(columns, name)) return columns[*at];
  const auto has_it = [&](const Record& record) { return find_field(record, name) != nullptr; };
  if (std::ranges::any_of(first_records, has_it)) return std::string(name);
  return std::nullopt;
}

std::vector<std::string> OwnFile::values(const std::string& column) const {
  std::vector<std::string> texts;
  texts.reserve(first_records.size());
  for (const Record& record : first_records) {
    const Value* value = find_field(record, column);
    texts.emplace_back(value && !value->is_null() ? trim_cell(to_display_text(*value)) : "");
  }
  return texts;
}

}  // namespace transcreate::start
