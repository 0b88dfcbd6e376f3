#pragma once

#include <cstdint>
#include <optional>

#include "core/error.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// A rule that a move or an event would break. Each name is also its error's code.
enum class Breach : std::uint8_t {
  game_over,
  not_your_turn,
  deal_due,
  bid_due,
  roll_due,
  talk_due,
  play_due,
  bad_bid,
  no_signals,
  trump_not_allowed,
  reroll_not_allowed,
  show_not_allowed,
  no_bananas,
  banana_limit,
  not_in_hand,
  must_follow,
  no_lead,
  trump_on_colour,
  blind_pose,
  pose_missing,
  bad_deal,
  bad_roll,
  bad_show,
  pass_due,
  draft_due,
  bad_pass,
  bad_take,
  must_take,
  no_tells,
  bad_tell,
  turn_not_allowed,
  bad_turn,
  blind_turn,
  one_banana,
  already_trump,
};

Error to_error(Breach breach);

/// The breach of any event that is not of the kind that `phase` waits for.
Breach out_of_phase(Phase phase);

/// The breach of playing a colour that `PlayRules` rules out just now.
Breach wrong_colour(const Table& table);

/// The moves of the seat to move, which sees `own` of its hand. None while chance is due.
MoveSet legal_moves(const Table& table, const SeenHand& own);

/// The rule that `move` breaks, if any. What `own` does not show is taken on trust.
std::optional<Breach> breach_of(const Table& table, const SeenHand& own, const Move& move);

}  // namespace sambiki
