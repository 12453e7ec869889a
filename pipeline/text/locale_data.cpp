#include "text/locale_data.hpp"

#include <fmt/core.h>
#include <unicode/ulocdata.h>
#include <unicode/uversion.h>

#include <array>

#include "text/icu.hpp"

namespace transcreate {

const std::string& locale_data_version() {
  static const std::string version = [] {
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> library{};
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> data{};
    u_getVersion(library.data());
    IcuStatus status;
    ulocdata_getCLDRVersion(data.data(), status.pointer());
    status.require("tell the version of its data");
    return fmt::format("ICU {}.{}, CLDR {}.{}", library[0], library[1], data[0], data[1]);
  }();
  return version;
}

}  // namespace transcreate
