#include "lab/trial.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {

Trial::Trial(GameSetup setup, Lineup lineup) : setup_(std::move(setup)), lineup_(lineup) {}

void Trial::explain_losses() { failures_.resize(numbered_goals(*setup_.scenario).size()); }

void Trial::play(const Simulation& simulation, std::size_t count, const Parallel& parallel) {
  const std::size_t from = played();
  std::vector<std::optional<Failure>> losses(count);
  parallel(count, [&](std::size_t game) {
    if (!failures_.empty()) {
      losses[game] = failure_of(simulation.record(from + game));
    } else if (simulation.play(from + game).outcome() != Outcome::won) {
      losses[game] = Failure{};
    }
  });
  for (const auto& loss : losses) {
    if (loss && !failures_.empty()) note_loss(simulation, played(), *loss);
    won_.push_back(!loss);
  }
}

void Trial::note_loss(const Simulation& simulation, std::uint64_t number, const Failure& failure) {
  for (const std::size_t goal : failure.first) ++failures_[goal].first_in_round[failure.round];
  for (const std::size_t goal : failure.unmet) ++failures_[goal].unmet;
  if (lost_games_.size() < kLostGamesKept) {
    lost_games_.push_back({number, failure, simulation.record(number)});
  }
}

Share Trial::wins() const {
  return {static_cast<std::uint64_t>(std::count(won_.begin(), won_.end(), true)), played()};
}

Pairs Trial::paired_with(const Trial& second) const {
  Pairs pairs{.games = std::min(played(), second.played())};
  for (std::size_t game = 0; game < pairs.games; ++game) {
    if (won_[game] != second.won_[game]) ++(won_[game] ? pairs.only_first : pairs.only_second);
  }
  return pairs;
}

}  // namespace sambiki
