#include "lab/puzzles/explanation.hpp"

#include <algorithm>
#include <cmath>

#include "words/names.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

/// In the chance of taking the trick, or of ruin: what sets two moves apart, and what does not.
constexpr double kClearGap = 0.4;
constexpr double kSlightGap = 0.2;

/// Whether a partner is sure to hold `colour` when this trick is over.
bool partner_keeps(const SeatView& view, Colour colour) {
  return std::any_of(kSeats.begin(), kSeats.end(), [&](Seat seat) {
    const int may_play = view.table.has_played(seat) ? 0 : 1;
    return seat != view.viewer && view.hands[seat].split().count(colour) > may_play;
  });
}

constexpr double kSureWithin = 1e-6;

/// Only what is certain reads as 0% or 100%.
Text honest_percentage(double chance) {
  const bool certain = chance < kSureWithin || chance > 1 - kSureWithin;
  return percentage(certain ? chance : std::clamp(chance, 0.01, 0.99));
}

Text how_often(double chance) {
  if (chance < kSureWithin) return phrase("puzzles:takes.never");
  if (chance > 1 - kSureWithin) return phrase("puzzles:takes.always");
  return phrase("puzzles:takes.sometimes", {{"chance", honest_percentage(chance)}});
}

Text idea_text(const Puzzle& puzzle) {
  switch (puzzle.idea) {
    case Idea::duck: return phrase("puzzles:duck");
    case Idea::make_void:
      return phrase("puzzles:void", {{"colour", colour_name(puzzle.answer.colour)}});
    case Idea::lead: return phrase("puzzles:lead");
    case Idea::banana: break;
  }
  return puzzle.answer.costs_banana() ? phrase("puzzles:spend") : phrase("puzzles:save");
}

}  // namespace

std::optional<Idea> idea_between(const SeatView& view, const Upshot& answer,
                                 const Upshot& obvious) {
  if (answer.move.costs_banana() != obvious.move.costs_banana()) return Idea::banana;
  if (answer.move.costs_banana()) return std::nullopt;
  const double gained = answer.takes - obvious.takes;
  if (gained <= -kClearGap && answer.takes < kClearGap) return Idea::duck;
  if (gained >= kClearGap && answer.takes > 1 - kClearGap && view.table.leader() == view.viewer) {
    return Idea::lead;
  }
  const Colour colour = answer.move.colour;
  if (std::abs(gained) <= kSlightGap && view.hands[*view.viewer].split().count(colour) == 1 &&
      obvious.move.colour != colour && partner_keeps(view, colour)) {
    return Idea::make_void;
  }
  return std::nullopt;
}

Explanation explain(const Puzzle& puzzle) {
  const SeatView view = replay(puzzle.record)->view(kPuzzleSeat);
  const std::vector<Upshot> options = Oracle(*puzzle.record.setup.scenario).rate(view);
  const Upshot& answer = options.front();
  const Upshot& obvious = *std::find_if(options.begin(), options.end(), [&](const Upshot& each) {
    return each.move == puzzle.obvious;
  });
  const auto weighed = [](const char* key, const Upshot& option) {
    return verbatim("\n") + phrase(key, {{"move", move_text(option.move)},
                                         {"takes", how_often(option.takes)},
                                         {"chance", honest_percentage(option.chance)}});
  };
  Text why =
      idea_text(puzzle) + weighed("puzzles:answer", answer) + weighed("puzzles:obvious", obvious);
  if (obvious.chance > 0 && obvious.ruin - answer.ruin > kSlightGap) {
    why =
        why + verbatim(" ") + phrase("puzzles:ruin", {{"chance", honest_percentage(obvious.ruin)}});
  }
  return {why, options};
}

}  // namespace sambiki
