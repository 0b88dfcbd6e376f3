# How a folder becomes a library and a test program.

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# Fused multiply-adds round differently from one processor to the next, and a seed must give the
# same game everywhere.
add_compile_options(-ffp-contract=off)

if(SAMBIKI_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

# sambiki_library(NAME [HOT] [USES targets...] [TEST_USES targets...])
#
# Makes `sambiki_NAME` from the sources in and below this folder, and `NAME_test` from those that
# end in _test.cpp. HOT code is optimised in development builds too.
function(sambiki_library name)
  cmake_parse_arguments(ARG "HOT" "" "USES;TEST_USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")

  add_library(sambiki_${name} STATIC ${sources})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(sambiki_${name} PUBLIC ${parent})
  target_link_libraries(sambiki_${name} PUBLIC ${ARG_USES})
  if(ARG_HOT)
    target_compile_options(sambiki_${name} PRIVATE $<$<CONFIG:Dev>:-O2>)
  endif()

  if(SAMBIKI_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE
      sambiki_${name} ${ARG_TEST_USES} GTest::gtest_main GTest::gmock rapidcheck)
    target_compile_definitions(${name}_test PRIVATE SAMBIKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name}_test PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
endfunction()
