find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(SODIUM_HEADERS sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

sambiki_library(server USES sambiki_service sambiki_store
  Boost::headers Threads::Threads ZLIB::ZLIB ${SODIUM_LIBRARY})
target_include_directories(sambiki_server PRIVATE ${SODIUM_HEADERS})

include(EmbedPage.cmake)
sambiki_embed_page(sambiki_server ${PROJECT_SOURCE_DIR}/web/dist)
