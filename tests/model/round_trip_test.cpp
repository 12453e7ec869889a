#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>

#include "model/cell.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

/// With digits that a double would lose or respell.
Value any_number() {
  const auto digits = [] {
    return *rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange('0', ':')));
  };
  return Number{fmt::format("{}1{}.{}0{}", *rc::gen::element("", "-"), digits(), digits(),
                            *rc::gen::element("", "e400", "E-07"))};
}

Value any_value(int depth) {
  switch (*rc::gen::resize(100, rc::gen::inRange(0, depth > 0 ? 6 : 4))) {
    case 0:
      return any_number();
    case 1:
      return *rc::gen::element("", "TRUE", "{x}", "[1]", "한 \"글\"\n");
    case 2:
      return *rc::gen::arbitrary<bool>();
    case 3:
      return nullptr;
    case 4:
      return Array{any_value(depth - 1), any_value(depth - 1)};
    default:
      return Object{{"z", any_value(depth - 1)}, {"held", any_value(depth - 1)}};
  }
}

constexpr std::string_view unknown_prefix = "own_field_";

/// The fields in any order, with unknown ones among them.
Object shuffled_with_unknown(const Object& known) {
  std::vector<Field> fields(known.begin(), known.end());
  for (int left = *rc::gen::resize(100, rc::gen::inRange(1, 4)); left > 0; --left) {
    fields.push_back({fmt::format("{}{}", unknown_prefix, left), any_value(2)});
  }
  Object object;
  while (!fields.empty()) {
    const auto next = fields.begin() + *rc::gen::resize(100, rc::gen::inRange<std::ptrdiff_t>(
                                                                 0, std::ssize(fields)));
    object.append(next->name, next->value);
    fields.erase(next);
  }
  return object;
}

/// Unknown fields stand at its top, and in a question, a slot, an own mold, a check and a review.
Record any_task() {
  const auto part = [](std::string_view text) {
    return shuffled_with_unknown(*json(text).if_object());
  };
  return shuffled_with_unknown({
      {"id", any_number()},
      {"language", "en"},
      {"adversarial", "Hide {n} ducks."},
      {"rubric", Array{part(R"({"question":"Are there {n}?","dimension":"WHAT"})")}},
      {"slots", Object{{"n", part(R"({"text":"two","language":"en"})")}}},
      {"molds", Object{{"KR", part(R"({"adversarial":"Hide geese.","drafted_by":"m"})")}}},
      {"check", part(R"({"verdict":"pass","chrf":71.50})")},
      {"review", part(R"({"status":"waiting"})")},
      {"private", *rc::gen::element("FALSE", "yes", "")},
      {"held", *rc::gen::element("ask first", "")},
  });
}

/// The unknown fields at any depth, in order, each with its path and as JSON.
void list_unknown(const Value& value, const std::string& path, std::vector<std::string>& found) {
  if (const Array* items = value.if_array()) {
    for (const Value& item : *items) list_unknown(item, path, found);
  }
  if (!value.if_object()) return;
  for (const auto& [name, member] : *value.if_object()) {
    const std::string own_path = fmt::format("{}/{}", path, name);
    if (name.starts_with(unknown_prefix)) {
      found.push_back(own_path + to_json(member));
    } else {
      list_unknown(member, own_path, found);
    }
  }
}

std::vector<std::string> unknown_in(const Record& record) {
  std::vector<std::string> found;
  list_unknown(record, "", found);
  return found;
}

TEST(RoundTrip, ATaskIsWrittenAsItWasRead) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = to_json(any_task());
    RC_ASSERT(to_json(Task::read(*json(text).if_object())->record()) == text);
  }));
}

TEST(RoundTrip, ChangesLeaveUnknownFieldsTheirOrderAndTheirDigits) {
  EXPECT_TRUE(rc::check([] {
    const Record before = any_task();
    Task task = *Task::read(before);
    std::vector<TranslatedVersion> versions;
    for (const Text& text : task.texts()) {
      task.set_text(text.key(), text.written() + " Now.");
      versions.push_back({text.key(), "번역", {"source", "en"}, {"memory"}});
    }
    task = *Task::read(task.translated("en", "ko", versions, SlotsAs::tokens));
    task.add_slots(Slots{{.name = "city", .entity = "capital"}});
    task.add_undecided(std::vector<std::string>{"Fort Duck"});
    task.approve_draft("KR");
    task.credit_reviewer(TextKey::prompt("adversarial"));
    task.recheck({"adversarial", Verdict::flag}, {{.kind = "number"}});
    task.set_review({ReviewStatus::approved, {{"adversarial", ReviewStatus::approved}}, 2});
    task.set_audit({});
    task.hold(withdrawal());
    task.mark_private();
    task.set_side(Side::holdout);
    RC_ASSERT(unknown_in(task.record()) == unknown_in(before));
    RC_ASSERT(task.task_id() == before.find("id")->if_number()->digits);
  }));
}

TEST(RoundTrip, ACellKeepsThemButForThoseOfTheMolds) {
  EXPECT_TRUE(rc::check([] {
    Record before = any_task();
    const Cell cell = Cell::make(*Task::read(before), {{"en", "US"}, "US", {"Hide.", "Two?"}});
    before.erase("slots");
    before.erase("molds");
    RC_ASSERT(unknown_in(cell.record()) == unknown_in(before));
  }));
}

}  // namespace
}  // namespace transcreate::testing
