#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// A fact of a case, in the case's own words. A case keeps what `extract` found in its field
/// `case_quotations`, and a task keeps there what its slots took from the case.
struct Quotation {
  /// The case's column. Where a slot has its own question or pattern, `TEMPLATE.SLOT`.
  std::string name;
  std::string slot;      ///< On a task: the template's slot that it went into.
  std::string question;  ///< Empty for a pattern's capture and for a column of the curator's.
  std::string text;      ///< Empty where the case does not state it.
  /// Bytes of the case's text, which a record counts in code points. None for another column.
  std::optional<Span> span;
  std::optional<double> score;
  std::string provider;
  std::string unanswered;    ///< Why the provider gave no answer, where it gave none.
  std::string corrected_by;  ///< The reviewer who chose these words.
  bool is_unused = false;    ///< On a task: it is stated, but did not fit its slot.

  bool is_stated() const { return !text.empty(); }
};

using Quotations = std::vector<Quotation>;

/// The text of a case, or of the case that a task or cell was made from; else empty.
std::string_view case_text_of(const Record& record);

/// Of a case, a task or a cell. A span that does not hold its text is left out.
Quotations quotations_of(const Record& record);
/// The record must have its case's text already. With none, the field is removed.
void set_quotations(Record& record, const Quotations& quotations);

const Quotation* find_quotation(const Quotations& quotations, std::string_view name);
/// Gives a case this fact in place of any of that name, and the column that a plain name stands
/// for. A fact that is not stated has no column.
void put_fact(Record& case_record, const Quotation& fact);

/// The name of the fact that a slot asks for or captures itself.
std::string slot_fact_name(std::string_view template_id, std::string_view slot);

}  // namespace transcreate
