# The language, the warnings, and what each build type means:
#
#   Release   optimised, for any processor of the architecture
#   Dev       quick to rebuild after one file changes
#   Sanitize  AddressSanitizer and UBSan, with Clang
#
# Each type sets HOT_FLAGS for the folders where games and searches spend their time, and may set
# COLD_FLAGS for the others.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# GCC 12 takes the copying of a struct's padding into a std::variant for a fault.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-maybe-uninitialized>)
# Fused multiply-adds round differently from one processor to the next, and a seed must give the
# same game everywhere.
add_compile_options(-ffp-contract=off)
if(APPLE)
  # The C++ library is conda-forge's, whatever the age of the system's own.
  add_compile_definitions(_LIBCPP_DISABLE_AVAILABILITY)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Dev")
  set(HOT_FLAGS -O2)
  return()
endif()

# Switches name every case, so that a new kind of move or goal finds all the places that need it.
add_compile_options(-Werror=switch)

# Library headers cost far more to compile than our own code, so each folder reads them once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one file")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # Only the version that the code is kept clean for: a later one brings new warnings.
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 17)
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
  endif()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -gline-tables-only -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  # Checks that are calls compile sooner than those written out in place.
  set(COLD_FLAGS -fsanitize-address-outline-instrumentation)
  add_link_options(${sanitizers})
  set(HOT_FLAGS -O1)
elseif(EMSCRIPTEN)
  # Not a default for all: after -Oz Emscripten inlines nothing, whatever level follows it.
  set(COLD_FLAGS -Oz)
  set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
  # The readers of src/notation catch exceptions.
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -msimd128)
  set(HOT_FLAGS -O3)
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # The server reads what strangers send it.
  add_compile_options(-fstack-protector-strong)
  if(WIN32)
    # Threads get the 8 MB of stack that they have on Linux, where the tests run.
    add_link_options(-fstack-protector-strong LINKER:--stack,8388608)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  elseif(NOT APPLE)
    add_link_options(LINKER:-z,relro,-z,now)
  endif()
  set(HOT_FLAGS -O3 -fno-stack-protector)
endif()
