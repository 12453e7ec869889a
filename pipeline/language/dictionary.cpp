#include "language/dictionary.hpp"

#include <fmt/core.h>

#include <vector>

#include "core/resources.hpp"
#include "core/strings.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

std::string_view word_list(std::string_view kind, std::string_view language) {
  const Resource* list = find_resource(fmt::format("{}/{}", kind, primary_language(language)));
  return list ? list->bytes : std::string_view();
}

/// The line that starts with this word; empty where there is none.
std::string_view search_line(std::string_view sorted, std::string_view wanted) {
  while (!sorted.empty()) {
    const std::size_t end = sorted.find('\n', sorted.size() / 2);
    const std::size_t begin = sorted.substr(0, end).rfind('\n') + 1;  // 0 for the first line.
    const std::string_view line = sorted.substr(begin, end - begin);
    const std::string_view word = line.substr(0, line.find('\t'));
    if (word == wanted) return line;
    sorted = wanted < word ? sorted.substr(0, begin) : sorted.substr(end + 1);
  }
  return {};
}

/// The same. Prose asks for the same few words again and again, so each thread keeps the latest.
std::string_view line_of(std::string_view sorted, std::string_view wanted) {
  struct Asked {
    std::string_view list;
    std::string word;
    std::string_view line;
  };
  thread_local std::vector<Asked> latest(4096);
  if (sorted.empty()) return {};
  Asked& asked = latest[(StringHash()(wanted) + sorted.size()) % latest.size()];
  if (asked.list.data() != sorted.data() || asked.word != wanted) {
    asked = {sorted, std::string(wanted), search_line(sorted, wanted)};
  }
  return asked.line;
}

}  // namespace

Dictionary::Dictionary(std::string_view language)
    : ordinary_(word_list("ordinary-words", language)),
      proper_(word_list("proper-words", language)) {}

bool Dictionary::is_ordinary(std::string_view word) const {
  return !line_of(ordinary_, word).empty();
}

bool Dictionary::is_proper(std::string_view word) const { return !line_of(proper_, word).empty(); }

WordClass Dictionary::class_of(std::string_view word) const {
  const std::string_view line = line_of(ordinary_, word);
  return line.empty() ? WordClass::noun : static_cast<WordClass>(line.back());
}

}  // namespace transcreate
