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
      if (!rehearsal_ || rehearsed_ != kind) {
        rehearsal_ = rehearse(kind, *setup.scenario, setup.bananas, {.effort = effort_});
        rehearsed_ = kind;
      }
      made_[kind] = rehearsal_->step(parallel);
      if (!made_[kind]) return std::nullopt;
      rehearsal_.reset();
    }
    players[seat] = made_[kind];
  }
  return players;
}

}  // namespace sambiki
