find_package(Boost 1.81 REQUIRED)
sambiki_library(solver HOT USES sambiki_rules Boost::headers TEST_USES sambiki_testing)
