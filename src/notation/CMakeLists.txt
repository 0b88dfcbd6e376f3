find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
sambiki_library(notation
  USES sambiki_rules fmt::fmt nlohmann_json::nlohmann_json
  TEST_USES sambiki_testing)
target_link_libraries(sambiki_notation PRIVATE tomlplusplus::tomlplusplus)
