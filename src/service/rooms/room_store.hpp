#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace sambiki {

/// A JSON document under its key: a room under its code, or a finished game under its ID.
struct Document {
  std::string key;
  std::string text;
};

/// One change to one room, with all that must be kept along with it.
struct RoomWrite {
  Document room;
  std::chrono::milliseconds time{};
  /// The game that this change ended.
  std::optional<Document> game = {};
  /// The group that played it, if any.
  std::string group = {};
  /// Counts that game for a group. It runs inside the store's transaction, and may run again.
  std::function<Result<void>()> count = {};
};

/// Keeps rooms and finished games. On a platform with threads, any of them may call it.
class RoomStore {
 public:
  RoomStore() = default;
  RoomStore(const RoomStore&) = delete;
  RoomStore& operator=(const RoomStore&) = delete;
  virtual ~RoomStore() = default;

  virtual Result<std::optional<std::string>> room(const std::string& code) = 0;
  virtual Result<std::optional<std::string>> game(const std::string& id) = 0;

  /// Keeps all of `writes` durably, or none. Many rooms share one call, and so one wait for a disk.
  virtual Result<void> save(const std::vector<RoomWrite>& writes) = 0;

  /// Deletes the rooms last saved before `time`. Their finished games stay.
  virtual Result<void> forget_rooms(std::chrono::milliseconds time) = 0;

  /// Deletes the finished games that a group played, so that their links end.
  virtual Result<void> forget_games_of(const std::string& group) = 0;
};

/// A store that lasts as long as the process, for platforms without threads.
class MemoryRoomStore : public RoomStore {
 public:
  Result<std::optional<std::string>> room(const std::string& code) override;
  Result<std::optional<std::string>> game(const std::string& id) override;
  Result<void> save(const std::vector<RoomWrite>& writes) override;
  Result<void> forget_rooms(std::chrono::milliseconds time) override;
  Result<void> forget_games_of(const std::string& group) override;

 private:
  struct Saved {
    std::string text;
    std::chrono::milliseconds time{};
  };

  std::map<std::string, Saved> rooms_;
  std::map<std::string, std::string> games_;
  std::multimap<std::string, std::string> games_by_group_;
};

}  // namespace sambiki
