#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "transcreate/notices.hpp"

/// TBX (ISO 30042), the exchange format of termbases.
namespace transcreate {

/// The best first. `barred` is all that must not be written: deprecated, superseded or forbidden.
enum class TermStatus : std::uint8_t { preferred, admitted, barred };

struct TbxTerm {
  std::string language;  ///< In lower case, with `-` between its parts.
  std::string text;      ///< On one line, in NFC, and never empty.
  TermStatus status = TermStatus::admitted;
  bool operator==(const TbxTerm&) const = default;
};

/// The terms for one concept, in file order.
using TbxEntry = std::vector<TbxTerm>;

/// Reads TBX of 2008 and of 2019, in both its styles, and MultiTerm's XML, which has the same
/// shape. Mentions each status that it does not know.
std::vector<TbxEntry> read_tbx(Input& input, Notices& notices);

}  // namespace transcreate
