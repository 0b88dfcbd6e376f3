# Each NAME.cpp here becomes fuzzers/NAME in the sanitizer build, with its seeds in corpus/NAME.

if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  return()
endif()

# Coverage of the readers is what guides libFuzzer.
target_compile_options(sambiki_notation PRIVATE -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE sambiki_campaign sambiki_present sambiki_referee)
  set_target_properties(fuzz_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
