include(${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)

find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
sambiki_library(core HOT USES tl::expected TEST_USES sambiki_testing)
target_link_libraries(sambiki_core PRIVATE nlohmann_json::nlohmann_json)
sambiki_embed_text(sambiki_core locale_files.inc ${PROJECT_SOURCE_DIR}/locales */program/*.json)
# No game or search waits for words.
set_source_files_properties(catalogue.cpp error.cpp text.cpp PROPERTIES COMPILE_OPTIONS "${COLD_FLAGS}")
