#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "transcreate/provider.hpp"

namespace transcreate::extracting {

/// One question a request, so that a new question repeats no call.
Request quote_question(std::string_view passage, std::string_view question);

/// What the reply may mean as its quotation, the most literal reading first. None where it says
/// that the passage does not state it.
std::vector<std::string> quotes_in_reply(std::string_view reply);

}  // namespace transcreate::extracting
