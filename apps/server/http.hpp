#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "service/http/watch.hpp"

namespace sambiki {

/// The parts of a request that the server reads. A missing header is empty.
struct HttpRequest {
  std::string peer;
  std::string method;
  std::string target;
  std::string host = {};
  std::string origin = {};
  std::string authorization = {};
  std::string forwarded_for = {};
  std::string accept = {};
  std::string accept_encoding = {};
  std::string if_none_match = {};
  std::vector<std::string> subprotocols = {};
  std::string body = {};
};

struct HttpResponse {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
};

struct Admission {
  std::size_t body_limit = 0;
  /// Who limits take the sender for, which behind a proxy is not the peer.
  std::string client = {};
};

/// All that a connection needs from the rest of the server. The files that include Beast are slow
/// to compile, so they know only this.
class HttpHandler {
 public:
  HttpHandler() = default;
  HttpHandler(const HttpHandler&) = delete;
  HttpHandler& operator=(const HttpHandler&) = delete;
  virtual ~HttpHandler() = default;

  /// Judges a request by its headers.
  virtual Result<Admission> admit(const HttpRequest& request) = 0;

  virtual void handle(HttpRequest request, std::function<void(HttpResponse)> respond) = 0;
  virtual Result<Watch> watch(const HttpRequest& request, Watcher watcher) = 0;
  virtual HttpResponse refuse(const HttpRequest& request, const Error& error) = 0;
};

}  // namespace sambiki
