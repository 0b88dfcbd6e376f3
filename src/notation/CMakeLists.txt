include(${PROJECT_SOURCE_DIR}/cmake/Utf8proc.cmake)
find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
sambiki_library(notation
  USES sambiki_rules fmt::fmt nlohmann_json::nlohmann_json
  TEST_USES sambiki_testing)
target_link_libraries(sambiki_notation
  PRIVATE Boost::headers tomlplusplus::tomlplusplus utf8proc::utf8proc)
