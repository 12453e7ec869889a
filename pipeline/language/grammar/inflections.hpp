#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/grammar/sounds.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

/// The form that a slot asks for, taken apart: `adjective-fp` is the form `adjective` in the
/// inflection `fp`, and `genitive` is the name itself in that one.
struct InflectedForm {
  std::string_view form;
  std::string_view inflection;  ///< Empty where the slot does not say.

  std::string str() const;
};

/// The `inflections` of a profile's grammar: how names and their forms change by rule.
class Inflections {
 public:
  /// `tables` may be null. Throws `ConfigError`.
  Inflections(const Setting* tables, const Sounds& starts);

  InflectedForm take_apart(std::string_view written) const;
  /// Those of a form, or with an empty one the cases of a name; none where it never changes.
  std::span<const std::string> of(std::string_view form) const;
  /// None where no rule knows the word.
  std::optional<std::string> inflect(InflectedForm wanted, std::string word, Traits traits) const;

 private:
  struct Rule {
    Traits needs = 0;
    std::shared_ptr<const re2::RE2> match;
    std::vector<std::string> rewrites;  ///< One for each column.
  };
  struct Table {
    std::string form;
    std::vector<std::string> columns;
    std::vector<Rule> rules;
  };

  static Rule read_rule(const Setting& item, const Table& table, const Sounds& starts);

  std::vector<Table> tables_;
};

}  // namespace transcreate
