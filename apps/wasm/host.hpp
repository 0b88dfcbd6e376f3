#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "service/http/message.hpp"

namespace sambiki {

/// Texts under keys. Calls take effect at once; the browser saves them after each engine step.
class Documents {
 public:
  virtual ~Documents() = default;

  virtual std::optional<std::string> read(const std::string& key) = 0;
  virtual void write(const std::string& key, const std::string& text) = 0;
  virtual void remove(const std::string& key) = 0;
  /// The rest of each key that starts with `prefix`.
  virtual std::vector<std::string> names(const std::string& prefix) = 0;
};

/// The worker around the engine. An id is the page's name for a request or a watch.
class Host : public Documents {
 public:
  /// The answer to a request, or the refusal that ends a watch.
  virtual void answer(int id, const Response& response) = 0;
  virtual void state(int id, const std::string& json) = 0;
  /// From the browser's secure generator.
  virtual void random_bytes(std::span<std::uint8_t> bytes) = 0;
  virtual void warn(const std::string& text) = 0;
};

}  // namespace sambiki
