#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"

namespace transcreate {

/// Whether the text has paragraphs to keep apart, or a character that would end Apertium's input.
bool needs_more_than_escaping(std::string_view text);

/// Translates texts through the pipeline in an Apertium mode file, each as if it were alone.
Result<std::vector<std::string>> run_apertium_mode(const std::string& mode_file,
                                                   const std::vector<std::string>& texts,
                                                   const std::stop_token& stop);

}  // namespace transcreate
