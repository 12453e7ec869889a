#include "release/kept_sides.hpp"

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/text_file.hpp"
#include "model/fields.hpp"

namespace transcreate {

Sides read_kept_sides(const std::string& path) {
  Sides sides;
  if (path.empty() || !path_exists(path)) return sides;
  const std::string text = read_utf8_file(path);
  Place place{path};
  for (const std::string_view line : split(text, '\n')) {
    ++place.line;
    if (trim(line).empty()) continue;
    const Result<Record> record = parse_record(line);
    const std::string_view side = record ? record->text(field::split) : "";
    const bool is_public = side == name_of(Side::published);
    if ((!is_public && side != name_of(Side::holdout)) || record->text(field::task).empty()) {
      throw Error(place, R"(expected {"task": ID, "split": "public" or "private"}; mend the line, )"
                         "or take the file from git. After a merge, keep both sides' lines");
    }
    Side& kept =
        sides.try_emplace(std::string(record->text(field::task)), Side::holdout).first->second;
    if (is_public) kept = Side::published;
  }
  return sides;
}

void write_kept_sides(const std::string& path, const Sides& sides) {
  std::string text;
  for (const auto& [task, side] : sides) {
    Object line;
    line.append(field::task, task);
    line.append(field::split, name_of(side));
    text += to_json(line) + '\n';
  }
  write_file(path, text);
}

Option& declare_kept_sides(OptionSet& options, std::string& path) {
  return options
      .add(kept_sides_option, path,
           "The file in which `review` keeps each task's side once someone is invited without the "
           "holdout")
      .in_project("sides.jsonl");
}

}  // namespace transcreate
