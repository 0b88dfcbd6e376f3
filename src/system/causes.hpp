#pragma once

#include <cerrno>
#include <system_error>

#include "core/text.hpp"

namespace sambiki {

/// What an `errno` means. The system says it in English, so the commonest have messages of ours.
inline Text system_cause(int number) {
  const char* kind = number == ENOENT   ? "missing"
                     : number == EACCES ? "forbidden"
                     : number == EEXIST ? "exists"
                     : number == EISDIR ? "folder"
                     : number == ENOSPC ? "full"
                                        : "";
  return phrase("faults:cause.in_english",
                {{"cause", std::generic_category().message(number)}, {"context", kind}});
}

}  // namespace sambiki
