cmake_minimum_required(VERSION 3.22)
project(transcreate VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Build multilingual safety benchmarks for language models")

option(BUILD_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TRANSCREATE_WERROR "Treat compiler warnings as errors" OFF)
option(TRANSCREATE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TRANSCREATE_SANITIZE_THREADS "Build with ThreadSanitizer, and only the tests of threads" OFF)
option(TRANSCREATE_UNITY "Compile each folder as one unit" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/dependencies.cmake)
include(cmake/flags.cmake)
find_package(CLI11 REQUIRED)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     cli/review/page/* pipeline/*.py schemas/* samples/* workflows/*)
list(FILTER resources EXCLUDE REGEX "/(\\.|release/|keys/)")
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/embedded.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${resources}" -DOUTPUT=${PROJECT_BINARY_DIR}/embedded.cpp
          -P cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${resources} cmake/embed.cmake
  VERBATIM)

include(cmake/atlas.cmake)

add_library(transcreate STATIC ${PROJECT_BINARY_DIR}/embedded.cpp ${PROJECT_BINARY_DIR}/atlas_data.cpp)
add_library(transcreate::transcreate ALIAS transcreate)
target_compile_features(transcreate PUBLIC cxx_std_20)
target_include_directories(transcreate
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE ${PROJECT_SOURCE_DIR}/pipeline)
target_link_libraries(transcreate PRIVATE ${TRANSCREATE_LIBRARIES})

include(cmake/rooms.cmake)
target_link_libraries(transcreate_cli PRIVATE CLI11::CLI11)
set_source_files_properties(pipeline/core/version.cpp PROPERTIES
                            COMPILE_DEFINITIONS TRANSCREATE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(cli/review/server.cpp PROPERTIES
                            COMPILE_OPTIONS "${TRANSCREATE_HTTPLIB_CFLAGS}")
# The loops that sampling spends its time in; g++ vectorises them only at -O3.
set_source_files_properties(pipeline/text/tfidf.cpp pipeline/sampling/selection.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# These have flags of their own, which the precompiled headers were not made with.
set_source_files_properties(cli/review/server.cpp pipeline/text/tfidf.cpp
                            pipeline/sampling/selection.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

add_executable(transcreate_program cli/main.cpp)
set_target_properties(transcreate_program PROPERTIES OUTPUT_NAME transcreate)
target_link_libraries(transcreate_program PRIVATE transcreate)
# Records are many small strings, which mimalloc handles faster. A sanitizer has its own allocator.
find_library(TRANSCREATE_MIMALLOC mimalloc)
if(TRANSCREATE_MIMALLOC AND NOT TRANSCREATE_SANITIZE AND NOT TRANSCREATE_SANITIZE_THREADS)
  target_link_options(transcreate_program PRIVATE
                      "LINKER:--push-state,--no-as-needed,${TRANSCREATE_MIMALLOC},--pop-state")
endif()

include(cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
