#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/harm.hpp"
#include "transcreate/notices.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

/// Whether a code may have lost its leading zero in a spreadsheet.
enum class Zeros : bool { as_written, may_be_dropped };

/// Without what people and spreadsheets put around a code: `'0701`, `="0701"`, `701.0`, `０７０１`.
std::string bare_code(std::string_view cell);

/// The ICCS codes and risk domains that a project knows: the built-in ones, and those of the files
/// under `taxonomy:`. Those are tables with `code` and `title`, and YAML files with `codes`,
/// `domain_of` and `domains`; docs/categories.md has both.
class Taxonomy {
 public:
  using Titles = std::map<std::string, std::string, std::less<>>;

  /// Declares the inherited option `taxonomy`.
  static Option& declare(OptionSet& options, Files& files);
  /// Throws `Error` naming file and line. Where files disagree, the later one wins.
  Taxonomy(const std::vector<std::string>& paths, Notices& notices);

  /// With a table, only its codes and the project's own are valid; without one, any well-formed
  /// code.
  bool has_table() const { return has_table_; }
  bool is_valid(std::string_view code) const;
  /// The valid code that a cell means, as a spreadsheet or a person may have written it.
  Result<std::string> read_code(std::string_view cell, Zeros zeros = Zeros::may_be_dropped) const;

  /// In the order of the tree.
  const Titles& titles() const { return titles_; }
  /// Empty where it has none.
  std::string_view title(std::string_view code) const;
  /// The risk domain that the project gave the code or its nearest ancestor; may be empty.
  std::string_view domain_of(std::string_view code) const;
  const RiskDomains& domains() const { return domains_; }

 private:
  struct DomainUse {
    std::string code;
    std::string domain;
    Place place;
  };

  void add_table(const std::string& path, std::vector<DomainUse>& uses, Notices& notices);
  void add_settings(const Setting& root, std::vector<DomainUse>& uses);

  Titles titles_;
  Titles built_in_;  ///< Those that no file of the project states.
  Titles domain_of_;
  RiskDomains domains_;
  bool has_table_ = false;
};

}  // namespace transcreate
