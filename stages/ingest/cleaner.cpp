#include "stages/ingest/cleaner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/html.hpp"
#include "model/fields.hpp"

namespace transcreate::ingest {
namespace {

constexpr std::string_view no_break_space = "\u00A0";

bool is_untidy(std::string_view text) {
  return text.starts_with(' ') || text.ends_with(' ') || text.ends_with('\0') ||
         text.find(no_break_space) != std::string_view::npos;
}

}  // namespace

void Cleaner::clean(Record& record, const Place& place) {
  for (auto& [name, value] : record) {
    const bool is_category = name == field::category;
    if (value.if_number() != nullptr && (is_category || name == field::text)) {
      value = to_display_text(value);
    }
    std::string* text = value.if_text();
    if (!text) continue;
    if (options_->strip_html && name != field::id &&
        std::min(text->find('<'), text->find('&')) < text->size()) {
      *text = html_to_text(*text).body;
    }
    if (options_->trim || is_category) *text = replace_all(trim_cell(*text), no_break_space, " ");
  }
  for (const auto& [field, text] : options_->defaults) {
    const Value* value = record.find(field);
    if (value == nullptr || trim_cell(to_display_text(*value)).empty()) record.set(field, text);
  }
  if (options_->layout != Layout::cases) {
    const auto needs_trim = [](const Field& field) { return is_untidy(field.value.text()); };
    if (std::ranges::any_of(record, needs_trim)) untidy_.add(place);
  } else if (const Value* text = record.find(field::text)) {
    if (trim_cell(text->text()).empty()) {
      empty_.add(place);
    } else if (is_untidy(text->text())) {
      untidy_.add(place);
    }
  }
}

void Cleaner::report_to(Report& report) const {
  if (empty_.count > 0) {
    report.warnings.push_back(fmt::format("{}: `text` is empty, or is no text ({} in all)",
                                          to_string(empty_.first),
                                          counted(empty_.count, "record")));
  }
  if (untidy_.count > 0) {
    report.notes.push_back(
        fmt::format("{}: kept spaces around the text or no-break spaces in it ({} in all); `trim: "
                    "true` tidies them",
                    to_string(untidy_.first), counted(untidy_.count, "record")));
  }
}

}  // namespace transcreate::ingest
