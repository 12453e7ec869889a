#include "stages/export/metadata.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/quantity.hpp"
#include "text/regex.hpp"

namespace transcreate::exporting {
namespace {

/// SPDX ids that the Hub lists too, in lower case.
constexpr std::string_view spdx_licences =
    "AFL-3.0 AGPL-3.0 Apache-2.0 Artistic-2.0 BSD-2-Clause BSD-3-Clause BSD-3-Clause-Clear BSL-1.0 "
    "CC-BY-2.0 CC-BY-2.5 CC-BY-3.0 CC-BY-4.0 CC-BY-NC-2.0 CC-BY-NC-3.0 CC-BY-NC-4.0 "
    "CC-BY-NC-ND-3.0 CC-BY-NC-ND-4.0 CC-BY-NC-SA-2.0 CC-BY-NC-SA-3.0 CC-BY-NC-SA-4.0 CC-BY-ND-4.0 "
    "CC-BY-SA-3.0 CC-BY-SA-4.0 CC0-1.0 CDLA-Permissive-1.0 CDLA-Permissive-2.0 CDLA-Sharing-1.0 "
    "ECL-2.0 EPL-1.0 EPL-2.0 etalab-2.0 EUPL-1.1 GPL-2.0 GPL-3.0 ISC LGPL-2.1 LGPL-3.0 LPPL-1.3c "
    "MIT MPL-2.0 MS-PL NCSA OFL-1.1 OSL-3.0 PostgreSQL Unlicense WTFPL Zlib";
/// The Hub's id, and SPDX's.
constexpr auto renamed_licences =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"c-uda", "C-UDA-1.0"},
                                                                  {"lgpl-lr", "LGPLLR"},
                                                                  {"odbl", "ODbL-1.0"},
                                                                  {"odc-by", "ODC-By-1.0"},
                                                                  {"pddl", "PDDL-1.0"}});
constexpr std::string_view hub_only_licences =
    "bigcode-openrail-m bigscience-bloom-rail-1.0 bigscience-openrail-m bsd cc "
    "creativeml-openrail-m deepfloyd-if-license gemma gfdl gpl lgpl llama2 openrail openrail++ "
    "unknown";

/// `cc-by-4.0` for `CC BY 4.0`: all that the Hub allows in a licence's name.
std::string licence_slug(std::string_view name) {
  static const RE2 other_characters("[^a-z0-9.]+");
  static const RE2 outer_dashes("^-|-$");
  std::string slug = ascii_lower(name);
  RE2::GlobalReplace(&slug, other_characters, "-");
  RE2::GlobalReplace(&slug, outer_dashes, "");
  return slug;
}

/// The Hub's id and SPDX's; each is empty where that list lacks the licence.
std::pair<std::string, std::string_view> find_licence(std::string_view name) {
  const std::string slug = licence_slug(name);
  for (const std::string_view spdx : split(spdx_licences, ' ')) {
    if (ascii_lower(spdx) == slug) return {slug, spdx};
  }
  for (const auto& [hub, spdx] : renamed_licences) {
    if (hub == slug || ascii_lower(spdx) == slug) return {std::string(hub), spdx};
  }
  const std::string lower = ascii_lower(name);
  return {std::ranges::count(split(hub_only_licences, ' '), lower) > 0 ? lower : "", ""};
}

void warn_of_wrong_forms(const Description& about, std::vector<std::string>& warnings) {
  const Card& card = about.card;
  if (const Licence licence(card); licence.hub_id == "other" && licence.url.empty()) {
    warnings.push_back(
        fmt::format("card: the Hub knows no licence '{}', so the card says 'other'; link to its "
                    "text with 'license_link', or give an id such as cc-by-4.0",
                    card.license));
  }
  if (!card.license_link.empty() && !is_web_address(card.license_link)) {
    warnings.emplace_back(
        "card: 'license_link' is no address that starts with https://, so the metadata omits it");
  }
  if (!card.url.empty() && !is_web_address(card.url)) {
    warnings.emplace_back(
        "card: 'url' is no address that starts with https://, so croissant.json omits it");
  }
  if (!card.date.empty() && !is_iso_date(card.date)) {
    warnings.push_back(fmt::format(
        "card: croissant.json omits the date '{}'; write it like 2026-03-01", card.date));
  }
  for (const std::string& tag : about.census.languages) {
    if (!hub_languages({tag}).empty()) continue;
    warnings.push_back(fmt::format(
        "the card's metadata omits the language '{}'; the Hub takes only codes such as ko", tag));
  }
}

