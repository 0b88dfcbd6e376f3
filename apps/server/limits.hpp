#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "service/http/rate_limiter.hpp"

namespace sambiki {

/// The transport's share of the limits that docs/hosting.md states.
struct ServerLimits {
  std::size_t connections = 10'000;
  /// Loopback is exempt: a proxy on this machine brings all of its clients from there.
  std::size_t connections_per_address = 1000;
  Rate requests{.burst = 25'000, .per_second = 5000};

  std::uint32_t header_bytes = 16 * 1024;
  /// Bodies past the usual limit, which only a group's files may be, held in memory at once.
  std::size_t large_bodies = 8;
  std::size_t large_bodies_per_client = 2;
  std::size_t socket_message_bytes = 1024;
  Rate socket_messages{.burst = 100, .per_second = 10};
  /// States waiting for one socket. Past this, its client skips to the newest.
  std::size_t socket_backlog = 64;

  /// To send a request, counted from the last answer, and again to take an answer.
  std::chrono::seconds request_time{60};
  /// A socket is pinged after half of this in silence.
  std::chrono::seconds socket_silence{30};
  /// Once told to stop: for a client to go on sending or to say goodbye, and for all answers owed.
  std::chrono::milliseconds stopping_silence{2000};
  std::chrono::seconds stopping_time{60};
};

}  // namespace sambiki
