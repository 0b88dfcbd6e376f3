find_path(SODIUM_HEADERS sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_package(Threads REQUIRED)

if(WIN32)
  set(other_half posix)
else()
  set(other_half windows)
endif()
sambiki_library(system WITHOUT ${other_half} USES Threads::Threads ${SODIUM_LIBRARY})
target_include_directories(sambiki_system SYSTEM PUBLIC ${SODIUM_HEADERS})

if(WIN32)
  target_compile_definitions(sambiki_system PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
  target_link_libraries(sambiki_system PUBLIC ws2_32 mswsock iphlpapi shell32)
  # A resource in a static library would be left out, so each program compiles it.
  target_sources(sambiki_system INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.rc)
endif()
