cmake_minimum_required(VERSION 3.25)
project(sambiki VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SAMBIKI_TESTS "Build the tests" OFF)

include(cmake/Targets.cmake)

# In order: a folder may use only those before it.
foreach(folder
    src/core src/rules src/notation src/words src/present src/campaign src/solver src/bots
    src/referee src/testing src/coach src/room src/lab src/service src/store
    apps/server apps/terminal apps/cli bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
