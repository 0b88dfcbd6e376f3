sambiki_library(service
  USES sambiki_room sambiki_campaign sambiki_present
  TEST_USES sambiki_testing)
