if(SAMBIKI_TESTS)
  sambiki_library(testing HOT USES sambiki_referee)
endif()
