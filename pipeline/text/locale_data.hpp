#pragma once

#include <string>

namespace transcreate {

/// Such as `ICU 72.1, CLDR 42.0`, of the library that is loaded now. How dates, numbers and the
/// names of countries are written depends on it.
const std::string& locale_data_version();

}  // namespace transcreate
