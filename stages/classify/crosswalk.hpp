#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "core/strings.hpp"
#include "stages/classify/offence_name.hpp"
#include "stages/classify/starter.hpp"

namespace re2 {
class RE2;
}

namespace transcreate::classify {

enum class Source : std::uint8_t { crosswalk, rule, starter };

struct Classing {
  /// Each once, in the order of the offences; those of replaced or alternative charges come last.
  std::vector<std::string> codes;
  std::vector<std::string> unmatched;
  bool used_rule = false;       ///< For the first code.
  std::vector<Source> sources;  ///< One for each code.
  std::size_t leading = 0;      ///< How many of the first codes may be the main one.
};

/// From a country's names of offences to ICCS codes.
class Crosswalk {
 public:
  /// Tables have the columns `code`, and `offence` or `pattern`. `rules` maps patterns to codes.
  /// Both win over the built-in `starter`, such as `KR`.
  /// Throws `Error` naming the line of a bad code or pattern, or of a name with two codes.
  Crosswalk(const std::vector<std::string>& tables, const Setting& rules, const Taxonomy& taxonomy,
            Notices& notices, std::string_view starter = {});

  bool empty() const { return !has_names() && rules_.empty(); }
  bool has_names() const { return !names_.empty() || starter_.has_value(); }
  void add_offences(std::string_view list, Classing& classing) const;
  /// Adds the code of every rule that is found in running text, in the order of the rules.
  void add_text(std::string_view text, Classing& classing) const;
  /// Each name as written, with its code: the curator's, then the starter's.
  std::vector<std::pair<std::string, std::string>> named_offences() const;

  /// The curator's code for a name as a whole, or null.
  const std::string* code_by_name(std::string_view name) const;
  const std::string* code_by_rule(std::string_view name) const;
  bool is_meant_to_have_no_code(std::string_view name) const;
  /// Null where there is none.
  const Starter* starter() const { return starter_ ? &*starter_ : nullptr; }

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
  void add_name(std::string_view name, const Entry& entry);
  void add_rule(const std::string& pattern, const Entry& entry);

  StringMap<Entry> names_;
  std::vector<std::pair<std::string, std::string>> written_;
  std::set<std::string> codeless_;  // By key.
  std::vector<Rule> rules_;
  std::optional<Starter> starter_;
};

}  // namespace transcreate::classify
