// Times `partner`'s moves in a scenario file, on one thread, and prints them as JSON. Each game has
// a new bot, so no move profits from an earlier game. A move with no choice is not counted.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "bots/bot.hpp"
#include "notation/scenario.hpp"
#include "referee/game.hpp"

namespace sambiki {
namespace {

constexpr int kGames = 12;

struct MoveTimes {
  std::vector<double> first;
  std::vector<double> later;
};

/// A `beginner` takes any seat that is not of `kin`.
void time_game(const GameSetup& setup, SeatSet kin, Rng rng, MoveTimes& times) {
  const auto person = make_bot(BotKind::beginner, *setup.scenario, setup.bananas);
  using Clock = std::chrono::steady_clock;
  std::shared_ptr<const Bot> bot;
  for (Game game(setup); !game.over();) {
    if (game.chance_due()) {
      game.draw(rng);
      continue;
    }
    const SeatView view = game.view(game.table().to_move());
    if (game.legal().size() == 1 || !kin.contains(*view.viewer)) {
      game.make(person->choose(view, rng), rng).value();
      continue;
    }
    std::vector<double>& kind = bot ? times.later : times.first;
    const auto began = Clock::now();
    if (!bot) bot = make_bot(BotKind::partner, *setup.scenario, setup.bananas);
    const Move move = bot->choose_among(kin, view, rng);
    const std::chrono::duration<double, std::milli> took = Clock::now() - began;
    kind.push_back(took.count());
    game.make(move, rng).value();
  }
}

double percentile(std::vector<double> values, std::size_t percent) {
  std::sort(values.begin(), values.end());
  return values[(values.size() * percent + 99) / 100 - 1];
}

int time_moves(const char* path) {
  std::ifstream file(path);
  const auto scenario = read_scenario(std::string(std::istreambuf_iterator<char>(file), {}), path);
  if (!scenario) {
    std::cerr << scenario.error().message << '\n';
    return 1;
  }
  const GameSetup setup{std::make_shared<const Scenario>(*scenario), Seat::zero, kMaxBananas};
  MoveTimes times;
  for (int game = 0; game < kGames; ++game) {
    // A person in each seat in turn, and then in none.
    const SeatSet people = SeatSet::from_bits(1U << game % (kSeatCount + 1));
    time_game(setup, SeatSet::all() - people, Rng(game), times);
  }
  std::cout << "{\"first_ms\":" << percentile(times.first, 100)
            << ",\"p99_ms\":" << percentile(times.later, 99) << "}\n";
  return 0;
}

}  // namespace
}  // namespace sambiki

int main(int count, char** words) {
  if (count == 2) return sambiki::time_moves(words[1]);
  std::cerr << "Usage: move_times SCENARIO.toml\n";
  return 2;
}
