#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/variety.hpp"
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

  /// The terms that stand in the text, in file order. Each is given in the nearest variety that
  /// has it, and never in that of another region or script.
  std::vector<Term> terms_in(std::string_view text, std::string_view from, const Variety& to) const;
  /// Names the tables that have the language, but only in other varieties.
  void mention_unused(const Variety& to, Notices& notices) const;

 private:
  struct Spelling {
    std::string language;
    std::string written;
    std::string folded;
  };
  using Row = std::vector<Spelling>;
  struct Table {
    std::string path;
    std::vector<std::string> languages;
  };

  static const Spelling* spelling_for(const Row& row, const Variety& variety);

  std::vector<Table> tables_;
  std::vector<Row> rows_;
};

}  // namespace transcreate
