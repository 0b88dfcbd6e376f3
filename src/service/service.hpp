#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "service/http/message.hpp"
#include "service/http/router.hpp"
#include "service/http/watch.hpp"
#include "service/limits.hpp"
#include "service/owner/computer.hpp"

namespace sambiki {

class BotCache;
struct Campaign;
class GroupStore;
class Platform;
class RoomStore;

/// What the routes work with. All of it must outlive the service, and the platform must finish no
/// job once the service is gone.
struct ServiceParts {
  Platform& platform;
  RoomStore& rooms;
  GroupStore& groups;
  const Campaign& campaign;
  BotCache& bots;
  const Computer* computer = &kNoComputer;
  ServiceLimits limits = {};
};

/// Every /api route, free of any transport. One thread makes all the calls and gets all the
/// answers.
class Service {
 public:
  explicit Service(ServiceParts parts);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  void handle(Request request, const Reply& reply);

  /// Opens /api/rooms/CODE/socket. The watcher gets the state now and at each change, for as long
  /// as the returned handle lives.
  Result<Watch> watch(const Request& request, Watcher watcher);

  /// Call about once a second: notices who is away, and lets idle rooms leave memory.
  void tick();

  [[nodiscard]] const Router& router() const;
  [[nodiscard]] std::size_t rooms_in_memory() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sambiki
