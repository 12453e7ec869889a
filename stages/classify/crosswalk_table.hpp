#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/table.hpp"

/// The layout of a curator's crosswalk, which `classify` reads and `offences import` adds to.
namespace transcreate::classify {

/// The note on a line whose offence is meant to have no code.
inline constexpr std::string_view codeless_note = "no code";

SmallTable read_crosswalk_table(const std::string& path, Notices& notices);

struct CrosswalkColumns {
  explicit CrosswalkColumns(const SmallTable& table);

  bool has_codeless_note(const TableRow& row) const;

  std::optional<std::size_t> code;
  std::optional<std::size_t> name;
  std::optional<std::size_t> pattern;
  std::optional<std::size_t> note;
};

}  // namespace transcreate::classify
