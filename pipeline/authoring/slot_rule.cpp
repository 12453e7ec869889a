#include "authoring/slot_rule.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/quantity.hpp"
#include "model/mold.hpp"
#include "model/quotation.hpp"

namespace transcreate {
namespace {

bool flag_of(const Setting& node, std::string_view name) {
  const Setting* flag = node.find(name);
  return flag && flag->boolean();
}

TextMap map_of(const Setting& node, std::string_view name) {
  TextMap map;
  if (const Setting* given = node.find(name)) {
    for (const Setting& entry : given->entries()) map.emplace_back(entry.key, entry.text());
  }
  return map;
}

void read_source(const Setting& node, SlotRule& rule) {
  const bool from_case = node.find("column") || node.find("capture");
  const auto has = [&](std::string_view name) { return node.find(name) != nullptr; };
  if (std::ranges::count_if(std::array{"ask", "draw", "entity", "text", "value"}, has) !=
      (from_case ? 0 : 1)) {
    node.fail(
        "say where the filler comes from, with one of column, capture, ask, draw, entity, text or "
        "value");
  }
  if (from_case) rule.source = SlotRule::Source::column;
  if (const Setting* draw = node.find("draw")) {
    rule.source = SlotRule::Source::draw;
    rule.slot.type = draw->text();
  }
  if (const Setting* ask = node.find("ask")) {
    rule.source = SlotRule::Source::ask;
    rule.question = trim(ask->text());
    if (rule.question.empty()) ask->fail("write the question, such as: Who was harmed?");
  }
  if (const Setting* capture = node.find("capture")) {
    rule.source = SlotRule::Source::capture;
    rule.capture = std::make_shared<const RE2>(capture->text(), RE2::Quiet);
    if (!rule.capture->ok()) capture->fail("not an RE2 pattern: " + rule.capture->error());
  }
}

void check_values(const Setting& node, const SlotRule& rule) {
  const auto kind = Quantity::kind_of(rule.slot.type);
  const auto check = [&](const Setting& value) {
    if (!kind) value.fail("a value needs the type money, unit, date, time or number");
    if (const auto quantity = Quantity::parse(*kind, value.text()); !quantity) {
      value.fail(quantity.reason());
    }
  };
  if (const Setting* value = node.find("value")) check(*value);
  if (const Setting* values = node.find("values")) std::ranges::for_each(values->entries(), check);
}

}  // namespace

SlotRule read_slot_rule(const Setting& node, std::string_view template_id) {
  if (!is_slot_name(node.key)) node.fail("a slot's name takes letters, digits, - and _ only");
  node.allow_only({"column", "capture", "ask", "draw", "entity", "text", "value", "type", "unit",
                   "values", "shared", "counterparts", "language", "verbatim", "optional",
                   "default"});
  SlotRule rule;
  rule.slot = {.name = node.key,
               .type = node.text_or("type"),
               .entity = node.text_or("entity"),
               .counterparts = map_of(node, "counterparts"),
               .language = node.text_or("language"),
               .value = node.text_or("value"),
               .values = map_of(node, "values"),
               .shared = flag_of(node, "shared")};
  if (const Setting* text = node.find("text")) rule.slot.text = text->text();
  if (const Setting* fallback = node.find("default")) rule.fallback = fallback->text();
  rule.column = node.text_or("column");
  rule.unit = node.text_or("unit");
  rule.optional = flag_of(node, "optional") || rule.fallback;
  rule.verbatim = flag_of(node, "verbatim");
  read_source(node, rule);
  rule.fact =
      rule.source == SlotRule::Source::column ? rule.column : slot_fact_name(template_id, node.key);
  check_values(node, rule);
  return rule;
}

}  // namespace transcreate
