#include "lab/missions/inventor.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "lab/missions/ease.hpp"
#include "lab/missions/playtest.hpp"
#include "lab/trial.hpp"
#include "solver/ceiling.hpp"
#include "solver/solver.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kMissionGraphWork = 400'000;
/// A game of `partner`s takes longer with this too.
constexpr std::size_t kMissionSolverWork = 50'000;
constexpr std::size_t kUnskilledGames = 150;

constexpr int kGuessesForEachBracket = 8;
/// Of the rate asked for. Talk and open hands can lift play a little above the ceiling.
constexpr double kLeastCeilingShare = 0.9;
/// A forecast this near is played at once. Each mix that is bracketed in vain widens it.
constexpr double kNearForecast = 0.01;
constexpr double kWideningForecast = 0.002;
/// In ease: about 10 points near the middle.
constexpr double kLeastGainFromSkill = 0.14;

constexpr std::size_t kMissionBatch = 20;
constexpr std::size_t kFewestMissionGames = 80;
/// For all the mixes that are played.
constexpr std::size_t kMostMissionGames = 300;
/// With this expected error, about 19 missions in 20 are within `kMissionTolerance`.
constexpr double kGoodMissionError = 0.035;
constexpr double kMissionTolerance = 0.07;
/// A mix whose rate seems this far off is not worth more games.
constexpr double kHopelessMiss = 0.045;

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
    while (!found || (!good(*found) && played_ + kFewestMissionGames <= kMostMissionGames)) {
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
    for (int drawn = 1; drawn < kGuessesForEachBracket; ++drawn) {
      Mix mix = deck().draw(rng_);
      if (miss(deck().guess(mix)) < miss(deck().guess(likeliest))) likeliest = std::move(mix);
    }
    return likeliest;
  }

  /// Keeps the mix if it rewards skill, the nearest last.
  void bracket_another() {
    const Mix mix = likely_mix();
    auto scenario = std::make_shared<const Scenario>(deck().scenario_of(mix));
    const auto bracket = bracket_of(scenario, bananas_, kLeastCeilingShare * aim_, parallel_);
    if (!bracket) return;
    near_ += kWideningForecast;
    const double forecast = deck().forecast(mix, *bracket);
    if (ease_of(forecast) - ease_of(bracket->beginner) < kLeastGainFromSkill) return;
    const auto nearer = std::find_if(waiting_.begin(), waiting_.end(), [&](const Prospect& other) {
      return miss(other.forecast) < miss(forecast);
    });
    waiting_.insert(nearer, {std::move(scenario), forecast});
  }

  Prospect promising() {
    while (waiting_.empty() || miss(waiting_.back().forecast) > near_) bracket_another();
    Prospect nearest = std::move(waiting_.back());
    waiting_.pop_back();
    return nearest;
  }

  /// Plays until the rate is known to be near enough, or seems far off.
  void measure(Prospect& prospect) {
    const GameSetup setup{prospect.scenario, Seat::zero, bananas_};
    const auto bot =
        make_bot(BotKind::partner, *prospect.scenario, bananas_, {.parallel = parallel_});
    const Simulation simulation(setup, three(BotKind::partner), rng_.next(), {{bot, bot, bot}});
    Trial trial(setup, three(BotKind::partner));
    for (bool settled = false; !settled;) {
      trial.play(simulation, kMissionBatch, parallel_);
      played_ += kMissionBatch;
      prospect.wins = trial.wins();
      const bool enough = good(prospect) || played_ >= kMostMissionGames;
      settled = miss(prospect.rate()) > kHopelessMiss ||
                (trial.played() >= kFewestMissionGames && enough);
    }
  }

  double aim_;
  int bananas_;
  Rng rng_;
  const Parallel& parallel_;
  double near_ = kNearForecast;
  std::size_t played_ = 0;
  std::vector<Prospect> waiting_;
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

std::optional<Bracket> bracket_of(const std::shared_ptr<const Scenario>& scenario, int bananas,
                                  double least, const Parallel& parallel) {
  Scenario silent = *scenario;
  silent.table.open = {};
  silent.table.signals = {};
  silent.table.tells = 0;
  const auto graph = GoalGraph::of(silent, kMissionGraphWork);
  if (!graph || Solver::work(*graph, silent.bananas.spendable(bananas)) > kMissionSolverWork) {
    return std::nullopt;
  }
  const double ceiling = std::min(solve(silent, bananas, parallel).chance, 1.0);
  if (ceiling < least) return std::nullopt;
  const Share wins =
      wins_in(*scenario, {three(BotKind::beginner), kUnskilledGames, 1, bananas}, parallel);
  return Bracket{wilson(wins).value, ceiling};
}

}  // namespace sambiki
