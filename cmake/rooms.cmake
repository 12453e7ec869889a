# Makes the object library `transcreate_NAME` from the sources under a folder, and adds it to the
# static library. Further arguments name the rooms that it uses.
function(add_room name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
  list(TRANSFORM ARGN PREPEND transcreate_ OUTPUT_VARIABLE used)
  add_library(transcreate_${name} OBJECT ${sources})
  target_link_libraries(transcreate_${name} PUBLIC transcreate_settings ${used})
  # Most of a file's compile time goes to the standard headers, which one unit reads only once.
  # So the files of a folder are compiled together, and their private names must differ.
  set_target_properties(transcreate_${name} PROPERTIES
                        UNITY_BUILD ${TRANSCREATE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    # Clang's analyser looks into included source files only from a file with this in its name.
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${group})
  endforeach()
  if(name STREQUAL "core")
    target_precompile_headers(transcreate_core PRIVATE <algorithm> <chrono> <filesystem>
                              <fmt/core.h> <functional> <future> <map> <memory> <mutex> <ranges> <set>
                              <thread> <unordered_map> <variant>)
  else()
    target_precompile_headers(transcreate_${name} REUSE_FROM transcreate_core)
  endif()
  target_sources(transcreate PRIVATE $<TARGET_OBJECTS:transcreate_${name}>)
endfunction()

add_library(transcreate_settings INTERFACE)
target_include_directories(transcreate_settings INTERFACE ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/pipeline ${PROJECT_SOURCE_DIR})
target_link_libraries(transcreate_settings INTERFACE ${TRANSCREATE_LIBRARIES})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pipeline/rooms.txt)
file(STRINGS pipeline/rooms.txt rooms REGEX "^[a-z]+:")
foreach(line IN LISTS rooms)
  string(REGEX MATCHALL "[a-z]+" used "${line}")
  list(POP_FRONT used room)
  add_room(${room} pipeline/${room} ${used})
endforeach()
add_room(stages stages audit release review)
add_room(cli cli stages engine)
