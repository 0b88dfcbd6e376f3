# A download needs nothing installed, so it is linked statically, with libraries compiled for it
# from the sources that scripts/build-download fetched. Needs LentLibraries.cmake.

enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_link_options(-static)
set(fetched ${PROJECT_SOURCE_DIR}/.cache/sources)

# source_library(PACKAGE TARGET HEADERS PATTERN...)
#
# Makes find_package(PACKAGE) succeed, and give TARGET, which is also `PACKAGE_source`.
function(source_library package target headers)
  list(TRANSFORM ARGN PREPEND ${fetched}/)
  file(GLOB sources ${ARGN})
  add_library(${package}_source STATIC ${sources})
  add_library(${target} ALIAS ${package}_source)
  set_target_properties(${package}_source PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${package}_source PRIVATE -w)
  target_include_directories(${package}_source SYSTEM PUBLIC ${fetched}/${headers})
  answer_find_package(${package})
endfunction()

lend_library(CLI11 CLI11::CLI11 CLI)
source_library(ZLIB ZLIB::ZLIB zlib
  zlib/adler32.c zlib/crc32.c zlib/deflate.c zlib/inf*.c zlib/trees.c zlib/zutil.c)

set(UTF8PROC_SOURCE ${fetched}/utf8proc)

source_library(SQLite3 SQLite::SQLite3 sqlite3 sqlite3/sqlite3.c)
target_compile_definitions(SQLite3_source PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
source_library(SQLiteCpp SQLiteCpp sqlitecpp/include sqlitecpp/src/*.cpp)
target_compile_definitions(SQLiteCpp_source PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
target_link_libraries(SQLiteCpp_source PUBLIC SQLite::SQLite3)

# Without its configure script, libsodium takes its portable code.
set(sodium libsodium/src/libsodium)
source_library(sodium sodium::sodium ${sodium}/include
  ${sodium}/*/*.c ${sodium}/*/*/*.c ${sodium}/*/*/*/*.c)
file(COPY ${fetched}/libsodium/builds/msvc/version.h DESTINATION ${fetched}/${sodium}/include/sodium)
target_include_directories(sodium_source PRIVATE ${fetched}/${sodium}/include/sodium)
target_compile_definitions(sodium_source PUBLIC SODIUM_STATIC PRIVATE CONFIGURED _GNU_SOURCE HAVE_PTHREAD)
set(SODIUM_HEADERS ${fetched}/${sodium}/include)
set(SODIUM_LIBRARY sodium::sodium)
