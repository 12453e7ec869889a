#include "cli/review/guidelines.hpp"

#include <fmt/core.h>
#include <md4c-html.h>

#include "core/file.hpp"
#include "formats/text_file.hpp"
#include "text/language.hpp"

namespace transcreate::review {
namespace {

/// An empty line ends it, so that the next file starts a paragraph of its own.
std::string guidelines_in(const std::string& path) {
  if (!path_exists(path)) return {};
  Notices unheard;
  try {
    return with_unix_line_ends(read_text_file(path, unheard)) + "\n\n";
  } catch (const Error& error) {
    return fmt::format("These guidelines cannot be read:\n\n    {}\n\n", error.what());
  }
}

}  // namespace

std::string guidelines_html(std::string_view language) {
  std::string markdown = guidelines_in("guidelines.md");
  // The language comes from a record, and must not lead out of the folder.
  if (is_language_tag(language))
    markdown += guidelines_in(fmt::format("guidelines.{}.md", language));

  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(piece, size);
  };
  if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
              MD_DIALECT_GITHUB | MD_FLAG_NOHTML, 0) != 0) {
    throw Error("cannot turn the guidelines from Markdown into HTML");
  }
  return html;
}

}  // namespace transcreate::review
