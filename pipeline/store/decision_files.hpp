#pragma once

#include <compare>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/digest.hpp"
#include "transcreate/notices.hpp"

/// The files of `decisions/`. Each holds what was decided in one go, appears whole, is named after
/// its content and never changes. So no two branches have different files of one name.
namespace transcreate {

inline constexpr std::string_view decisions_folder = "decisions";

struct DecisionLine {
  /// Above that of every decision which the project had when this one was made, whatever the
  /// clocks say. Decisions of different branches may have the same.
  std::size_t order = 0;
  std::string json;
  Digest hash;  ///< Of `json`. It is what makes two lines one decision.

  bool is_whole() const { return sha256(json) == hash; }
  auto operator<=>(const DecisionLine&) const = default;
};

/// None for a file that is someone else's. Throws `Error`, naming the line, for any damage.
std::vector<DecisionLine> read_decision_file(const std::string& path, Notices& notices);
/// Returns once the file would outlast a power cut. A line that is not whole stays damaged.
void write_decision_file(const std::string& folder, std::span<const DecisionLine> lines);

}  // namespace transcreate
