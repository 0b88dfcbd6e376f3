#pragma once

#include <optional>
#include <string>

#include "campaign/campaign.hpp"
#include "campaign/group.hpp"

namespace sambiki {

/// What a game counts for. Keep it with the game from its start, and hand it back at the end:
/// counting then needs no campaign, whatever has happened to its files meanwhile.
struct GameSlot {
  std::string campaign;
  Mode mode = Mode::single;
  std::string scenario;  ///< Its key.
  int number = 1;
  Text name;
  int bananas = kMaxBananas;  ///< The pool at the start.
  /// The run's `cleared` when the game began. If another table has moved the run since, this game
  /// is only tallied.
  std::string follows;
  bool new_run = false;  ///< The run had reached the campaign's end, and this game begins another.
  std::string edition = {};  ///< Of the scenario's rules.

  bool operator==(const GameSlot&) const = default;
};

/// All that a table needs to begin a group's next game.
struct NextGame {
  GameSlot slot;
  Scenario scenario;          ///< With the group's own odds.
  std::optional<Seat> first;  ///< Empty for a new group: ask who tripped last, or draw lots.
  double banana_price = 0;    ///< For bots: the chance of winning that a kept banana is worth.
};

/// `chosen` is the scenario's number where the players pick it, and defaults to the one reached in
/// sequence; other modes ignore it. After a campaign's end the plan is a new run's first game.
Result<NextGame> next_game(const Group& group, const Campaign& campaign, Mode mode,
                           std::optional<int> chosen = std::nullopt);

/// The most that the team may spend in the game: its pool, within the scenario's limit.
int spendable_bananas(const NextGame& plan);

/// `scenario` with the group's counted odds, unless it has odds of its own.
Scenario with_group_odds(Scenario scenario, const Group& group);

}  // namespace sambiki
