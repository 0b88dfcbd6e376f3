# sambiki_embed_text(TARGET OUTPUT ROOT PATTERN)
#
# Lets TARGET's sources `#include "OUTPUT"`, which lists `{"name", "contents"},` for each file that
# matches PATTERN, named by its path from ROOT and sorted by that. The contents are a
# std::string_view. For small files.
function(sambiki_embed_text target output root pattern)
  file(GLOB files CONFIGURE_DEPENDS ${root}/${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${root} OUTPUT_VARIABLE name)
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "{\"${name}\", std::string_view(\"${escaped}\", ${size})},\n")
  endforeach()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${folder}/${output} CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
