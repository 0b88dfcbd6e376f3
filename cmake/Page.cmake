# The server embeds web/dist, so a first `cmake -B build` makes it. It installs no system package;
# ./play does, and also rebuilds the page when its sources change.

if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT EXISTS ${PROJECT_SOURCE_DIR}/web/dist/index.html)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env SAMBIKI_NO_APT=1 ${PROJECT_SOURCE_DIR}/scripts/build-page
    RESULT_VARIABLE page_failed)
  if(page_failed)
    message(WARNING "The page could not be built, so `sambiki serve` will lack it. Run ./play.")
  endif()
endif()
