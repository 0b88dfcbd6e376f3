sambiki_library(bots HOT USES sambiki_planner TEST_USES sambiki_testing)

# The referee holds the hidden hands. This program links all of the bots without it, so it fails to
# build if any of them uses the referee.
if(SAMBIKI_TESTS)
  set(honest bots planner solver rules core)
  list(TRANSFORM honest PREPEND sambiki_)
  list(TRANSFORM honest REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE archives)
  add_executable(bots_alone alone/main.cpp)
  add_dependencies(bots_alone ${honest})
  set_target_properties(bots_alone PROPERTIES LINK_DEPENDS "${archives}")
  if(APPLE)
    target_link_libraries(bots_alone PRIVATE -Wl,-all_load ${archives})
  else()
    target_link_libraries(bots_alone PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive)
  endif()
  add_dependencies(bots_test bots_alone)
endif()
