#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/template.hpp"
#include "transcreate/lookup.hpp"
#include "transcreate/notices.hpp"

namespace transcreate {

inline constexpr std::string_view project_templates = "templates/*.{yaml,yml}";
/// The key of the templates for cases that no code's templates reach.
inline constexpr std::string_view any_category = "*";

enum class Inheritance : std::uint8_t { nearest, all };
/// The option `inherit`.
void declare_inheritance(OptionSet& options, Inheritance& inheritance);

/// A project's templates by ICCS code, read through lookups.
class Templates final : public LookupTable {
 public:
  using ByCode = std::map<std::string, std::vector<Template>, std::less<>>;

  /// Each file maps codes to a template or a list of them. Throws `ConfigError`.
  Templates(const std::vector<std::string>& files, Notices& notices);

  const ByCode& by_code() const { return by_code_; }
  /// Those of the code, or else of its nearest ancestor that has any, or else those of `*`. With
  /// `Inheritance::all`, those of every one of these.
  std::vector<const Template*> for_category(std::string_view code, Inheritance inheritance,
                                            Reads& reads) const;

  std::string_view name() const override { return "templates"; }
  Digest fingerprint(std::string_view key) const override;
  std::string describe(std::string_view key) const override;

 private:
  ByCode by_code_;
};

}  // namespace transcreate
