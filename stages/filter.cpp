#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <memory>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "stages/table.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

struct Condition {
  std::string field;
  std::function<bool(const std::string&)> accepts;

  /// A list passes if any of its items does; an absent field counts as empty.
  bool holds_for(const Value* value) const {
    if (!value) return accepts("");
    const Array* items = value->if_array();
    if (!items) return accepts(to_display_text(*value));
    if (items->empty()) return accepts("");
    return std::ranges::any_of(*items, [this](const Value& item) { return holds_for(&item); });
  }
};

/// `null` stands for an empty value.
std::vector<std::string> values_of(const Setting& entry) {
  if (!entry.is_list()) return {entry.is_null() ? "" : entry.text()};
  std::vector<std::string> values;
  for (const Setting& item : entry.items()) values.push_back(item.is_null() ? "" : item.text());
  return values;
}

class Filter final : public RecordStage {
 public:
  struct Options {
    Setting where;
    Setting matches;
    std::vector<std::string> under;
    bool invert = false;

    void declare(OptionSet& options) {
      options.add("where", where, "Fields, each with the value or values that it may have");
      options.add("matches", matches, "Fields, each with an RE2 pattern that must be found in it");
      options.add("under", under, "ICCS codes; the category must be one of them or below one");
      options.add("invert", invert,
                  "Drop the records that meet every condition, and keep the rest");
    }
  };

  explicit Filter(const Options& options) : invert_(options.invert) {
    for (const Setting& entry : options.where.entries()) {
      conditions_.push_back({entry.key, [values = values_of(entry)](const std::string& text) {
                               return std::ranges::find(values, text) != values.end();
                             }});
    }
    for (const Setting& entry : options.matches.entries()) {
      const auto pattern = std::make_shared<RE2>(entry.text(), RE2::Quiet);
      if (!pattern->ok()) entry.fail("not an RE2 pattern: " + pattern->error());
      conditions_.push_back(
          {entry.key, [pattern](const std::string& text) { return matches_part(text, *pattern); }});
    }
    if (!options.under.empty()) {
      conditions_.push_back({"category", [codes = options.under](const std::string& text) {
                               return std::ranges::any_of(codes, [&](const std::string& code) {
                                 return text.starts_with(code);
                               });
                             }});
    }
    if (conditions_.empty()) {
      throw OptionError("where", "filter needs `where`, `matches` or `under`");
    }
  }

  void process(Record record, RecordRun& run) const override {
    const Condition* unmet = nullptr;
    for (const Condition& condition : conditions_) {
      const Value* value = find_field(record, condition.field);
      if (value == nullptr && !condition.accepts("")) {
        run.warn(fmt::format("a record has no field '{}'", condition.field));
      }
      if (unmet == nullptr && !condition.holds_for(value)) unmet = &condition;
    }
    if ((unmet != nullptr) == invert_) {
      run.emit(record);
    } else {
      run.drop(Cause::filtered_out,
               unmet ? fmt::format("filtered out by '{}'", unmet->field) : "filtered out");
    }
  }

 private:
  std::vector<Condition> conditions_;
  bool invert_;
};

}  // namespace

StageType filter_stage() {
  return stage_type<Filter>("filter", 1,
                            "Keep records by the values of their fields, or by pattern");
}

}  // namespace transcreate
