#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "model/task.hpp"

namespace transcreate::splitting {

/// What must stay private: `{tier: 3, domain: [...], category: [...], id: [...]}`.
/// Safe for many threads.
class PrivacyRules {
 public:
  PrivacyRules(const Setting& rules, const std::vector<std::string>& taxonomy_files,
               Notices& notices);

  /// Every rule that forces the task private, such as `category 0701`.
  std::vector<std::string> matching(const Task& task) const;
  /// Whether the rule on ids names it.
  bool lists(const Task& task) const;
  /// Those that the curator wrote, named the same way.
  std::vector<std::string> all() const;

 private:
  bool same_domain(std::string_view a, std::string_view b) const;
  /// The highest of its rubric's dimensions in its domain, unless it states one.
  std::optional<std::int64_t> tier_of(const Task& task) const;

  Taxonomy taxonomy_;
  std::optional<std::int64_t> tier_;
  std::vector<std::string> domains_, categories_, ids_;
};

}  // namespace transcreate::splitting
