#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/cause.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

std::ostream& operator<<(std::ostream& out, const Value& value);
std::ostream& operator<<(std::ostream& out, const Object& object);
std::ostream& operator<<(std::ostream& out, Cause cause);

namespace testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// These throw where the text is not JSON.
Value json(std::string_view text);
std::vector<Value> json_lines(std::string_view text);
/// One field of every record, as text.
std::vector<std::string> column(const std::vector<Value>& records, std::string_view field);
/// Of rejects or drops, as `show` and `apply` give them. Throws for an unknown code.
std::vector<Cause> causes(const std::vector<Value>& removals);
/// The message of the `Error` that `action` throws; empty if it throws none.
std::string error_of(const std::function<void()>& action);

}  // namespace testing
}  // namespace transcreate
