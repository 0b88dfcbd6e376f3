#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/error.hpp"
#include "server/http.hpp"
#include "server/limits.hpp"

namespace sambiki {

struct Endpoint {
  std::string address;
  std::uint16_t port = 0;
};

/// The listening socket and the one thread that serves every connection.
class Network {
 public:
  explicit Network(const ServerLimits& limits);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  /// Port 0 picks a free one. Returns where it listens. It may be called again while serving: the
  /// old address is then given up, even on failure, and open connections stay.
  Result<Endpoint> listen(const std::string& host, std::uint16_t port);

  /// Closes every connection that does not come from this machine.
  void send_away_others();

  /// Serves on the calling thread until SIGTERM or SIGINT, then finishes the requests under way,
  /// unless a second signal comes.
  /// `tick` is called each second with the number of open connections, and `on_fault` if serving
  /// one of them throws.
  void run(HttpHandler& handler, const std::function<void(std::size_t)>& tick,
           const std::function<void(const std::exception&)>& on_fault);

  /// Runs `job` on the serving thread. Any thread may call this.
  void post(std::function<void()> job);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace sambiki
