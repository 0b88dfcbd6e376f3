#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/error.hpp"

namespace sambiki {

/// What a client asks, whether it came over HTTP or from a page to its own worker.
struct Request {
  std::string method;
  /// The path and any query, as in "/api/replays?seat=1".
  std::string target;
  /// What followed "Bearer", or empty.
  std::string token = {};
  std::string body = {};
  /// Who is asking, for limits alone: an address, or empty where there is only one client.
  std::string client = {};
  /// The parts of the path that the route's `*`s matched. The router fills them in.
  std::vector<std::string> params = {};

  [[nodiscard]] std::string_view path() const;
  /// The value of one query parameter, not percent-decoded: ours are all plain words and numbers.
  [[nodiscard]] std::optional<std::string_view> query(std::string_view name) const;
  /// What `?lang=` asks for, if the game speaks it.
  [[nodiscard]] Language language() const;
};

struct Response {
  int status = 200;
  std::string body;
  std::string content_type = "application/json";
};

/// Takes a request's one answer, now or later, on the service's thread.
using Reply = std::function<void(Response)>;

/// The answer that reports `error`, with the status that refusals.cpp gives its code.
Response refusal(const Error& error);

/// The request's body as a JSON object, read within the usual limits. No body counts as `{}`.
Result<nlohmann::json> json_body(const Request& request);

}  // namespace sambiki
