sambiki_library(rules HOT USES sambiki_core TEST_USES sambiki_testing)
