# How a folder becomes a library and a test program.

if(SAMBIKI_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

# A target that is never built: it gives clang-tidy a folder and its tests as one file, because
# clang-tidy's time goes into the library headers of each file that it is given.
function(sambiki_tidy_unit name)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    return()
  endif()
  add_library(${name}_tidy OBJECT EXCLUDE_FROM_ALL ${ARGN})
  foreach(model sambiki_${name} ${name}_test)
    if(TARGET ${model})
      target_include_directories(${name}_tidy PRIVATE $<TARGET_PROPERTY:${model},INCLUDE_DIRECTORIES>)
      target_compile_definitions(${name}_tidy PRIVATE $<TARGET_PROPERTY:${model},COMPILE_DEFINITIONS>)
    endif()
  endforeach()
endfunction()

# sambiki_library(NAME [HOT] [WITHOUT subfolder] [USES targets...] [TEST_USES targets...])
#
# Makes `sambiki_NAME` from the sources in and below this folder, and `NAME_test` from those that
# end in _test.cpp. HOT code is optimised for speed in every type of build.
function(sambiki_library name)
  cmake_parse_arguments(ARG "HOT" "WITHOUT" "USES;TEST_USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(ARG_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${ARG_WITHOUT}/[^/]*$")
  endif()
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")

  add_library(sambiki_${name} STATIC ${sources})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(sambiki_${name} PUBLIC ${parent})
  target_link_libraries(sambiki_${name} PUBLIC ${ARG_USES})
  if(ARG_HOT)
    target_compile_options(sambiki_${name} PRIVATE ${HOT_FLAGS})
  else()
    target_compile_options(sambiki_${name} PRIVATE ${COLD_FLAGS})
  endif()

  if(SAMBIKI_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE
      sambiki_${name} ${ARG_TEST_USES} GTest::gtest_main GTest::gmock)
    target_compile_definitions(${name}_test PRIVATE SAMBIKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # A test runs once, so optimising it costs more time than it saves.
    target_compile_options(${name}_test PRIVATE ${COLD_FLAGS} -O0)
    set_target_properties(${name}_test PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}_test)
    sambiki_tidy_unit(${name} ${sources} ${tests})
  else()
    sambiki_tidy_unit(${name} ${sources})
  endif()
endfunction()
