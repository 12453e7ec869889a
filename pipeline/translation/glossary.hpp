#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tbx.hpp"
#include "model/variety.hpp"
#include "transcreate/notices.hpp"

namespace transcreate {

/// Terms that are to be translated one way: TBX files, or tables with a column per language,
/// headed by its tag.
class Glossary {
 public:
  struct Term {
    std::string source;
    std::string target;
  };

  /// Throws where a file has fewer than two languages.
  Glossary(const std::vector<std::string>& files, Notices& notices);
  /// The same, but one for all who ask for the same files.
  static std::shared_ptr<const Glossary> shared(const std::vector<std::string>& files,
                                                Notices& notices);

  /// The terms that stand in the text, in file order. Each is given in the nearest variety that
  /// has it, and never in that of another region or script.
  std::vector<Term> terms_in(std::string_view text, std::string_view from, const Variety& to) const;
  /// Names the files that have the language, but only in other varieties.
  void mention_unused(const Variety& to, Notices& notices) const;

 private:
  struct Spelling {
    std::string language;
    std::string written;
    std::string folded;
    TermStatus status;
    std::size_t entry;
  };
  struct File {
    std::string path;
    std::vector<std::string> languages;
    bool is_table;
  };

  void add_table(const std::string& path, Notices& notices);
  void add_termbase(Input& input, Notices& notices);
  void add_entry(TbxEntry terms);
  /// Positions in `spellings_`, in order, of those in any language that start a word of the text.
  std::vector<std::size_t> spellings_in(std::string_view text) const;
  const Spelling* spelling_for(std::size_t entry, const Variety& variety) const;

  std::vector<File> files_;
  std::vector<Spelling> spellings_;  // In file order, so an entry's are together.
  // Positions in `spellings_`, by the bytes of `folded`. A trie would take far more memory.
  std::vector<std::size_t> alphabetical_;
};

}  // namespace transcreate
