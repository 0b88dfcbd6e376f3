sambiki_library(referee HOT USES sambiki_rules TEST_USES sambiki_testing)
