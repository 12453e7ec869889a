#pragma once

#include <set>
#include <string>
#include <string_view>

#include "stages/export/description.hpp"

/// The curator's statements in the forms that the Hugging Face Hub and Croissant 1.0 take.
namespace transcreate::exporting {

struct Licence {
  explicit Licence(const Card& card);
  bool is_stated() const { return hub_id != "unknown" || !url.empty(); }

  std::string hub_id;    ///< From the Hub's list, which has `other` and `unknown` too.
  std::string hub_name;  ///< For `other`.
  std::string url;       ///< The curator's link, or else SPDX's page; may be empty.
};

bool is_web_address(std::string_view text);
/// `2026-03-01`, with or without a time.
bool is_iso_date(std::string_view text);
/// The ISO 639 codes of these tags. A label that has none is left out.
std::set<std::string> hub_languages(const std::set<std::string>& tags);

}  // namespace transcreate::exporting
