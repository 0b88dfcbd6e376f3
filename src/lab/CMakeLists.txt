sambiki_library(lab HOT
  USES sambiki_bots sambiki_referee sambiki_notation sambiki_words
  TEST_USES sambiki_testing sambiki_campaign)
