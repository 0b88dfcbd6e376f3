#include "lab/gauge.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

/// A planning bot's first games are its slowest, so a table's steps start small and double. The
/// sizes count tasks of `Simulation::games_per_task`.
constexpr std::size_t kFirstGaugeStep = 12;
constexpr std::size_t kLargestGaugeStep = 48;

}  // namespace

std::vector<WinRate> win_rates_of(const GaugeReading& reading) {
  std::vector<WinRate> rates;
  for (std::size_t table = 0; table < reading.wins.size(); ++table) {
    if (reading.wins[table].tries == 0) continue;
    rates.push_back(
        {reading.order.tables[table][Seat::zero], reading.order.bananas, reading.wins[table]});
  }
  return rates;
}

Gauge::Gauge(GaugeOrder order) : order_(std::move(order)), cast_(order_.effort / 100.0) {
  trials_.reserve(order_.tables.size());
  for (const Lineup table : order_.tables) {
    trials_.emplace_back(GameSetup{order_.scenario, Seat::zero, order_.bananas}, table);
  }
}

bool Gauge::complete() const {
  return std::all_of(trials_.begin(), trials_.end(),
                     [&](const Trial& trial) { return trial.played() == order_.games; });
}

void Gauge::step(const Parallel& parallel) {
  if (complete()) return;
  while (trials_[turn_].played() == order_.games) turn_ = (turn_ + 1) % trials_.size();
  Trial& trial = trials_[turn_];
  const auto players = cast_.step(trial.setup(), trial.lineup(), parallel);
  if (!players) return;
  const Simulation simulation(trial.setup(), trial.lineup(), order_.seed, *players);
  const auto task = static_cast<std::size_t>(simulation.games_per_task());
  const std::size_t games =
      std::clamp(trial.played(), kFirstGaugeStep * task, kLargestGaugeStep * task);
  trial.play(simulation, std::min(games, order_.games - trial.played()), parallel);
  turn_ = (turn_ + 1) % trials_.size();
}

double Gauge::progress() const {
  std::size_t least = order_.games;
  for (const Trial& trial : trials_) least = std::min(least, trial.played());
  return complete() ? 1 : static_cast<double>(least) / static_cast<double>(order_.games);
}

GaugeReading Gauge::report() const {
  GaugeReading reading{order_, {}};
  reading.wins.reserve(trials_.size());
  for (const Trial& trial : trials_) reading.wins.push_back(trial.wins());
  return reading;
}

}  // namespace sambiki
