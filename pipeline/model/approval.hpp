#pragma once

#include <string>

#include "transcreate/value.hpp"

namespace transcreate {

/// Why a person has yet to approve the record; empty where no one need.
std::string awaited_approval(const Record& record);

}  // namespace transcreate
