#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "authoring/taxonomy.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::ingest {

/// Checks the categories of one run and gives back the zeros that a spreadsheet dropped. Without a
/// table of codes, a category that is no ICCS code is a label and stays as it is.
class Categories {
 public:
  Categories(const Taxonomy& taxonomy, Zeros zeros) : taxonomy_(&taxonomy), zeros_(zeros) {}

  std::optional<Problem> settle(Record& record, const Place& place);
  void report_to(Report& report) const;

 private:
  const Taxonomy* taxonomy_;
  Zeros zeros_;
  std::size_t restored_ = 0;
  std::string first_restored_;
  std::string first_doubt_;
};

}  // namespace transcreate::ingest
