sambiki_library(planner HOT USES sambiki_solver TEST_USES sambiki_testing)
