if(SAMBIKI_TESTS)
  sambiki_library(testing USES sambiki_solver sambiki_referee sambiki_notation)
endif()
