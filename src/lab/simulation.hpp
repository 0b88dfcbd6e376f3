#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "bots/bot_cache.hpp"
#include "lab/statistics.hpp"
#include "referee/game.hpp"

namespace sambiki {

/// The bot in each seat.
using Lineup = BySeat<BotKind>;

constexpr Lineup three(BotKind kind) { return {{kind, kind, kind}}; }

/// An endless series of games among three bots. Each follows from the seed and its number alone, so
/// they can be played in any order, on any threads.
///
/// A game's deal and rolls come from a stream of their own, apart from the one that serves the bots
/// and the chance that their moves ask for. So two series with one seed meet the same luck.
class Simulation {
 public:
  using Players = BySeat<std::shared_ptr<const Bot>>;
  /// Each is given the whole game so far, and must pass on only its seat's view.
  using Guests = BySeat<std::function<Result<Move>(const Record& so_far)>>;

  /// `players` are of the kinds in `lineup`, and were made for `setup`.
  Simulation(GameSetup setup, Lineup lineup, std::uint64_t seed, Players players);
  /// Takes the bots from `bots`, which can be slow: see `make_bot`.
  Simulation(const GameSetup& setup, Lineup lineup, std::uint64_t seed, BotCache& bots,
             const BotOptions& options = {});

  const GameSetup& setup() const { return setup_; }

  /// Plays all six rounds. The result must not outlive this simulation.
  Game play(std::uint64_t number) const;
  /// The same game, written down.
  Record record(std::uint64_t number) const;
  /// With the same luck, but with guests in some seats. A guest's error or illegal move ends it.
  Result<Record> record(std::uint64_t number, const Guests& guests) const;

  /// About a millisecond's worth of games: enough to be worth handing to a thread.
  std::uint64_t games_per_task() const;

 private:
  /// Chance or a bot does what is due. The lineup holds only for the seats of `own`.
  Event advance(Game& game, Rng& luck, Rng& choices, SeatSet own = SeatSet::all()) const;

  GameSetup setup_;
  Game start_;
  Lineup lineup_;
  Players bots_;
  std::uint64_t seed_;
};

struct SimulateOptions {
  Parallel parallel = in_turn;
  Progress progress = {};
  /// If given, takes the records in order, some lines of JSON at a time. An error ends the run.
  std::function<Result<void>(std::string_view lines)> records = {};
};

/// Plays the first `games` of a series and counts the wins, in memory that does not grow with them.
Result<Share> simulate(const Simulation& simulation, std::uint64_t games,
                       const SimulateOptions& options = {});

}  // namespace sambiki
