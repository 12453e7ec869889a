#include "stages/extract/hidden_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate::extracting {

HiddenText::HiddenText(std::string_view original, std::vector<PatternMatch> secrets) {
  std::ranges::stable_sort(secrets, {}, [](const PatternMatch& one) { return one.span.begin; });
  StringMap<std::vector<std::string_view>> values_by_type;
  std::size_t done = 0;
  for (const auto& [span, type] : secrets) {
    if (span.begin < done) {
      done = tokens_.back().hidden.end = std::max(done, span.end);
      continue;
    }
    std::vector<std::string_view>& values = values_by_type[std::string(type)];
    const auto number = std::ranges::find(values, span.in(original)) - values.begin();
    if (number == std::ssize(values)) values.push_back(span.in(original));
    text_ += Span{done, span.begin}.in(original);
    const std::size_t begin = text_.size();
    text_ += fmt::format("{{{}{}}}", type, number + 1);
    tokens_.push_back({{begin, text_.size()}, span});
    done = span.end;
  }
  text_ += original.substr(done);
}

Span HiddenText::in_original(Span span) const {
  Span original = span;
  for (const auto& [shown, hidden] : tokens_) {
    if (shown.end <= span.begin) {
      original.begin = hidden.end + (span.begin - shown.end);
    } else if (shown.begin <= span.begin) {
      original.begin = hidden.begin;
    }
    if (shown.begin < span.end)
      original.end = hidden.end + (std::max(span.end, shown.end) - shown.end);
  }
  return original;
}

std::vector<Span> HiddenText::windows(std::size_t size, std::size_t overlap) const {
  const std::string_view text = text_;
  const auto after = [&](std::size_t from, std::size_t characters) {
    return from + byte_of_code_point(text.substr(from), characters);
  };
  // Between two words where a space is near; some scripts have none.
  const auto cut = [&](std::size_t from, std::size_t characters) {
    const std::size_t latest = after(from, characters);
    const std::size_t space = text.find_last_of(" \n", latest);
    const bool is_near =
        space != std::string_view::npos && space > after(from, characters - (overlap / 2));
    return latest < text.size() && is_near ? space : latest;
  };
  std::vector<Span> windows{{0, cut(0, size)}};
  while (windows.back().end < text.size()) {
    const std::size_t begin = cut(windows.back().begin, size - (overlap * 3 / 2));
    windows.push_back({begin, cut(begin, size)});
  }
  return windows;
}

}  // namespace transcreate::extracting
