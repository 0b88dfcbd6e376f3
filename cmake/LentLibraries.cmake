# Lends this system's header-only libraries to Emscripten and to the downloads' compilers. They
# cannot be given /usr/include, where glibc's headers would hide their own, so each library's folder
# is linked into one of ours.

set(lent_headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${lent_headers})

function(answer_find_package package)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake
    "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

# Makes find_package(PACKAGE) succeed, and give TARGET.
function(lend_library package target folder)
  find_path(${package}_HEADERS ${folder} PATHS $ENV{CMAKE_PREFIX_PATH}/include /usr/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${package}_HEADERS}/${folder} ${lent_headers}/${folder} SYMBOLIC)
  answer_find_package(${package})
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${lent_headers})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

lend_library(tl-expected tl::expected tl)
lend_library(nlohmann_json nlohmann_json::nlohmann_json nlohmann JSON_HAS_RANGES=0)
lend_library(tomlplusplus tomlplusplus::tomlplusplus toml++)
lend_library(fmt fmt::fmt fmt FMT_HEADER_ONLY)
lend_library(Boost Boost::headers boost)
