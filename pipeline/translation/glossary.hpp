#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/notices.hpp"

namespace transcreate {

/// Terms that are to be translated one way: tables with a column per language, headed by its tag.
class Glossary {
 public:
  struct Term {
    std::string source;
    std::string target;
  };

  /// Throws where a table has fewer than two language columns.
  Glossary(const std::vector<std::string>& files, Notices& notices);

  /// The terms that stand in the text, in file order.
  std::vector<Term> terms_in(std::string_view text, std::string_view from,
                             std::string_view to) const;

 private:
  struct Spelling {
    std::string written;
    std::string folded;
  };
  std::vector<std::map<std::string, Spelling, std::less<>>> rows_;
};

}  // namespace transcreate
