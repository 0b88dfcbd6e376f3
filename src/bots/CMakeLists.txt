sambiki_library(bots HOT USES sambiki_planner TEST_USES sambiki_testing)
