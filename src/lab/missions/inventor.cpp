#include "lab/missions/inventor.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "lab/missions/deck.hpp"
#include "lab/missions/ease.hpp"
#include "lab/missions/playtest.hpp"
#include "lab/trial.hpp"
#include "solver/ceiling.hpp"
#include "solver/solver.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kMissionGraphWork = 400'000;
constexpr std::size_t kMissionSolverWork = 150'000;
constexpr double kLeastMissionCeiling = 0.04;

// Each stage costs about ten times the last for a mix, so it sees fewer of them.
constexpr int kGuessesForEachSolved = 10;
constexpr int kSolvedForEachTried = 12;
constexpr int kMostMixesTried = 3;

constexpr double kNearForecast = 0.02;
/// In ease: about 10 points near the middle.
constexpr double kLeastGainFromSkill = 0.14;
constexpr std::size_t kUnskilledGames = 200;

constexpr std::size_t kMissionBatch = 20;
constexpr std::size_t kFewestMissionGames = 100;
constexpr std::size_t kMostMissionGames = 240;
/// With this expected error, about 19 missions in 20 are within `kMissionTolerance`.
constexpr double kGoodMissionError = 0.036;
constexpr double kMissionTolerance = 0.07;
/// A mix whose rate seems this far off is not worth more games.
constexpr double kHopelessMiss = 0.05;

struct Prospect {
  std::shared_ptr<const Scenario> scenario;
  double forecast = 0;
  Share wins = {};

  /// The mean of a beta distribution that has the forecast for its prior.
  double rate() const {
    return (forecast * deck().worth + static_cast<double>(wins.hits)) / games();
  }
  double games() const { return deck().worth + static_cast<double>(wins.tries); }
  /// The root of the mean square.
  double error(double aim) const {
    return std::sqrt((rate() - aim) * (rate() - aim) + rate() * (1 - rate()) / games());
  }
};

class Inventor {
 public:
  Inventor(const Commission& commission, const Parallel& parallel)
      : aim_(std::clamp(commission.win_rate, kHardestMission, kEasiestMission)),
        bananas_(commission.bananas),
        // So that a tower's floors, or one seed at two difficulties, have nothing in common.
        rng_(commission.seed, static_cast<std::uint64_t>(std::lround(1000 * aim_))),
        parallel_(parallel) {}

  Prospect best() {
    std::optional<Prospect> found;
    for (int tried = 0; !found || (tried < kMostMixesTried && !good(*found)); ++tried) {
      Prospect next = promising();
      measure(next);
      if (next.wins.hits > 0 && (!found || next.error(aim_) < found->error(aim_))) found = next;
    }
    return *found;
  }

 private:
  double miss(double rate) const { return std::abs(rate - aim_); }
  bool good(const Prospect& prospect) const { return prospect.error(aim_) <= kGoodMissionError; }

  Mix likely_mix() {
    Mix likeliest = deck().draw(rng_);
    for (int drawn = 1; drawn < kGuessesForEachSolved; ++drawn) {
      Mix mix = deck().draw(rng_);
      if (miss(deck().guess(mix)) < miss(deck().guess(likeliest))) likeliest = std::move(mix);
    }
    return likeliest;
  }

  /// Gives whether the mix could be solved, and then keeps it, the nearest last.
  bool solve_another() {
    const Mix mix = likely_mix();
    auto scenario = std::make_shared<const Scenario>(deck().scenario_of(mix));
    const auto ceiling = quick_ceiling(*scenario, bananas_, parallel_);
    if (!ceiling) return false;
    const double forecast = deck().forecast(mix, *ceiling);
    const auto nearer = std::find_if(solved_.begin(), solved_.end(), [&](const Prospect& other) {
      return miss(other.forecast) < miss(forecast);
    });
    solved_.insert(nearer, {std::move(scenario), forecast});
    return true;
  }

  /// The solved mix whose forecast is nearest, of those that reward skill.
  Prospect promising() {
    for (int solved = 0;;) {
      while (solved_.empty() ||
             (solved < kSolvedForEachTried && miss(solved_.back().forecast) > kNearForecast)) {
        solved += solve_another() ? 1 : 0;
      }
      Prospect nearest = std::move(solved_.back());
      solved_.pop_back();
      if (rewards_skill(nearest)) return nearest;
      solved = std::min(solved, kSolvedForEachTried - 2);
    }
  }

  bool rewards_skill(const Prospect& prospect) {
    const Share wins =
        wins_in(*prospect.scenario,
                {three(BotKind::beginner), kUnskilledGames, rng_.next(), bananas_}, parallel_);
    return ease_of(prospect.forecast) - ease_of(wilson(wins).value) >= kLeastGainFromSkill;
  }

  /// Plays until the rate is known to be near enough, or seems far off.
  void measure(Prospect& prospect) {
    const GameSetup setup{prospect.scenario, Seat::zero, bananas_};
    const auto bot =
        make_bot(BotKind::partner, *prospect.scenario, bananas_, {.parallel = parallel_});
    const Simulation simulation(setup, three(BotKind::partner), rng_.next(), {{bot, bot, bot}});
    Trial trial(setup, three(BotKind::partner));
    while (trial.played() < kMostMissionGames) {
      trial.play(simulation, kMissionBatch, parallel_);
      prospect.wins = trial.wins();
      if (miss(prospect.rate()) > kHopelessMiss) return;
      if (trial.played() >= kFewestMissionGames && good(prospect)) return;
    }
  }

  double aim_;
  int bananas_;
  Rng rng_;
  const Parallel& parallel_;
  std::vector<Prospect> solved_;
};

}  // namespace

Mission invent(const Commission& commission, const Parallel& parallel) {
  const Prospect best = Inventor(commission, parallel).best();
  Mission mission{*best.scenario, best.rate(), best.wins.tries, {}};
  const double asked = commission.win_rate;
  const Blank nearest{"rate", percentage(mission.win_rate)};
  if (asked < kHardestMission) {
    mission.caveat = phrase("missions:too_hard", {nearest});
  } else if (asked > kEasiestMission) {
    mission.caveat = phrase("missions:too_easy", {nearest});
  } else if (std::abs(mission.win_rate - asked) > kMissionTolerance) {
    mission.caveat = phrase("missions:missed", {{"asked", percentage(asked)}, nearest});
  }
  return mission;
}

std::optional<double> quick_ceiling(const Scenario& scenario, int bananas,
                                    const Parallel& parallel) {
  Scenario silent = scenario;
  silent.table.open = {};
  silent.table.signals = {};
  const auto graph = GoalGraph::of(silent, kMissionGraphWork);
  if (!graph || Solver::work(*graph, silent.bananas.spendable(bananas)) > kMissionSolverWork) {
    return std::nullopt;
  }
  const double ceiling = std::min(solve(silent, bananas, parallel).chance, 1.0);
  return ceiling < kLeastMissionCeiling ? std::nullopt : std::optional(ceiling);
}

}  // namespace sambiki
