sambiki_library(terminal USES sambiki_notation)
