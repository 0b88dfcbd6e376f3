sambiki_library(service
  USES sambiki_room sambiki_coach sambiki_campaign sambiki_present sambiki_lab
  TEST_USES sambiki_testing)
