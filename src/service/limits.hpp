#pragma once

#include <chrono>
#include <cstddef>

#include "service/http/rate_limiter.hpp"

namespace sambiki {

/// How many requests of one kind may wait for their answers at once.
struct Quota {
  std::size_t per_client = 0;
  std::size_t in_all = 0;
};

/// The limits that docs/api.md states.
struct DeskLimits {
  /// For each client.
  Rate starts{.burst = 60, .per_second = 0.5};
  std::size_t running_per_client = 2;
  std::size_t running = 4;
  std::size_t kept = 64;
  /// Longer than the minute that a browser may leave between the timers of a hidden tab.
  std::chrono::milliseconds stops_unasked_after = std::chrono::seconds(90);
  std::chrono::milliseconds forgotten_after = std::chrono::minutes(10);
};

/// The limits and waits that docs/hosting.md and docs/api.md state.
struct ServiceLimits {
  /// For each client.
  Rate new_rooms{.burst = 5000, .per_second = 20};
  Rate wrong_codes{.burst = 50, .per_second = 1};
  /// An import counts as one more for each 512 KiB.
  Rate new_groups{.burst = 200, .per_second = 0.1};

  /// Hints, reviews, replays and checks.
  Quota questions{.per_client = 8, .in_all = 64};
  Quota group_requests{.per_client = 256, .in_all = 512};
  Quota imports_and_exports{.per_client = 4, .in_all = 8};

  /// Different bots waiting to be made: partners for scenarios outside the campaign, and teams.
  std::size_t uploads_waiting = 16;
  std::size_t teams_waiting = 4;
  std::size_t upload_cache_bytes = std::size_t{128} << 20U;
  std::size_t team_cache_bytes = std::size_t{512} << 20U;

  int report_games = 5000;
  /// Also, counted apart, of requests for changes that make a scenario easier or harder.
  DeskLimits reports = {};
  /// An editor starts one at each change, and asks for it several times a second.
  DeskLimits gauges{.starts = {.burst = 120, .per_second = 2},
                    .running_per_client = 3,
                    .running = 6,
                    .stops_unasked_after = std::chrono::seconds(10),
                    .forgotten_after = std::chrono::minutes(2)};

  std::size_t rooms_in_memory = 10'000;
  /// In one room; its spectators count as one more seat.
  std::size_t watchers_per_seat = 100;
  std::size_t waiting_changes_per_room = 64;
  /// For each seat.
  Rate reactions{.burst = 10, .per_second = 1};

  std::chrono::milliseconds away_after_socket = std::chrono::seconds(3);
  std::chrono::milliseconds away_after_request = std::chrono::seconds(30);
  std::chrono::milliseconds host_passes_after = std::chrono::seconds(15);
  std::chrono::milliseconds room_leaves_memory_after = std::chrono::minutes(5);
  std::chrono::milliseconds room_is_deleted_after = std::chrono::hours(24 * 90);
};

}  // namespace sambiki
