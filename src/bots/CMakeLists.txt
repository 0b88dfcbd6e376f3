sambiki_library(bots HOT USES sambiki_solver TEST_USES sambiki_testing)
