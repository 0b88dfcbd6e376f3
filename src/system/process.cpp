#include "system/process.hpp"

#include <cstdlib>
#include <stdexcept>

#include <sodium.h>

namespace sambiki {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value != nullptr ? value : "";
}

std::string user_locale() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!environment(name).empty()) return std::string(environment(name));
  }
  return system_locale();
}

void secure_random(std::span<std::byte> bytes) {
  static const bool kReady = sodium_init() >= 0;
  if (!kReady) throw std::runtime_error("The system has no secure random generator.");
  randombytes_buf(bytes.data(), bytes.size());
}

}  // namespace sambiki
