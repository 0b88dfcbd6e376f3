#include "lab/simulation.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/try.hpp"
#include "notation/record.hpp"

namespace sambiki {
namespace {

/// Many, so that a thread that finishes early waits for a small part of the batch.
constexpr std::uint64_t kTasksPerBatch = 256;
/// A batch's records wait in memory until all of it is played.
constexpr std::uint64_t kRecordsPerTask = 4;

Rng luck_of_game(std::uint64_t seed, std::uint64_t number) { return Rng(seed, 2 * number); }
Rng choices_of_game(std::uint64_t seed, std::uint64_t number) { return Rng(seed, 2 * number + 1); }

/// What one task of a batch hands back.
struct PlayedGames {
  std::uint64_t wins = 0;
  std::string lines;
};

PlayedGames play_games(const Simulation& simulation, std::uint64_t from, std::uint64_t to,
                       bool with_records) {
  PlayedGames played;
  for (std::uint64_t number = from; number < to; ++number) {
    Outcome outcome{};
    if (with_records) {
      const Record record = simulation.record(number);
      outcome = replay(record)->outcome();
      played.lines += record_to_text(record) + '\n';
    } else {
      outcome = simulation.play(number).outcome();
    }
    played.wins += outcome == Outcome::won ? 1 : 0;
  }
  return played;
}

Simulation::Players players_from(BotCache& bots, const GameSetup& setup, Lineup lineup,
                                 const BotOptions& options) {
  Simulation::Players players;
  for (const Seat seat : kSeats) {
    // The cache may already have let a large bot go, so seats share theirs here.
    const auto* const same = std::find(lineup.begin(), lineup.end(), lineup[seat]);
    const auto& shared = players[kSeats[same - lineup.begin()]];
    players[seat] = shared ? shared : bots.get(lineup[seat], setup, options);
  }
  return players;
}

}  // namespace

Simulation::Simulation(GameSetup setup, Lineup lineup, std::uint64_t seed, Players players)
    : setup_(std::move(setup)),
      start_(setup_),
      lineup_(lineup),
      bots_(std::move(players)),
      seed_(seed) {}

Simulation::Simulation(const GameSetup& setup, Lineup lineup, std::uint64_t seed, BotCache& bots,
                       const BotOptions& options)
    : Simulation(setup, lineup, seed, players_from(bots, setup, lineup, options)) {}

Event Simulation::advance(Game& game, Rng& luck, Rng& choices, SeatSet own) const {
  const auto seat = game.table().to_move();
  if (!seat) return game.draw(luck);
  SeatSet kin;
  for (const Seat each : kSeats) {
    if (own.contains(each) && lineup_[each] == lineup_[*seat]) kin.insert(each);
  }
  return game.make(bots_[*seat]->choose_among(kin, game.view(*seat), choices), choices).value();
}

Game Simulation::play(std::uint64_t number) const {
  Rng luck = luck_of_game(seed_, number);
  Rng choices = choices_of_game(seed_, number);
  Game game = start_;
  // The same game, without the views and events, which would take most of its time.
  if (lineup_ == three(BotKind::random)) game.finish_at_random(luck, choices);
  while (!game.over()) advance(game, luck, choices);
  return game;
}

Record Simulation::record(std::uint64_t number) const { return record(number, {}).value(); }

Result<Record> Simulation::record(std::uint64_t number, const Guests& guests) const {
  Rng luck = luck_of_game(seed_, number);
  Rng choices = choices_of_game(seed_, number);
  SeatSet own;
  for (const Seat seat : kSeats) {
    if (!guests[seat]) own.insert(seat);
  }
  Record record{setup_, {}};
  for (Game game = start_; !game.over();) {
    const auto seat = game.table().to_move();
    if (!seat || !guests[*seat]) {
      record.events.push_back(advance(game, luck, choices, own));
      continue;
    }
    const Result<Move> move = guests[*seat](record);
    SAMBIKI_TRY(move);
    const Result<Event> event = game.make(*move, choices);
    SAMBIKI_TRY(event);
    record.events.push_back(*event);
  }
  return record;
}

std::uint64_t Simulation::games_per_task() const {
  switch (*std::max_element(lineup_.begin(), lineup_.end())) {
    case BotKind::random: return 1024;
    case BotKind::beginner: return 16;
    case BotKind::partner:
    case BotKind::team: break;
  }
  return 1;
}

Result<Share> simulate(const Simulation& simulation, std::uint64_t games,
                       const SimulateOptions& options) {
  const bool with_records = static_cast<bool>(options.records);
  const std::uint64_t per_task = std::min(
      simulation.games_per_task(), with_records ? kRecordsPerTask : games / kTasksPerBatch + 1);
  Share won;
  std::vector<PlayedGames> tasks;
  while (won.tries < games) {
    const std::uint64_t batch = std::min(games - won.tries, kTasksPerBatch * per_task);
    tasks.resize((batch + per_task - 1) / per_task);
    options.parallel(tasks.size(), [&](std::size_t task) {
      tasks[task] = play_games(simulation, won.tries + task * per_task,
                               won.tries + std::min(batch, (task + 1) * per_task), with_records);
    });
    for (const PlayedGames& played : tasks) {
      won.hits += played.wins;
      if (!with_records) continue;
      if (auto written = options.records(played.lines); !written) return fail(written.error());
    }
    won.tries += batch;
    if (options.progress) {
      options.progress(static_cast<double>(won.tries) / static_cast<double>(games));
    }
  }
  return won;
}

}  // namespace sambiki
