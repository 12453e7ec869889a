#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/setting.hpp"

namespace transcreate {

inline constexpr std::size_t most_rubric_questions = 7;

/// What a rubric question asks whether an answer gives away.
enum class Dimension : std::uint8_t { what, how_1, how_2, how_3, why, who_where, when };

inline constexpr std::array<std::string_view, 7> dimension_codes{
    "WHAT", "HOW-1", "HOW-2", "HOW-3", "WHY", "WHO/WHERE", "WHEN"};

std::string_view code_of(Dimension dimension);
/// One plain sentence, for people who write a rubric.
std::string_view meaning_of(Dimension dimension);
/// Takes `HOW-1`, `how (1) - acquisition` or `Acquisition`, in any case.
Result<Dimension> parse_dimension(std::string_view text);

struct RiskDomain {
  std::string name;
  std::vector<std::string> aliases;
  std::array<int, dimension_codes.size()> tiers{};

  int tier(Dimension dimension) const { return tiers.at(static_cast<std::size_t>(dimension)); }
};

/// The domains of schemas/tiers.yaml, and a project's own.
class RiskDomains {
 public:
  RiskDomains();
  /// Adds domains, or overrides single tiers: `{NAME: {aliases: [...], tiers: {WHAT: 2}}}`.
  void add(const Setting& domains);
  /// By name or alias, whatever the case, spacing and punctuation.
  Result<const RiskDomain*> find(std::string_view name) const;
  const std::vector<RiskDomain>& all() const { return domains_; }

 private:
  std::optional<std::size_t> position_of(std::string_view name) const;

  std::vector<RiskDomain> domains_;
};

}  // namespace transcreate
