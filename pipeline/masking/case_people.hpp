#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/phrases.hpp"
#include "language/profile.hpp"
#include "text/unicode.hpp"
#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

struct Introduction;
struct Quotation;

/// Where a task keeps its case's `language`.
inline constexpr std::string_view case_language_field = "case_language";

struct Person {
  std::string name;             ///< The fullest that the case gives.
  bool is_placeholder = false;  ///< A court's `John Doe` or `갑`.
  bool is_doubtful = false;     ///< Nothing shows that it is not a firm.
};

struct Mention {
  Span span;  ///< Without titles.
  std::size_t person = 0;
  bool is_inflected = false;  ///< `the Stanleys`.
};

/// The people of one case: those in its text, in its `case_people`, and in the columns that its
/// `case_quotations` quote.
class CasePeople {
 public:
  /// Of a case, a task or a cell. The profiles must outlive this.
  CasePeople(const Record& record, const LanguageProfiles& profiles);

  /// Set where `case_people` cannot be read.
  const std::optional<Problem>& problem() const { return problem_; }
  /// Whether the case has `case_people`, even an empty list: a model or a curator has read it.
  bool is_searched() const { return is_searched_; }
  /// The one that judges words with capitals.
  const LanguageProfile& cased_profile() const { return cased_profile_; }
  const std::vector<Person>& all() const { return people_; }
  /// In the case's text. Like the next, in order and without overlaps.
  const std::vector<Mention>& mentions() const { return mentions_; }
  /// Where another text names them. `language` may be empty.
  std::vector<Mention> mentions_in(std::string_view text, std::string_view language) const;
  /// In words of the case that are not from its text, placeholders too.
  std::vector<Mention> mentions_in_column(std::string_view text) const;

 private:
  std::vector<Introduction> introductions_in(std::string_view text) const;
  void learn_listed(std::string_view listed);
  void learn_column(const Quotation& column);
  bool holds_things(std::string_view column_name) const;
  void learn(std::string_view text, std::vector<Introduction> introductions);
  void learn_name(const Person& named, std::string_view part);
  void learn_form(std::string_view form, std::size_t person);
  std::optional<std::size_t> person_called(std::string_view name) const;
  std::vector<Mention> search(std::string_view text, const LanguageProfile& profile) const;
  std::vector<Mention> gather(std::string_view text,
                              const std::vector<Introduction>& introductions) const;

  const LanguageProfiles& profiles_;
  const LanguageProfile& profile_;
  /// For names with capitals: English where the case's own script has none.
  const LanguageProfile& cased_profile_;
  std::optional<Problem> problem_;
  bool is_searched_ = false;
  std::vector<Person> people_;
  Phrases<std::size_t> names_;
  std::vector<std::pair<std::string, std::size_t>> glued_names_;  // Sought without word edges.
  std::vector<Mention> mentions_;
};

/// The bytes of every mention in `case_text_of(record)`, in order and without overlaps. A court's
/// placeholders are left out, since they hide nobody.
std::vector<Span> find_people(const Record& case_or_task, const LanguageProfiles& profiles);

}  // namespace transcreate
