# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
# Fused multiply-add would make a sample depend on the processor.
add_compile_options(-ffp-contract=off)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # The search for near copies counts bits, and every such processor since 2008 can.
  add_compile_options(-mpopcnt)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 raises this inside std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(TRANSCREATE_WERROR)
  add_compile_options(-Werror)
endif()
# Under a sanitizer, -Og compiles as fast as -O0, and the tests run faster.
if(TRANSCREATE_SANITIZE)
  # UndefinedBehaviorSanitizer's checks of each pointer nearly double the time to compile.
  # AddressSanitizer stops at a null or stray pointer, and scripts/fuzz keeps them for the parsers.
  set(sanitizer_options -fsanitize=address,undefined -fno-sanitize-recover=all -Og -g1
                        -fno-sanitize=null,alignment,vptr,object-size,pointer-overflow
                        -D_GLIBCXX_ASSERTIONS)
  add_compile_options(${sanitizer_options})
  add_link_options(-fsanitize=address,undefined)
endif()
if(TRANSCREATE_SANITIZE_THREADS)
  if(TRANSCREATE_SANITIZE)
    message(FATAL_ERROR "TRANSCREATE_SANITIZE and TRANSCREATE_SANITIZE_THREADS need a build each")
  endif()
  add_compile_options(-fsanitize=thread -Og -g1)
  add_link_options(-fsanitize=thread)
endif()
