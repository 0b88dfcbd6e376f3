#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "room/seating.hpp"
#include "rules/seen.hpp"
#include "service/http/watch.hpp"
#include "service/limits.hpp"

namespace sambiki {

/// Who is watching a room, and when each seat was last heard from. None of it is saved.
class Audience {
 public:
  using Time = std::chrono::milliseconds;

  /// After a restart, those who were present get time to come back.
  Audience(const ServiceLimits& limits, const Seating& seating, Time now);

  /// `key` is the one that proved the seat, if `viewer` is one.
  Result<Watch> add(Watcher watcher, Viewer viewer, std::string key, Time now);
  [[nodiscard]] bool empty() const { return members_.empty(); }

  /// Sends each watcher its state, and ends those whose key has lost its seat.
  void publish(
      const Seating& seating,
      const std::function<std::shared_ptr<const std::string>(Viewer, Language)>& state_for);

  void heard_from(Seat seat, Time now);
  /// Forgets closed sockets, and counts open ones as signs of life.
  void tick(Time now);

  /// `seating` with people marked away or back, and a new host if the old one has long been away.
  [[nodiscard]] Seating with_presence(Seating seating, Time now) const;

 private:
  struct Member {
    Watcher watcher;
    Viewer viewer;
    std::string key;
  };

  void forget_closed();

  const ServiceLimits& limits_;
  std::vector<std::weak_ptr<Member>> members_;
  BySeat<Time> present_until_{};
};

}  // namespace sambiki
