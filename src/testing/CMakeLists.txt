if(SAMBIKI_TESTS)
  sambiki_library(testing USES sambiki_referee sambiki_notation)
endif()
