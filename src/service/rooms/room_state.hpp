#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "notation/json_writer.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

namespace sambiki {

/// All that each viewer is ever sent about a room, as JSON text. Writing it is most of a server's
/// work, so each part is written when first wanted, and kept until a change touches it.
class RoomStates {
 public:
  /// If the group cannot be read, as after it was deleted, its parts are null and the game goes on.
  RoomStates(const ServiceParts& parts, const HostedRoom& hosted, Language language);

  /// Call as `after` replaces `before`.
  void note_change(const HostedRoom& before, const HostedRoom& after);

  /// Until the game is over, this reads it only through `viewer`'s view.
  std::shared_ptr<const std::string> state(const HostedRoom& hosted, Viewer viewer);
  /// The same, with a frame for every moment after the game's first `events`.
  [[nodiscard]] std::string state_since(const HostedRoom& hosted, Viewer viewer, int events) const;

 private:
  struct ForViewer {
    std::shared_ptr<const std::string> state;
    /// The last so many bytes of `state` are its game, which only a new turn or phase changes.
    std::size_t game_bytes = 0;
    bool current = false;
  };

  void begin_state(JsonWriter& out, const HostedRoom& hosted, Viewer viewer) const;
  void write_briefing_of(const HostedRoom& hosted);
  void write_prospects(const HostedRoom& hosted);

  const ServiceParts& parts_;
  Language language_;
  std::string briefing_;
  std::string chapter_;
  std::string group_;
  std::string next_;
  std::string challenge_;
  bool group_deleted_ = false;
  /// The three seats and the spectators.
  std::array<ForViewer, kSeatCount + 1> viewers_{};
};

/// Enough of a room to offer the way back to it, with its group as it stands now.
std::string glance_at(const ServiceParts& parts, const HostedRoom& hosted, Language language);

void write_leavers(JsonWriter& out, const Room& room);
void write_reactions(JsonWriter& out, const std::vector<Reaction>& reactions);

}  // namespace sambiki
