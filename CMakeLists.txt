cmake_minimum_required(VERSION 3.25)
project(sambiki VERSION 1.0.0 LANGUAGES CXX)

if(WIN32)
  enable_language(RC)
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Dev or Sanitize" FORCE)
endif()
option(SAMBIKI_TESTS "Build the tests" OFF)
set(SAMBIKI_DOWNLOAD "" CACHE STRING "The platform of the download to make, as scripts/build-download names it")

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

# In order: a folder may use only those before it.
set(folders
  src/core src/rules src/notation src/words src/present src/campaign src/solver src/planner
  src/bots src/referee src/testing src/coach src/room src/lab src/service apps/wasm)
if(EMSCRIPTEN)
  include(cmake/LentLibraries.cmake)
else()
  if(SAMBIKI_DOWNLOAD AND NOT APPLE)
    include(cmake/LentLibraries.cmake)
    include(cmake/SourceLibraries.cmake)
  endif()
  include(cmake/Page.cmake)
  list(APPEND folders src/system src/store apps/server apps/terminal apps/cli bench fuzz packaging)
endif()

foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
