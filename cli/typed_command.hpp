#pragma once

#include <string>
#include <string_view>

namespace transcreate {

/// Makes it the working folder. False where there is no such folder.
bool enter_project(const std::string& folder);

/// A command for the user to copy: `transcreate -C DIR run`, where the project was entered so.
std::string typed_command(std::string_view arguments);
/// That for the sheet of names, with a file that is not there yet, since it writes over none.
std::string name_sheet_command();

}  // namespace transcreate
