# A project of its own, which scripts/fuzz builds with Clang: only the parsers, instrumented.
cmake_minimum_required(VERSION 3.22)
project(transcreate_fuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/dependencies.cmake)

file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${root}/pipeline/formats/*.cpp)
set(support core/error core/file core/json_writer core/notices core/process core/setting
            core/spelling core/strings core/value core/version authoring/rubric_text
            crypto/encoding crypto/sha256 text/language text/matches text/unicode)
list(TRANSFORM support REPLACE ".+" "${root}/pipeline/\\0.cpp")
# As a library, so that the linker takes only the formats that the targets read.
add_library(parsers STATIC ${parsers} ${support})
target_include_directories(parsers PUBLIC ${root}/include ${root}/pipeline ${root}/tests)
target_link_libraries(parsers PUBLIC ${TRANSCREATE_LIBRARIES})
target_compile_definitions(parsers PUBLIC _GLIBCXX_ASSERTIONS TRANSCREATE_VERSION="fuzz")
target_compile_options(parsers PUBLIC -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined
                                      -fno-sanitize-recover=all -Wno-deprecated-declarations)

add_executable(fuzzer targets.cpp ../support/workbook.cpp)
target_link_libraries(fuzzer PRIVATE parsers)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
