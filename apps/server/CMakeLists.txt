find_package(Boost 1.81 CONFIG REQUIRED OPTIONAL_COMPONENTS url)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

sambiki_library(server USES sambiki_service sambiki_store
  Boost::headers Threads::Threads ZLIB::ZLIB)

if(TARGET Boost::url)
  target_link_libraries(sambiki_server PRIVATE Boost::url)
else()
  # A cross build has only Boost's headers, which hold this library's source too.
  set(url_source ${CMAKE_CURRENT_BINARY_DIR}/boost_url.cpp)
  file(CONFIGURE OUTPUT ${url_source} CONTENT "#include <boost/url/src.hpp>\n")
  target_sources(sambiki_server PRIVATE ${url_source})
  set_source_files_properties(${url_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

include(EmbedPage.cmake)
sambiki_embed_page(sambiki_server ${PROJECT_SOURCE_DIR}/web/dist)
