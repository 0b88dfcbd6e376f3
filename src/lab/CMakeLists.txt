sambiki_library(lab HOT
  USES sambiki_bots sambiki_referee sambiki_notation
  TEST_USES sambiki_testing)
