#pragma once

#include <string>

#include "review/handout.hpp"

/// Telling a file that is imported again from a person who says something anew.
namespace transcreate::review {

/// What one unit of a file says for one person, beside what they have said on its item before.
class UnitWord {
 public:
  /// `content` is a hash of the unit's text, vote and comment. The entry and book must outlive it.
  UnitWord(const Entry& entry, const DecisionBook& book, std::string person, std::string unit,
           std::string content);

  /// For each decision that comes of it.
  Object details() const;
  /// Whether the last import of this unit for this person said just this.
  bool was_imported() const;
  /// Whether it did, and came too late.
  bool was_kept_as_suggestion() const;
  /// Whether the item's text is an edit that came in this unit.
  bool has_brought_the_text() const;
  /// Whether this proposal, on the text with this hash, would add nothing to what they have said.
  bool repeats(const Decision& proposal, const std::string& shown) const;

 private:
  bool is_own(const Decision& old) const { return person_key(old.reviewer) == person_; }
  bool is_from_later_file(const Decision& old) const;
  const Decision* last_from_this_unit() const;
  const Decision* last_word_like(const Decision& proposal) const;

  const Entry& entry_;
  const DecisionBook& book_;
  std::string person_;
  std::string unit_;
  std::string content_;
};

}  // namespace transcreate::review
