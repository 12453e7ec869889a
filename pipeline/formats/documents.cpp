#include "formats/documents.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/html.hpp"
#include "formats/limits.hpp"
#include "formats/yaml.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// Moves YAML between two `---` lines from the top of `text` into the record. Two rules with prose
/// between them stay in the text.
void take_front_matter(std::string& text, const std::string& name, Record& record) {
  const std::size_t end = (text + '\n').find("\n---\n", 3);
  if (!text.starts_with("---\n") || end == std::string::npos) return;
  const std::string_view matter = std::string_view(text).substr(0, end);
  const std::string_view first = split(trim(matter.substr(3)), '\n').front();
  if (first.find(':') >= first.find(' ')) return;
  const Setting fields = parse_yaml(matter, name);
  if (!fields.is_map()) return;
  for (const Setting& field : fields.entries()) {
    record.set(field.key == "text" ? "original_text" : field.key, field.to_value());
  }
  text.erase(0, end + 4);
}

std::string without_trailing_spaces(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view& line : lines) line = line.substr(0, line.find_last_not_of(" \t") + 1);
  return join(lines, "\n");
}

void read_lines(TextReader& text, RecordSink& sink) {
  std::size_t number = 0;
  while (const std::optional<std::string_view> line = text.take_line(++number)) {
    const std::string_view content = trim_cell(*line);
    if (!content.empty()) sink.record({{"text", to_nfc(std::string(content))}}, number);
  }
}

}  // namespace

void read_document(TextReader& text, FileFormat format, RecordSink& sink) {
  if (format == FileFormat::lines) {
    read_lines(text, sink);
    return;
  }
  if (text.peek(limits::field_bytes + 1).size() > limits::field_bytes) {
    refuse_long_field({text.name()});
  }
  std::string content = with_unix_line_ends(std::string(text.held()));
  if (format == FileFormat::text) content = without_trailing_spaces(content);
  Record record;
  if (format == FileFormat::markdown) take_front_matter(content, text.name(), record);
  if (format == FileFormat::html) {
    HtmlText page = html_to_text(content);
    if (!page.title.empty()) record.set("title", std::move(page.title));
    content = std::move(page.body);
  }
  if (record.set("text", to_nfc(std::string(trim_cell(content)))).text().empty()) {
    sink.bad_record(std::move(record), 1, {"the file holds no text", Cause::no_text});
  } else {
    sink.record(std::move(record), 1);
  }
}

std::string declared_html_encoding(Input& input) {
  constexpr std::size_t head_size = 2048;
  constexpr std::string_view key = "charset=";
  const std::string head = ascii_lower(input.peek(head_size));
  const std::size_t at = head.find(key, head.find("<meta"));
  if (at == std::string::npos) return {};
  const std::size_t first = std::min(head.find_first_not_of("\"' ", at + key.size()), head.size());
  std::string name = head.substr(first, head.find_first_of("\"' />;", first) - first);
  // A page that was saved again often keeps its old label.
  if (name.starts_with("utf") || !open_decoder(name) ||
      is_valid_utf8(input.peek(limits::mebibyte))) {
    return {};
  }
  return name;
}

}  // namespace transcreate
