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

/// A built-in, model-written crosswalk: one of the files in schemas/crosswalks/.
class Starter {
 public:
  /// A code that the taxonomy lacks gives way to its nearest ancestor there, or to none. Throws
  /// `OptionError` for a country that has no starter.
  Starter(std::string_view country, const Taxonomy& taxonomy, Notices& notices);

  const std::string& country() const { return country_; }
  /// As written, in the order of the file.
  const std::vector<std::string>& names() const { return names_; }

  /// A name's key, then what is left as the words for attempts, aiding and the like come off it.
  std::vector<std::string> forms_of(std::string_view name) const;
  /// Null for an unknown name, and empty for one that covers unlike offences.
  const std::string* code_of(std::string_view name) const;
  /// Whether it knows the name as that of an act whose offences have no code in common.
  bool covers_unlike_offences(std::string_view name) const {
    const std::string* code = code_of(name);
    return code != nullptr && code->empty();
  }
  /// With a comma for each conjunction, for a name that may be two offences.
  std::string as_list(std::string name) const;
  /// The code of an offence with this name, which differs where ICCS classes attempts apart.
  std::string allowing_for_attempt(std::string_view name, const std::string& code) const;

 private:
  using Pattern = std::shared_ptr<const re2::RE2>;
  struct Spelling {
    Pattern pattern;
    std::string replacement;
  };
  /// A name may leave out its commas, but gain none: `robbery, rape` is not `robbery-rape`.
  struct Spelt {
    std::string letters;
    std::vector<std::size_t> commas;
  };
  struct Known {
    std::vector<std::size_t> commas;
    std::string code;
  };

  Spelt spell(std::string key) const;
  void add(const std::string& name, const std::string& code, const Setting& where);
  void add_under(const std::vector<std::string>& acts, const std::string& code,
                 const Setting& names);

  std::string country_;
  std::vector<Spelling> spellings_;
  std::vector<Pattern> affixes_;
  Pattern conjunction_;
  Pattern attempt_;
  StringMap<std::string> attempt_codes_;
  StringMap<Known> known_;
  std::vector<std::string> names_;
};

}  // namespace transcreate::classify
