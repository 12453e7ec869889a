#include "stages/ingest/categories.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/fields.hpp"

namespace transcreate::ingest {

std::optional<Problem> Categories::settle(Record& record, const Place& place) {
  const std::string written(record.text(field::category));
  if (written.empty()) return std::nullopt;
  const Result<std::string> code = taxonomy_->read_code(written, zeros_);
  if (!code) {
    const bool is_label =
        !taxonomy_->has_table() && !taxonomy_->read_code(written, Zeros::as_written);
    return is_label ? std::nullopt : std::optional(code.problem());
  }
  if (*code != written) record.set(field::category, *code);
  if (code->starts_with('0') && !written.starts_with('0') && is_ascii_digit(written.front()) &&
      restored_++ == 0) {
    first_restored_ =
        fmt::format("{}: read the category {} as {}", to_string(place), written, *code);
  }
  if (first_doubt_.empty() && !taxonomy_->has_table() && taxonomy_->is_valid('0' + *code)) {
    first_doubt_ = fmt::format("{}: other categories had lost a zero, so {} may mean 0{}",
                               to_string(place), *code, *code);
  }
  return std::nullopt;
}

void Categories::report_to(Report& report) const {
  if (restored_ == 0) return;
  report.notes.push_back(fmt::format(
      "{} (a zero was restored in {}); set `restore_zeros: false` if these are no ICCS codes",
      first_restored_, counted(restored_, "record")));
  if (!first_doubt_.empty()) {
    report.warnings.push_back(
        first_doubt_ + "; name the table of codes with `taxonomy`, or format the column as text");
  }
}

}  // namespace transcreate::ingest
