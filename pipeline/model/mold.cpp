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

Result<Mold> parse_mold(std::string_view text) {
  constexpr std::size_t usual_slots = 4;
  Mold mold;
  mold.literals.reserve(usual_slots + 1);
  mold.uses.reserve(usual_slots);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = find_brace(text, at);
    mold.literals.back() += text.substr(at, start - at);
    if (start == text.size()) break;
    if (start + 1 < text.size() && text[start + 1] == text[start]) {
      mold.literals.back() += text[start];
      at = start + 2;
      continue;
    }
    const std::size_t end = find_brace(text, start + 1);
    if (text[start] == '}' || end == text.size() || text[end] == '{') {
      return Problem{
          fmt::format("the {0} at character {1} has no partner; write {0}{0} for a plain one",
                      text[start], count_code_points(text.substr(0, start)) + 1)};
    }
    SlotUse& use = mold.uses.emplace_back(SlotUse{text.substr(start, end - start + 1)});
    if (!read_use(text.substr(start + 1, end - start - 1), use)) {
      return Problem{fmt::format(
          "{} is no slot; write {{name}}, {{name.form}}, {{a/an:name}}, {{name:을/를}} or "
          "{{name?m=his,f=her}}, and double a plain brace",
          use.written)};
    }
    mold.literals.emplace_back();
    at = end + 1;
  }
  return mold;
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
