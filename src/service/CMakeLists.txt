sambiki_library(service
  USES sambiki_room sambiki_coach sambiki_campaign sambiki_present sambiki_lab
  TEST_USES sambiki_testing)

include(${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
set(api ${PROJECT_SOURCE_DIR}/api)
sambiki_embed_text(sambiki_service api_description.inc ${api}/generated openapi.json)
sambiki_embed_text(sambiki_service scenario_schema.inc ${api} scenario.schema.json)
sambiki_embed_text(sambiki_service example_files.inc ${PROJECT_SOURCE_DIR}/examples/missions *.toml)
