#include "cli/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <numeric>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t column_gap = 2;

void print_lines(std::string_view prefix, std::string_view message) {
  for (const std::string_view line : split_lines(message)) {
    print_to_errors(fmt::format("{}{}\n", prefix, printable(line)));
  }
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t code_point : to_code_points(text)) width += display_width(code_point);
  return width;
}

/// Padded, or cut with an ellipsis.
std::string fit(std::string_view text, std::size_t width) {
  const bool cut = width_of(text) > width;
  std::string fitted;
  std::size_t used = cut ? 1 : 0;
  for (const char32_t code_point : to_code_points(text)) {
    if (used + display_width(code_point) > width) break;
    used += display_width(code_point);
    append_utf8(fitted, code_point);
  }
  return fitted + (cut ? "…" : "") + std::string(width - used, ' ');
}

void shrink_to(std::vector<std::size_t>& widths, std::size_t limit) {
  constexpr std::size_t narrowest = 8;
  std::size_t total =
      std::reduce(widths.begin(), widths.end()) + (column_gap * (widths.size() - 1));
  for (; total > limit; --total) {
    std::size_t& widest = *std::ranges::max_element(widths);
    if (widest <= narrowest) return;
    --widest;
  }
}

}  // namespace

void print(std::string_view data) { StandardOutput().write(data); }

void print_to_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void print_note(std::string_view message) { print_lines("", message); }
void print_warning(std::string_view message) { print_lines("warning: ", message); }
void print_error(std::string_view message) { print_lines("error: ", message); }

void print_report(const Report& report, std::string_view indent) {
  for (const std::string& note : report.notes) print_lines(indent, note);
  for (const std::string& warning : report.warnings) {
    print_lines(std::string(indent) + "warning: ", warning);
  }
}

std::string ask(std::string_view question) {
  std::string answer;
  if (::isatty(STDIN_FILENO) == 0) return answer;
  print_to_errors(printable(question) + ' ');
  std::getline(std::cin, answer);
  return std::string(trim(answer));
}

bool output_is_terminal() { return ::isatty(STDOUT_FILENO) == 1; }
bool errors_are_terminal() { return ::isatty(STDERR_FILENO) == 1; }

std::size_t terminal_width() {
  winsize size{};
  return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char32_t c : to_code_points(text)) {
    if (c == '\n') {
      shown += "\\n";
    } else if (c == '\t') {
      shown += "\\t";
    } else if (c < 0x20 || (c >= 0x7F && c < 0xA0)) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned>(c));
    } else {
      append_utf8(shown, c);
    }
  }
  return shown;
}

std::string format_table(const std::vector<std::vector<std::string>>& rows, std::size_t width) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(printable(row[i])));
    }
  }
  if (width > 0 && !widths.empty()) shrink_to(widths, width);
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += fit(printable(row[i]), widths[i]).append(column_gap, ' ');
    }
    table += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

void BufferedOutput::add(std::string_view text) {
  constexpr std::size_t block = std::size_t{64} * 1024;
  pending_ += text;
  if (pending_.size() >= block) flush();
}

void BufferedOutput::flush() {
  print(pending_);
  pending_.clear();
}

}  // namespace transcreate
