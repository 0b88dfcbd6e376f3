#pragma once

#include "core/error.hpp"

// NOLINTBEGIN(*-macro-usage, *-macro-parentheses): only a macro can return for its caller

/// Returns from the enclosing function with the error of a `Result`, if it holds one.
#define SAMBIKI_TRY(...) SAMBIKI_TRY_NUMBERED(__COUNTER__, __VA_ARGS__)

// Each use gets a name of its own, since its argument may hold a lambda with another use.
#define SAMBIKI_TRY_NUMBERED(number, ...) SAMBIKI_TRY_AS(number, __VA_ARGS__)
#define SAMBIKI_TRY_AS(number, ...)                              \
  if (const auto& tried##number = (__VA_ARGS__); !tried##number) \
  return ::sambiki::fail(tried##number.error())

// NOLINTEND(*-macro-usage, *-macro-parentheses)
