#include "model/mold.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/find_either.hpp"
#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// The text's size where there is none.
std::size_t find_brace(std::string_view text, std::size_t from) {
  return find_either(text, '{', '}', from);
}

bool read_reference(std::string_view text, SlotUse& use) {
  const std::size_t dot = text.find('.');
  use.name = text.substr(0, dot);
  use.form = dot == npos ? "" : text.substr(dot + 1);
  return is_slot_name(use.name) && (dot == npos || is_slot_name(use.form));
}

bool read_gender_words(std::string_view text, SlotUse& use) {
  constexpr std::array<std::string_view, 8> genders{"m", "f", "n", "p", "mp", "fp", "np", "*"};
  for (const std::string_view choice : split(text, ',')) {
    const std::size_t equals = choice.find('=');
    const std::string_view gender = trim(choice.substr(0, equals));
    if (equals == npos || std::ranges::find(genders, gender) == genders.end()) return false;
    use.by_gender.push_back({gender, choice.substr(equals + 1)});
  }
  return true;
}

bool read_use(std::string_view inside, SlotUse& use) {
  if (const std::size_t mark = inside.find('?'); mark != npos) {
    return read_reference(inside.substr(0, mark), use) &&
           read_gender_words(inside.substr(mark + 1), use);
  }
  std::size_t colon = inside.find(':');
  if (colon != npos && inside.find('/') < colon) {
    use.before = inside.substr(0, colon);
    inside.remove_prefix(colon + 1);
    colon = inside.find(':');
  }
  if (colon != npos) use.after = inside.substr(colon + 1);
  const bool sound_after =
      colon == npos || (!use.after.empty() && use.after.find_first_of(": \"") == npos);
  return sound_after && read_reference(inside.substr(0, colon), use);
}

}  // namespace

Result<Mold> Mold::parse(std::string_view written) {
  constexpr std::size_t usual_slots = 4;
  const auto text = std::make_shared<std::string>();
  // The uses point into the text, which is never longer than this and so never moves.
  text->reserve(written.size());
  Mold mold;
  mold.text_ = text;
  for (std::size_t at = 0; at < written.size();) {
    const std::size_t start = find_brace(written, at);
    *text += written.substr(at, start - at);
    if (start == written.size()) break;
    if (const bool is_escape = start + 1 < written.size() && written[start + 1] == written[start];
        is_escape) {
      *text += written[start];
      at = start + 2;
      continue;
    }
    const std::size_t end = find_brace(written, start + 1);
    if (written[start] == '}' || end == written.size() || written[end] == '{') {
      return Problem{
          fmt::format("the {0} at character {1} has no partner; write {0}{0} for a plain one",
                      written[start], count_code_points(written.substr(0, start)) + 1),
          Cause::bad_slot};
    }
    at = end + 1;
    const Span span{text->size(), text->size() + (at - start)};
    *text += written.substr(start, at - start);
    SlotUse use{.written = span.in(*text), .offset = start};
    if (!read_use(use.written.substr(1, use.written.size() - 2), use)) {
      return Problem{
          fmt::format(
              "{} is no slot; write {{name}}, {{name.form}}, {{a/an:name}}, {{name:을/를}} or "
              "{{name?m=his,f=her}}, and double a plain brace",
              use.written),
          Cause::bad_slot};
    }
    mold.uses_.reserve(usual_slots);
    mold.spans_.reserve(usual_slots);
    mold.uses_.push_back(std::move(use));
    mold.spans_.push_back(span);
  }
  return mold;
}

Mold Mold::plain(std::string_view text) {
  Mold mold;
  mold.text_ = std::make_shared<const std::string>(text);
  return mold;
}

std::string_view Mold::literal(std::size_t number) const {
  const std::size_t begin = number == 0 ? 0 : spans_[number - 1].end;
  const std::size_t end = number == spans_.size() ? text_->size() : spans_[number].begin;
  return Span{begin, end}.in(*text_);
}

std::vector<std::string_view> Mold::literals() const {
  std::vector<std::string_view> all;
  all.reserve(spans_.size() + 1);
  for (std::size_t number = 0; number <= spans_.size(); ++number) all.push_back(literal(number));
  return all;
}

std::string escape_braces(std::string_view text) {
  if (find_brace(text, 0) == text.size()) return std::string(text);
  return replace_all(replace_all(text, "{", "{{"), "}", "}}");
}

std::string in_braces(std::string_view name, std::string_view form) {
  std::string written = "{";
  written += name;
  if (!form.empty()) written.append(".").append(form);
  written += '}';
  return written;
}

bool is_slot_name(std::string_view name) {
  for (std::size_t at = 0; at < name.size();) {
    const char32_t c = next_code_point(name, at);
    if (!is_word_character(c) && c != '_' && c != '-') return false;
  }
  return !name.empty();
}

}  // namespace transcreate
