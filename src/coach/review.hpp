#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "coach/coach.hpp"

namespace sambiki {

/// A move that gave away less is not held up as a mistake: the estimates are no finer.
inline constexpr double kLeastMistake = 0.01;

/// `round` is luck and moves together, where telling them apart would show somebody's fault.
enum class Cause : std::uint8_t { luck, move, round };

/// One change in the team's chance.
struct ReviewStep {
  Cause cause = Cause::luck;
  std::size_t event = 0;  ///< Its position in the record; if no move, that of what came before.
  int round = 0;          ///< From 0.
  double chance = 0;      ///< After the step.
  double change = 0;
  std::optional<Move> move = {};
  /// Both are missing for a move whose faults are private.
  std::optional<Verdict> verdict = {};
  Text why = {};

  [[nodiscard]] double cost() const { return verdict ? verdict->cost() : 0; }
};

/// A sound move that a newcomer would have missed.
struct Find {
  std::size_t event = 0;
  int round = 0;
  Move move;
  Move obvious;
  double gain = 0;
  Text why;
};

/// What one seat did with the choices that mattered.
struct Credit {
  int choices = 0;
  int sound = 0;
  /// The share that it kept of all that was at stake in them, between the worst move and the best.
  std::optional<double> accuracy;
  std::optional<Find> find;
};

struct Review {
  double start = 0;  ///< The chance before the deal.
  std::optional<double> decided;
  std::vector<ReviewStep> steps;
  /// These two add up to the whole change: what the moves gave away, and all the rest. Luck can
  /// give back what a move gave away, so either may pass the start, and neither is put in words.
  double moves = 0;
  double luck = 0;
  BySeat<Credit> credit{};
  std::optional<Find> best_find;
  /// What the moves made were worth over a newcomer's, as a part of `start`.
  double added = 0;
  bool rough = false;
  /// The seats whose faults it leaves out.
  SeatSet withheld;

  /// Null when no move cost anything to speak of.
  [[nodiscard]] const ReviewStep* costliest() const;
  [[nodiscard]] Text summary() const;
};

/// Reviews a legal record, whole or stopped early. It may think as long as a game of `partner`s.
/// A record does not say which seats held that bot, whose moves are judged on its own grounds.
Result<Review> review(BotCache& bots, const Record& record, SeatSet partners = {});
/// The same for a record that is known to be legal, with a coach for its setup.
Review review(Coach& coach, const Record& record, SeatSet partners = {});

/// The review with praise for these seats, and nothing that tells which of their moves were poor.
Review withholding(Review review, SeatSet seats);

}  // namespace sambiki
