include(${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)

sambiki_library(campaign USES sambiki_notation TEST_USES sambiki_testing)
sambiki_embed_text(sambiki_campaign builtin_files.inc ${PROJECT_SOURCE_DIR}/scenarios *.toml)
sambiki_embed_text(sambiki_campaign daily_shelves.inc ${PROJECT_SOURCE_DIR}/challenges daily.json)
