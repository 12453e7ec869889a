#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace transcreate::review {

/// Who asks, and what they were invited to.
struct Viewer {
  std::string name;
  std::vector<std::string> languages;  ///< Empty for all.
  bool is_curator = false;
  bool sees_holdout = false;
  bool sees_answers = false;
  bool is_invited = true;

  /// Whoever started the server, and so can read the whole project. They type their name.
  static Viewer owner() {
    return {.is_curator = true, .sees_holdout = true, .sees_answers = true, .is_invited = false};
  }

  bool reads(std::string_view language) const {
    return languages.empty() || std::ranges::count(languages, language) > 0;
  }
  /// A whole task shows every language, and a choice on it reaches them all.
  bool triages() const { return is_curator && languages.empty(); }
  std::string_view role() const { return is_curator ? "curator" : "reviewer"; }
};

}  // namespace transcreate::review
