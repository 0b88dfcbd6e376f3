#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>

#include "service/jobs/jobs.hpp"
#include "service/rooms/live_room.hpp"

namespace sambiki {

/// A request that has reached its room.
struct Visit {
  LiveRoom* room = nullptr;
  Viewer viewer;
  /// The digest of its token; empty for a spectator.
  std::string key;
};

/// Finds rooms by code. It loads them when they are asked for, and lets idle ones leave memory.
class RoomDirectory {
 public:
  RoomDirectory(const ServiceParts& parts, Thinkers& thinkers);

  [[nodiscard]] const ServiceParts& parts() const { return services_.parts; }
  [[nodiscard]] std::size_t size() const { return rooms_.size(); }

  using Handler = std::function<Result<void>(RoomDirectory&, const Request&, const Reply&)>;

  /// Runs `handler` once a job has parsed the group's own files, if it plays any.
  Result<void> after_campaign(const std::string& group, const Handler& handler,
                              const Request& request, const Reply& reply);
  /// The same, if the room that the request names is still waiting for that.
  Result<void> when_ready(const Handler& handler, const Request& request, const Reply& reply);

  /// Gives `hosted` a code and saves it, and then answers with the code.
  Result<void> open(HostedRoom hosted, const std::string& client, const Reply& reply);

  /// The room that the request's first parameter names. Its token, if any, is not checked.
  Result<LiveRoom*> find(const Request& request);
  /// The same, with the seat that the token proves.
  Result<Visit> visit(const Request& request);
  /// The same, refusing a spectator.
  Result<Visit> seated_visit(const Request& request);

  /// Tells the tables of a group that is gone. Those not in memory find out when they are loaded.
  void group_deleted(const std::string& id);

  void tick();

 private:
  struct Entry {
    std::unique_ptr<LiveRoom> room;
    /// Clients that know the code already, and so are not held back for guessing at others.
    std::set<std::string> clients;
  };

  /// Null if there is no such room.
  Result<Entry*> load(const std::string& code);
  Result<std::string> unused_code();
  Result<void> make_space();

  RoomServices services_;
  std::unordered_map<std::string, Entry> rooms_;
  /// The codes of new rooms on their way to the disk.
  std::set<std::string> opening_;
  RateLimiter new_rooms_;
  RateLimiter wrong_codes_;
  Backlog awaiting_;
  std::chrono::milliseconds next_purge_;
};

}  // namespace sambiki
