sambiki_library(solver HOT USES sambiki_rules TEST_USES sambiki_testing)
