find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(TEST_HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
include(GoogleTest)

# It is the library and the program that AddressSanitizer watches. With the same flags in both
# builds, ccache compiles the tests only once.
set(CMAKE_CXX_FLAGS_RELEASE "")
get_directory_property(options COMPILE_OPTIONS)
if(TRANSCREATE_SANITIZE)
  list(REMOVE_ITEM options ${sanitizer_options})
endif()
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE
                           ${PROJECT_SOURCE_DIR}/pipeline ${PROJECT_SOURCE_DIR} .)
target_link_libraries(test_settings INTERFACE transcreate ${TRANSCREATE_LIBRARIES})

file(GLOB support CONFIGURE_DEPENDS support/*.cpp fuzz/targets.cpp)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
if(TRANSCREATE_SANITIZE_THREADS)
  # The engine, the broker and the review server are where threads meet.
  list(FILTER tests INCLUDE REGEX "/tests/(core|engine|providers|store|review/(server|incremental))[/_]")
endif()
add_executable(transcreate_tests ${support} ${tests})
target_link_libraries(transcreate_tests PRIVATE test_settings GTest::gmock_main rapidcheck
                      PkgConfig::TEST_HTTPLIB)
# Test code gains nothing from optimisation, and compiles three times as fast without it.
target_compile_options(transcreate_tests PRIVATE -O0)
# Test files keep their own helpers' names, so they share parsed headers instead of one unit.
target_precompile_headers(transcreate_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h> <fmt/core.h>
                          <algorithm> <filesystem> <ranges> <thread>)
set_property(SOURCE support/paths.cpp PROPERTY COMPILE_DEFINITIONS
             TRANSCREATE_SANITIZE=$<BOOL:${TRANSCREATE_SANITIZE}>
             TRANSCREATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
             TRANSCREATE_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(transcreate_tests transcreate_program)

# The install test builds this against the installed package; here it only gets flags for clang-tidy.
add_library(example_host OBJECT EXCLUDE_FROM_ALL install/host/host.cpp)
target_link_libraries(example_host PRIVATE transcreate)

# Suites named Live* need models, Python peers or Slurm, and run only under scripts/test --live.
gtest_discover_tests(transcreate_tests TEST_FILTER "-Live*" DISCOVERY_MODE PRE_TEST
                     DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 1800)
gtest_discover_tests(transcreate_tests TEST_FILTER "Live*" DISCOVERY_MODE PRE_TEST
                     DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 3600 LABELS live)

# Under a sanitizer its many cold runs would take minutes.
if(NOT TRANSCREATE_SANITIZE AND NOT TRANSCREATE_SANITIZE_THREADS)
  add_test(NAME RandomEdits.EachRerunEqualsAColdRun
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/edits/random_edits.py
                   --program $<TARGET_FILE:transcreate_program> --per-run 3)
endif()
