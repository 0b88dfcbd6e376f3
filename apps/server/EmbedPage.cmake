# sambiki_embed_page(TARGET FOLDER)
#
# Gives TARGET a definition of embedded_page_files() that holds every file under FOLDER, which may
# be missing. The assembler reads them, since a compiler is slow on megabytes of literals.
function(sambiki_embed_page target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  if(APPLE)
    set(section .const)
  elseif(WIN32)
    set(section ".section .rdata,\"dr\"")
  else()
    set(section ".section .rodata")
  endif()
  set(blobs "")
  set(entries "")
  set(number 0)
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${folder} ${file})
    math(EXPR number "${number} + 1")
    set(from sambiki_page_${number})
    set(to sambiki_page_${number}_end)
    string(APPEND blobs "extern \"C\" const char ${from}[] asm(\"${from}\"), ${to}[] asm(\"${to}\");
asm(R\"(${section}
.globl ${from}, ${to}
${from}: .incbin \"${file}\"
${to}:
.text)\");
")
    string(APPEND entries "{\"${name}\", std::string(${from}, ${to})},\n")
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "server/page.hpp"
@blobs@
sambiki::PageFiles sambiki::embedded_page_files() { return {@entries@}; }
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
