include(${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)

sambiki_library(lab HOT
  USES sambiki_bots sambiki_referee sambiki_notation sambiki_words
  TEST_USES sambiki_testing sambiki_campaign)
sambiki_embed_text(sambiki_lab deck_files.inc ${PROJECT_SOURCE_DIR}/missions *.toml)
sambiki_embed_text(sambiki_lab puzzle_files.inc ${PROJECT_SOURCE_DIR}/challenges/puzzles *.*)
