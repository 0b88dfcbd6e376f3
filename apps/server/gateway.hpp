#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/address.hpp"
#include "server/http.hpp"
#include "server/log.hpp"
#include "server/page.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Stands between HTTP and the service: checks who is asking and how often, serves the page, and
/// adds the headers that keep a browser safe.
class Gateway : public HttpHandler {
 public:
  struct Options {
    /// Names that `Host` may carry, besides localhost, any IP address and the public URL's host.
    std::vector<std::string> host_names = {};
    std::optional<Url> public_url = {};
    Rate requests = {};
  };

  Gateway(Service& service, Page page, Log& log, Options options);

  Result<Admission> admit(const HttpRequest& request) override;
  void handle(HttpRequest request, std::function<void(HttpResponse)> respond) override;
  Result<Watch> watch(const HttpRequest& request, Watcher watcher) override;
  HttpResponse refuse(const HttpRequest& request, const Error& error) override;

  /// Call about once a second. Logs a summary of each minute in which anything happened.
  void tick(std::size_t connections);

 private:
  [[nodiscard]] bool knows_host(const std::string& authority) const;
  [[nodiscard]] bool knows_origin(const HttpRequest& request) const;
  [[nodiscard]] std::string client_of(const HttpRequest& request) const;
  [[nodiscard]] Request for_service(const HttpRequest& request) const;

  Service& service_;
  Page page_;
  Log& log_;
  Options options_;
  RateLimiter requests_;
  std::int64_t requests_this_minute_ = 0;
  int ticks_ = 0;
};

}  // namespace sambiki
