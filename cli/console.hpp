#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/stage.hpp"

/// Data goes to standard output; progress, notes and errors go to standard error.
namespace transcreate {

void print(std::string_view data);
void print_to_errors(std::string_view text);
/// These add the line end, and make control characters harmless.
void print_note(std::string_view message);
void print_warning(std::string_view message);
void print_error(std::string_view message);
void print_report(const Report& report, std::string_view indent);

/// The answer, trimmed. Without a terminal to read from, it asks nothing and the answer is empty.
std::string ask(std::string_view question);

bool output_is_terminal();
bool errors_are_terminal();
/// The columns of standard output; 0 where it is no terminal.
std::size_t terminal_width();

/// On one line, with control characters shown as escapes: users' text cannot steer the terminal.
std::string printable(std::string_view text);

/// Aligned columns. Given a width, the widest columns are cut to fit it.
std::string format_table(const std::vector<std::vector<std::string>>& rows, std::size_t width = 0);

/// Gathers small writes to standard output.
class BufferedOutput {
 public:
  void add(std::string_view text);
  void flush();

 private:
  std::string pending_;
};

}  // namespace transcreate
