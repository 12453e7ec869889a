#include "sampling/pick_list.hpp"

#include <algorithm>
#include <array>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/text_file.hpp"

namespace transcreate {
namespace {

/// Taking both sides is the right way out of any conflict here, so git's marks are passed over.
bool is_merge_mark(std::string_view line) {
  constexpr std::array marks{"<<<<<<<", "|||||||", "=======", ">>>>>>>"};
  return std::ranges::any_of(marks, [&](std::string_view mark) { return line.starts_with(mark); });
}

Result<ListedPick> parse_pick(std::string_view line) {
  const Result<Value> entry = parse_json(line);
  if (!entry) return entry.problem();
  const std::int64_t place = (*entry)["place"].to_integer().value_or(0);
  if (place < 1) return Problem{"its 'place' must be a whole number from 1"};
  std::string id = to_display_text((*entry)["id"]);
  if (id.empty()) return Problem{"it has no 'id'"};
  return ListedPick{static_cast<std::size_t>(place), std::move(id),
                    to_display_text((*entry)["group"])};
}

}  // namespace

PickList::PickList(const std::string& path)
    : path_(path), had_file_(!path.empty() && path_exists(path)) {
  if (!had_file_) return;
  text_ = read_utf8_file(path);
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  std::size_t number = 0;
  for (const std::string_view written : split_lines(text_)) {
    ++number;
    const std::string_view line = trim(written);
    if (line.empty() || is_merge_mark(line)) continue;
    Result<ListedPick> pick = parse_pick(line);
    if (!pick) {
      throw Error(Place{path, number}, "this line is no pick: " + pick.reason() +
                                           "; restore the file from git, or remove the line");
    }
    picks_.push_back(std::move(*pick));
  }
}

void PickList::add(ListedPick pick) {
  Object entry{{"place", pick.place}, {"id", pick.id}};
  if (!pick.group.empty()) entry.append("group", pick.group);
  text_ += to_json(entry) + '\n';
  picks_.push_back(std::move(pick));
  has_grown_ = true;
}

void PickList::save() const {
  if (has_grown_) write_file(path_, text_);
}

}  // namespace transcreate
