#include "lab/cast.hpp"

namespace sambiki {

std::optional<Simulation::Players> Cast::step(const GameSetup& setup, Lineup lineup,
                                              const Parallel& parallel) {
  if (setup_ != setup) {
    *this = Cast(effort_);
    setup_ = setup;
  }
  Simulation::Players players;
  for (const Seat seat : kSeats) {
    const BotKind kind = lineup[seat];
    if (!made_[kind]) {
      // Held here while it steps, so that a step that throws leaves no half-made bot to go on with.
      std::unique_ptr<Rehearsal> rehearsal = std::move(rehearsal_);
      if (!rehearsal || rehearsed_ != kind) {
        rehearsal = rehearse(kind, *setup.scenario, setup.bananas, {.effort = effort_});
        rehearsed_ = kind;
      }
      made_[kind] = rehearsal->step(parallel);
      if (!made_[kind]) {
        rehearsal_ = std::move(rehearsal);
        return std::nullopt;
      }
    }
    players[seat] = made_[kind];
  }
  return players;
}

}  // namespace sambiki
