# All but main.cpp is plain C++, so that clang-tidy can read it. Its tests are in web/wasm.
sambiki_library(wasm USES sambiki_service sambiki_lab)

if(NOT EMSCRIPTEN)
  set_target_properties(sambiki_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

add_executable(engine main.cpp)
target_compile_options(engine PRIVATE ${COLD_FLAGS})
target_link_libraries(engine PRIVATE sambiki_wasm)
target_link_options(engine PRIVATE
  -Os --bind --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  # The site's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sTOTAL_STACK=4MB)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
