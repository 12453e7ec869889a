// Text needs no tree, so this is one pass over the tags, in constant stack however they nest.
#include "formats/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view white_space = " \t\r\n\f";

constexpr auto line_tags = std::to_array<std::string_view>(
    {"address", "article", "aside",      "blockquote", "br", "caption", "dd",  "div",
     "dl",      "dt",      "figcaption", "footer",     "h1", "h2",      "h3",  "h4",
     "h5",      "h6",      "header",     "hr",         "li", "main",    "nav", "ol",
     "p",       "pre",     "section",    "table",      "tr", "ul"});
constexpr auto unseen_tags = std::to_array<std::string_view>(
    {"noscript", "rp", "rt", "script", "style", "template", "title"});

/// Gumbo knows the standard's 2,000 names and its rules for odd numbers.
std::string parse_reference(std::string_view reference) {
  const std::string page = "<body>(" + std::string(reference) + ")";
  GumboOutput* output = gumbo_parse(page.c_str());
  const GumboNode* node = output->root;
  while (node->type == GUMBO_NODE_ELEMENT) {
    const GumboVector& children = node->v.element.children;
    node = static_cast<const GumboNode*>(children.data[children.length - 1]);
  }
  const std::string text = node->v.text.text;
  gumbo_destroy_output(&kGumboDefaultOptions, output);
  return repair_utf8(text.substr(1, text.size() - 2));
}

/// Takes `&name;` or `&#number;` from the start of `text`, or just the `&` where it starts neither.
std::string_view take_reference(std::string_view& text) {
  constexpr std::size_t longest = 34;
  constexpr std::size_t longest_number = 10;
  constexpr std::size_t most_remembered = 4096;
  thread_local StringMap<std::string> known;

  const bool is_number = text.starts_with("&#");
  const std::size_t end = text.substr(0, is_number ? longest_number : longest).find(';');
  const std::size_t first = is_number ? 2 : 1;
  const bool is_reference =
      end != nowhere && std::ranges::all_of(text.substr(first, end - first), is_ascii_alnum);
  const std::string_view taken = text.substr(0, is_reference ? end + 1 : 1);
  text.remove_prefix(taken.size());
  if (!is_reference) return taken;
  if (const std::string* decoded = find_in(known, taken)) return *decoded;
  if (known.size() > most_remembered) known.clear();
  return known.emplace(taken, parse_reference(taken)).first->second;
}

struct Tag {
  std::size_t size = 0;  ///< 0 where the `<` is ordinary text.
  std::string name;      ///< Empty for a comment or declaration.
  bool closes = false;
  bool is_empty = false;
};

/// A tag ends before the next `<` outside quotes, which also keeps the search linear.
std::size_t find_tag_end(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find_first_of("<>=", from); at != nowhere;
       at = text.find_first_of("<>=", at + 1)) {
    if (text[at] != '=') return text[at] == '>' ? at : nowhere;
    const std::size_t value = text.find_first_not_of(white_space, at + 1);
    if (value == nowhere || (text[value] != '"' && text[value] != '\'')) continue;
    constexpr std::size_t longest_value_with_brackets = 1024;
    const std::size_t close =
        text.substr(0, value + longest_value_with_brackets).find(text[value], value + 1);
    if (close != nowhere) at = close;
  }
  return nowhere;
}

Tag read_tag(std::string_view text) {
  if (text.starts_with("<!--")) return {std::min(text.find("-->", 2), text.size() - 3) + 3};
  const bool is_declaration = text.starts_with("<!") || text.starts_with("<?");
  const bool closes = text.starts_with("</");
  const std::size_t first = closes ? 2 : 1;
  std::size_t last = first;
  while (last < text.size() &&
         (is_ascii_alnum(text[last]) || text[last] == '-' || text[last] == ':')) {
    ++last;
  }
  if (last == text.size()) return {};
  const bool is_named =
      is_ascii_letter(text[first]) && text[last - 1] != ':' &&
      (text[last] == '>' || text[last] == '/' || white_space.find(text[last]) != nowhere);
  const std::size_t end = is_named || is_declaration ? find_tag_end(text, last) : nowhere;
  if (end == nowhere) return {};
  return {end + 1, ascii_lower(text.substr(first, last - first)), closes, text[end - 1] == '/'};
}

/// Joins runs of text with one space or one line end, as a browser would.
class Flow {
 public:
  void add(std::string_view markup, bool keeps_lines) {
    std::string decoded;
    if (markup.find('&') != nowhere || markup.find(no_break_space) != nowhere) {
      decoded = replace_all(decode_references(markup), no_break_space, " ");
      markup = decoded;
    }
    while (!markup.empty()) {
      const auto is_gap = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
      const std::string_view word(markup.begin(), std::ranges::find_if(markup, is_gap));
      if (word.empty()) {
        separate(keeps_lines && markup.front() == '\n' ? '\n' : ' ');
      } else {
        if (gap_ != 0 && !text_.empty()) text_ += gap_;
        text_ += word;
        gap_ = 0;
      }
      markup.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
  }
  void separate(char gap) { gap_ = gap_ == '\n' ? gap_ : gap; }
  std::string take() { return to_nfc(std::move(text_)); }

 private:
  std::string text_;
  char gap_ = 0;
};

/// Takes all up to the element's closing tag.
std::string_view take_content(std::string_view& html, std::string_view name) {
  std::size_t at = html.find("</");
  const auto ends_here = [&] {
    const std::string closed = ascii_lower(html.substr(at + 2, name.size()));
    // Ruby text need not be closed.
    return closed == name || (name.size() == 2 && closed == "ru");
  };
  while (at != nowhere && !ends_here()) at = html.find("</", at + 2);
  const std::string_view content = html.substr(0, at);
  html.remove_prefix(content.size());
  return content;
}

}  // namespace

std::string decode_references(std::string_view text) {
  std::string out;
  for (std::size_t at = text.find('&'); at != nowhere; at = text.find('&')) {
    out += text.substr(0, at);
    text.remove_prefix(at);
    out += take_reference(text);
  }
  return out.append(text);
}

HtmlText html_to_text(std::string_view html) {
  const std::string_view whole = html;
  Flow title;
  Flow body;
  bool has_tags = false;
  bool in_pre = false;
  for (std::size_t at = html.find('<'); at != nowhere; at = html.find('<', at)) {
    const Tag tag = read_tag(html.substr(at));
    if (tag.size == 0) {
      ++at;
      continue;
    }
    has_tags = true;
    body.add(html.substr(0, at), in_pre);
    html.remove_prefix(std::exchange(at, 0) + tag.size);
    if (tag.name == "pre") in_pre = !tag.closes;
    if (tag.name == "td" || tag.name == "th") body.separate(' ');
    if (std::ranges::binary_search(line_tags, tag.name)) body.separate('\n');
    if (!tag.closes && !tag.is_empty && std::ranges::binary_search(unseen_tags, tag.name)) {
      const std::string_view content = take_content(html, tag.name);
      if (tag.name == "title") title.add(content, false);
    }
  }
  if (!has_tags) return {{}, to_nfc(decode_references(whole))};
  body.add(html, in_pre);
  return {title.take(), body.take()};
}

}  // namespace transcreate
