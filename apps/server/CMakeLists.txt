find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

sambiki_library(server USES sambiki_service sambiki_store
  Boost::headers Threads::Threads ZLIB::ZLIB)

include(EmbedPage.cmake)
sambiki_embed_page(sambiki_server ${PROJECT_SOURCE_DIR}/web/dist)
