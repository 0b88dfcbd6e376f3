#pragma once

#include <cstdlib>
#include <fstream>
#include <string_view>

#include <fmt/format.h>

#include "service/http/message.hpp"

namespace sambiki {

/// Adds a line to the file that SAMBIKI_ANSWERS names, if any. `./check test` holds each line to
/// the API's description.
inline void note_answer(std::string_view method, std::string_view route, const Response& response) {
  static const char* const kFile = std::getenv("SAMBIKI_ANSWERS");  // NOLINT(concurrency-mt-unsafe)
  if (kFile == nullptr) return;
  static std::ofstream file(kFile, std::ios::app);
  std::string line = fmt::format(R"({{"method":"{}","route":"{}","status":{},"body":{}}})", method,
                                 route, response.status, response.body);
  std::erase(line, '\n');
  file << line + '\n' << std::flush;
}

}  // namespace sambiki