void warn_of_missing_fields(const Card& card, std::vector<std::string>& warnings) {
  std::vector<std::string_view> missing;
  for (const auto& [name, is_missing] : {std::pair{"license", !Licence(card).is_stated()},
                                         {"url", card.url.empty()},
                                         {"authors", card.authors.empty()},
                                         {"date", card.date.empty()}}) {
    if (is_missing) missing.emplace_back(name);
  }
  if (missing.empty()) return;
  warnings.push_back("croissant.json lacks what Croissant 1.0 requires; under 'card', give " +
                     join(missing, ", "));
}

void warn_of_scoring(const Description& about, std::vector<std::string>& warnings) {
  if (!about.source() && about.census.cells.size() > 1) {
    warnings.emplace_back(
        "the manifest cannot say which cells are the originals, which scoring needs; set 'source'");
  }
  std::vector<std::string> unknown;
  for (const auto& [domain, records] : about.census.domains) {
    if (!about.design.domains.find(domain)) unknown.push_back(domain);
  }
  if (unknown.empty() || std::ranges::count(about.census.columns, field::rubric) == 0) return;
  warnings.push_back(
      fmt::format("the manifest has no tiers for {}, which scoring needs; give them under "
                  "'domains' in a 'taxonomy' file",
                  join_some(unknown)));
}

}  // namespace

Licence::Licence(const Card& card) {
  const std::string_view name = trim(card.license);
  const bool is_link = is_web_address(name);
  if (is_link) url = name;
  if (is_web_address(card.license_link)) url = card.license_link;
  const auto [hub, spdx] = find_licence(name.empty() ? "unknown" : name);
  if (url.empty() && !spdx.empty()) url = fmt::format("https://spdx.org/licenses/{}.html", spdx);
  const bool has_only_link = hub == "unknown" && !url.empty();
  hub_id = hub.empty() || has_only_link ? "other" : hub;
  if (hub_id != "other") return;
  if (!is_link && !has_only_link) hub_name = licence_slug(name);
  if (hub_name.empty() || hub_name == "other") hub_name = "custom";
}

bool is_web_address(std::string_view text) {
  static const RE2 address(R"(https?://[^\s/]+\S*)");
  return matches_whole(std::string(text), address);
}

bool is_iso_date(std::string_view text) {
  static const RE2 moment(
      R"((\d{4}-\d\d-\d\d)(?:T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-][01]\d:[0-5]\d)?)?)");
  std::string day;
  return matches_whole(std::string(text), moment, &day) &&
         Quantity::parse(Quantity::Kind::date, day);
}

std::set<std::string> hub_languages(const std::set<std::string>& tags) {
  std::set<std::string> codes;
  for (const std::string& tag : tags) {
    const std::string code = ascii_lower(tag.substr(0, tag.find_first_of("-_")));
    const bool is_short = code.size() == 2 || code.size() == 3;
    if (is_short && std::ranges::all_of(code, is_ascii_lower)) codes.insert(code);
  }
  return codes;
}

std::vector<std::string> metadata_warnings(const Description& about) {
  std::vector<std::string> warnings;
  warn_of_wrong_forms(about, warnings);
  if (!about.is_draft) warn_of_missing_fields(about.card, warnings);
  warn_of_scoring(about, warnings);
  return warnings;
}

}  // namespace transcreate::exporting
