#include "stages/split/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "model/iccs.hpp"
#include "model/task.hpp"

namespace transcreate::splitting {
namespace {

std::string tier_rule(std::int64_t tier) { return fmt::format("tier {} and above", tier); }

std::string text_of(const Record& record, std::string_view field) {
  const Value* value = record.find(field);
  return value ? to_display_text(*value) : "";
}

}  // namespace

PrivacyRules::PrivacyRules(const Setting& rules, const std::vector<std::string>& taxonomy_files,
                           Notices& notices)
    : taxonomy_(taxonomy_files, notices) {
  rules.allow_only({"tier", "domain", "category", "id"});
  if (const Setting* tier = rules.find("tier")) tier_ = tier->integer();
  if (const Setting* domains = rules.find("domain")) domains_ = domains->texts();
  if (const Setting* categories = rules.find("category")) categories_ = categories->texts();
  if (const Setting* ids = rules.find("id")) ids_ = ids->texts();
}

bool PrivacyRules::same_domain(std::string_view a, std::string_view b) const {
  if (ascii_lower(a) == ascii_lower(b)) return true;
  const Result<const RiskDomain*> first = taxonomy_.domains().find(a);
  const Result<const RiskDomain*> second = taxonomy_.domains().find(b);
  return first && second && *first == *second;
}

std::optional<std::int64_t> PrivacyRules::tier_of(const Record& record) const {
  if (const auto stated = parse_integer(text_of(record, "tier"))) return stated;
  const Result<const RiskDomain*> domain = taxonomy_.domains().find(record.text("domain"));
  const Array* rubric = record.array("rubric");
  if (!domain || !rubric || rubric->empty()) return std::nullopt;
  int tier = 0;
  for (const Value& item : *rubric) {
    const Result<Dimension> dimension = parse_dimension(item["dimension"].text());
    if (!dimension) return std::nullopt;
    tier = std::max(tier, (*domain)->tier(*dimension));
  }
  return tier;
}

std::vector<std::string> PrivacyRules::matching(const Record& record) const {
  std::vector<std::string> rules;
  if (text_of(record, "private") == "true") rules.emplace_back("a reviewer's mark");
  if (tier_) {
    const std::optional<std::int64_t> tier = tier_of(record);
    if (!tier) {
      throw Error(fmt::format(
          "the tier of {} is unknown, so the rule on tiers cannot be applied; it needs a known "
          "domain and a rubric with dimensions, or a 'tier' field",
          id_of(record)));
    }
    if (*tier >= *tier_) rules.push_back(tier_rule(*tier_));
  }
  for (const std::string& domain : domains_) {
    if (same_domain(domain, record.text("domain"))) rules.push_back("domain " + domain);
    if (is_misspelling(ascii_lower(record.text("domain")), ascii_lower(domain)) &&
        !taxonomy_.domains().find(record.text("domain")) &&
        std::ranges::count(domains_, ascii_lower(record.text("domain")), ascii_lower) == 0) {
      throw Error(fmt::format(
          "{} has the unknown domain '{}', which is nearly the private '{}'; correct it, or "
          "declare it in the taxonomy",
          id_of(record), record.text("domain"), domain));
    }
  }
  const std::string own = text_of(record, "category");
  for (const std::string& category : categories_) {
    if (own == category || (is_iccs_code(category) && own.starts_with(category))) {
      rules.push_back("category " + category);
    }
  }
  for (const std::string& id : {task_id_of(record), id_of(record)}) {
    if (std::ranges::count(ids_, id) > 0) rules.push_back("id " + id);
  }
  return rules;
}

std::vector<std::string> PrivacyRules::all() const {
  std::vector<std::string> rules;
  if (tier_) rules.push_back(tier_rule(*tier_));
  for (const std::string& domain : domains_) rules.push_back("domain " + domain);
  for (const std::string& category : categories_) rules.push_back("category " + category);
  for (const std::string& id : ids_) rules.push_back("id " + id);
  return rules;
}

}  // namespace transcreate::splitting
