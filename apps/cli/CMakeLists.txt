find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
sambiki_library(cli USES
  sambiki_terminal
  sambiki_present
  sambiki_bots
  sambiki_referee
  sambiki_lab
  sambiki_server
  CLI11::CLI11
  Threads::Threads)
# Asio brings in the system's headers, whose macros must not reach the other files.
set_source_files_properties(threads.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(sambiki_cli PRIVATE SAMBIKI_VERSION="${PROJECT_VERSION}")

add_executable(sambiki main.cpp)
target_link_libraries(sambiki PRIVATE sambiki_cli)
set_target_properties(sambiki PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(TARGET cli_test)
  target_link_libraries(cli_test PRIVATE sambiki_testing)
  target_compile_definitions(cli_test PRIVATE SAMBIKI_PROGRAM="${PROJECT_BINARY_DIR}/sambiki")
  add_dependencies(cli_test sambiki)
endif()
