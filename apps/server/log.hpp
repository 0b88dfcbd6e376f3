#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "service/http/rate_limiter.hpp"

namespace sambiki {

/// One JSON object a line. Callers pass route patterns and error codes, never paths, headers or
/// bodies, so no token, room code, name or hand can reach it.
class Log {
 public:
  using Field = std::pair<std::string_view, std::variant<std::string_view, std::int64_t>>;
  using Sink = std::function<void(const std::string& line)>;

  explicit Log(Sink sink) : sink_(std::move(sink)) {}

  void info(std::string_view event, std::initializer_list<Field> fields = {});

  /// Clients can cause these at will, so a flood of one event is thinned out.
  void warn(std::string_view event, std::initializer_list<Field> fields = {});

 private:
  void write(std::string_view level, std::string_view event, std::initializer_list<Field> fields);

  Sink sink_;
  RateLimiter warnings_{{.burst = 100, .per_second = 1}};
};

}  // namespace sambiki
