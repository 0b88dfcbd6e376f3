find_package(tl-expected REQUIRED)
sambiki_library(core HOT USES tl::expected TEST_USES sambiki_testing)
