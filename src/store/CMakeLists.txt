include(${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

sambiki_library(store USES sambiki_service sambiki_system SQLiteCpp SQLite::SQLite3)
sambiki_embed_text(sambiki_store schema_steps.inc ${CMAKE_CURRENT_SOURCE_DIR}/schema *.sql)
