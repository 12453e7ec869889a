#pragma once

#include <span>
#include <string>

#include "model/quotation.hpp"

namespace transcreate::review {

/// A case as people see it beside a task.
struct ShownCase {
  std::string id;  ///< Empty where there is no case.
  std::string text;
  std::string language;  ///< Empty where the case does not say.
  std::string offence;
  std::string code;
  std::string classified_by;
  Quotations quotations;

  /// `offence_columns` are those that may name its offence; the first that it has counts.
  static ShownCase of_case(const Record& record, std::span<const std::string> offence_columns);
  /// The case that a task or cell was made from, if any.
  static ShownCase of_task(const Record& record, std::span<const std::string> offence_columns);
};

/// The id of a case, or of the case that a task or cell was made from. Empty for any other task.
std::string case_id_of(const Record& record);

}  // namespace transcreate::review
