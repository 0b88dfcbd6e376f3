#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "room/series.hpp"

namespace sambiki {

/// None of them says anything about a hand.
inline constexpr std::array<std::string_view, 6> kReactions{"hello", "well_done", "thanks",
                                                            "oops",  "laugh",     "good_luck"};

struct Reaction {
  int id = 0;
  Seat seat{};
  std::string word;
};

struct GroupLink {
  std::string id;
  Mode mode = Mode::sequence;
  /// What it plays in place of its campaign.
  std::optional<Challenge> challenge = {};
  Date date = {};  ///< Of a daily deal.
};

/// Chosen when a room opens, and kept for all of its games.
struct RoomOptions {
  /// Without one, lots are drawn for each game.
  std::optional<Seat> first = Seat::zero;
  int bananas = kMaxBananas;
  std::optional<GroupLink> group = {};
  /// It had a group, and plays on without.
  bool group_deleted = false;

  [[nodiscard]] std::optional<Challenge> challenge() const {
    return group ? group->challenge : std::nullopt;
  }
};

/// A scenario that a client asked for. In a group's room only the number is given.
struct ScenarioChoice {
  std::optional<int> number = {};
  std::shared_ptr<const Scenario> scenario = {};
};

/// Everything about a room that is saved. Each state that a client gets follows from this alone,
/// but for the group's standing.
struct HostedRoom {
  std::string code;
  int version = 0;
  Room room;
  RoomOptions options = {};
  GameTerms terms = {};
  /// The host's pick for the next game.
  std::optional<ScenarioChoice> chosen = {};
  std::vector<Reaction> reactions = {};
};

}  // namespace sambiki
