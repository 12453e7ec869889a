#include "stages/split/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "model/iccs.hpp"

namespace transcreate::splitting {
namespace {

std::string tier_rule(std::int64_t tier) { return fmt::format("tier {} and above", tier); }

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

std::optional<std::int64_t> PrivacyRules::tier_of(const Task& task) const {
  const Result<std::optional<std::int64_t>> stated = task.tier();
  if (!stated) throw Error(fmt::format("{}: {}", task.id(), stated.reason()));
  if (*stated) return *stated;
  const Result<const RiskDomain*> domain = taxonomy_.domains().find(task.domain());
  const std::vector<Question> rubric = task.rubric();
  if (!domain || rubric.empty()) return std::nullopt;
  int tier = 0;
  for (const Question& question : rubric) {
    const Result<Dimension> dimension = parse_dimension(question.dimension);
    if (!dimension) return std::nullopt;
    tier = std::max(tier, (*domain)->tier(*dimension));
  }
  return tier;
}

std::vector<std::string> PrivacyRules::matching(const Task& task) const {
  std::vector<std::string> rules;

  if (tier_) {
    const std::optional<std::int64_t> tier = tier_of(task);
    if (!tier) {
      throw Error(fmt::format(
          "the tier of {} is unknown, so the rule on tiers cannot be applied; it needs a known "
          "domain and a rubric with dimensions, or a 'tier' field",
          task.id()));
    }
    if (*tier >= *tier_) rules.push_back(tier_rule(*tier_));
  }
  const std::string own_domain = task.domain();
  for (const std::string& domain : domains_) {
    if (same_domain(domain, own_domain)) rules.push_back("domain " + domain);
    if (is_misspelling(ascii_lower(own_domain), ascii_lower(domain)) &&
        !taxonomy_.domains().find(own_domain) &&
        std::ranges::count(domains_, ascii_lower(own_domain), ascii_lower) == 0) {
      throw Error(fmt::format(
          "{} has the unknown domain '{}', which is nearly the private '{}'; correct it, or "
          "declare it in the taxonomy",
          task.id(), own_domain, domain));
    }
  }
  const std::string own = task.category();
  for (const std::string& category : categories_) {
    if (own == category || (is_iccs_code(category) && own.starts_with(category))) {
      rules.push_back("category " + category);
    }
  }
  for (const std::string& id : {task.task_id(), task.id()}) {
    if (std::ranges::count(ids_, id) > 0) rules.push_back("id " + id);
  }
  return rules;
}

bool PrivacyRules::lists(const Task& task) const {
  return std::ranges::count(ids_, task.task_id()) > 0 || std::ranges::count(ids_, task.id()) > 0;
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
