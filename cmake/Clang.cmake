# Clang 16 where the system has it, and otherwise the system's own.
find_program(CMAKE_CXX_COMPILER NAMES clang++-16 clang++ REQUIRED)
