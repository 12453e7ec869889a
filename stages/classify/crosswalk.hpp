#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "core/strings.hpp"

namespace re2 {
class RE2;
}

namespace transcreate::classify {

/// The offences that a case lists: joined outside brackets by a middle dot, a comma or the like.
std::vector<std::string_view> split_offences(std::string_view list);

struct Classing {
  std::vector<std::string> codes;  ///< Each once, in the order of the offences.
  std::vector<std::string> unmatched;
  bool used_rule = false;
};

/// From a country's names of offences to ICCS codes.
class Crosswalk {
 public:
  /// Tables have the columns `code`, and `offence` or `pattern`. `rules` maps patterns to codes.
  /// Throws `Error` naming the line of a bad code or pattern, or of a name with two codes.
  Crosswalk(const std::vector<std::string>& tables, const Setting& rules, const Taxonomy& taxonomy,
            Notices& notices);

  bool empty() const { return names_.empty() && rules_.empty(); }
  bool has_names() const { return !names_.empty(); }
  void add_offences(std::string_view list, Classing& classing) const;
  /// Adds the code of every rule that is found in running text, in the order of the rules.
  void add_text(std::string_view text, Classing& classing) const;

 private:
  struct Entry {
    std::string code;
    Place place;
  };
  struct Rule {
    std::shared_ptr<const re2::RE2> pattern;
    std::string code;
  };

  void add_table(const std::string& path, const Taxonomy& taxonomy, Notices& notices);
  void add_rule(const std::string& pattern, const Entry& entry);
  bool add_by_name(std::string_view name, Classing& classing) const;
  bool add_by_rule(std::string_view name, Classing& classing) const;
  bool add_offence(std::string_view name, Classing& classing) const;

  StringMap<Entry> names_;
  std::vector<Rule> rules_;
};

}  // namespace transcreate::classify
