# Also read by the installed package, since the library is static.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(CURL 7.68 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(SQLite3 REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(TRANSCREATE_PACKAGES REQUIRED IMPORTED_TARGET expat gumbo libzip libzstd md4c-html protobuf re2 yaml-cpp zlib)
pkg_check_modules(TRANSCREATE_HTTPLIB REQUIRED cpp-httplib)
# libphonenumber comes with no pkg-config or CMake file, and its headers need protobuf.
find_library(TRANSCREATE_PHONENUMBER phonenumber REQUIRED)
# Newer pkg-config files of libxlsxwriter put minizip's zip.h in the way of libzip's.
find_library(TRANSCREATE_XLSXWRITER xlsxwriter REQUIRED)

set(TRANSCREATE_LIBRARIES
    ${TRANSCREATE_HTTPLIB_LINK_LIBRARIES}
    ${TRANSCREATE_PHONENUMBER}
    ${TRANSCREATE_XLSXWRITER}
    CURL::libcurl
    fmt::fmt
    ICU::i18n
    ICU::uc
    OpenSSL::Crypto
    PkgConfig::TRANSCREATE_PACKAGES
    simdjson::simdjson
    SQLite::SQLite3
    Threads::Threads)
