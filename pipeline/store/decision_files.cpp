#include "store/decision_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/file.hpp"
#include "core/folder_swap.hpp"
#include "core/strings.hpp"
#include "model/sealed_line.hpp"

namespace transcreate {
namespace {

constexpr std::string_view before_order = R"({"order":)";
constexpr std::size_t name_hash_digits = 16;

bool is_named_as_decisions(const std::string& path) {
  const std::string stem = std::filesystem::path(path).stem();
  const std::vector<std::string_view> parts = split(stem, '-');
  return parts.size() == 2 && parse_integer(parts[0]) && parts[1].size() == name_hash_digits &&
         parts[1].find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// A file that was renamed still counts, but the folder may also hold a project's court decisions.
bool holds_decisions(const std::string& path, Notices& notices) {
  if (!path.ends_with(".jsonl")) return false;
  if (is_named_as_decisions(path)) return true;
  std::array<char, 100> buffer{};
  const std::size_t size = InputFile(path).read(buffer);
  const std::string_view start = bare_line({buffer.data(), size});
  if (start.starts_with(R"({"action":)")) {
    notices.add(
        fmt::format("{0}: a backup does not count by lying here; add its decisions with "
                    "'transcreate review restore {0}', and move it away",
                    path));
  }
  return looks_sealed(start) && start.find(before_order.substr(1)) != std::string_view::npos;
}

bool is_conflict_marker(std::string_view line) {
  return std::ranges::any_of(std::array{"<<<<<<<", "|||||||", "=======", ">>>>>>>"},
                             [&](const char* marker) { return line.starts_with(marker); });
}

Result<DecisionLine> parse_decision_line(std::string_view line) {
  const Result<std::string> unsealed = unseal_line(line);
  if (!unsealed) return unsealed.problem();
  const std::string_view object = *unsealed;
  const std::size_t comma = object.find(',');
  if (!object.starts_with(before_order) || comma == std::string_view::npos) {
    return Problem{"the line is no decision"};
  }
  const std::int64_t order =
      parse_integer(object.substr(0, comma).substr(before_order.size())).value_or(0);
  if (order < 1) return Problem{"its order is no number above 0"};
  std::string json = std::string("{").append(object.substr(comma + 1));
  const Digest hash = sha256(json);
  return DecisionLine{static_cast<std::size_t>(order), std::move(json), hash};
}

Error damaged_decision(const Place& place, std::string_view cause) {
  return {place,
          fmt::format("a decision is damaged: {}. Take the file from git ('git restore {}'). "
                      "If git lacks it, delete {}; 'transcreate review restore' then brings "
                      "back what the store or a backup still has",
                      cause, place.file, place.line > 0 ? "the line" : "the file")};
}

}  // namespace

std::vector<DecisionLine> read_decision_file(const std::string& path, Notices& notices) {
  if (!holds_decisions(path, notices)) return {};
  const std::string text = read_file(path);
  std::vector<DecisionLine> lines;
  Place place{path};
  for (const std::string_view written : split(text, '\n')) {
    ++place.line;
    if (bare_line(written).empty()) continue;
    if (is_conflict_marker(written)) {
      throw Error(place,
                  "this is a conflict marker; delete the markers and keep both sides' lines");
    }
    Result<DecisionLine> line = parse_decision_line(bare_line(written));
    if (!line) throw damaged_decision(place, line.reason());
    lines.push_back(std::move(*line));
  }
  if (lines.empty()) throw damaged_decision(Place{path}, "the file is empty");
  return lines;
}

void write_decision_file(const std::string& folder, std::span<const DecisionLine> lines) {
  if (lines.empty()) return;
  std::string text;
  for (const DecisionLine& line : lines) {
    const std::string_view fields = line.json.empty() ? "" : std::string_view(line.json).substr(1);
    const std::string object = fmt::format("{}{},{}", before_order, line.order, fields);
    text += line.is_whole() ? seal_line(object) : seal_line(object, line.hash);
    text += '\n';
  }
  const bool is_first = !is_folder(folder);
  write_file(fmt::format("{}/{:06}-{}.jsonl", folder, lines.front().order,
                         sha256(text).hex().substr(0, name_hash_digits)),
             text, Access::owner_only);
  sync_folder(folder);
  if (is_first) sync_folder(folder + "/..");
}

}  // namespace transcreate
