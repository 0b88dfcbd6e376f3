#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "referee/game.hpp"

// In a puzzle everybody's colours are in sight and nobody talks. So no convention could tell a seat
// more than it sees, and each move has one exact chance: that of the best play from there on.

namespace sambiki {

enum class Idea : std::uint8_t { duck, make_void, lead, banana };

constexpr auto keywords(Idea /*type*/) {
  return std::to_array<std::string_view>({"duck", "void", "lead", "banana"});
}

inline constexpr Seat kPuzzleSeat = Seat::zero;
inline constexpr double kLeastPuzzleMargin = 0.15;
inline constexpr int kPuzzleLevels = 3;

/// From 1 with two rounds to see through, to 3 with four.
constexpr int puzzle_level(int round) { return kRounds - 1 - round; }

struct Puzzle {
  std::string id;  ///< Its scenario's key and its seed. Saves hold it.
  Idea idea{};
  int level = 1;
  Record record;  ///< It stops with `kPuzzleSeat` to move.
  Move answer;
  Move obvious;       ///< What `beginner` played when it was mined.
  double margin = 0;  ///< The answer's lead over the next best move.
};

/// The files of challenges/puzzles, by their names without ".toml".
const std::map<std::string, std::shared_ptr<const Scenario>>& puzzle_scenarios();

/// The game of a seed, before its deal.
GameSetup puzzle_setup(const std::string& key, int seed);

/// Those of challenges/puzzles/mined.txt, in its order.
const std::vector<Puzzle>& puzzles();
/// Refuses with `no_such_puzzle`.
Result<const Puzzle*> find_puzzle(std::string_view id);

/// A line of that file: idea, id, margin, answer, obvious move, and the moves that led there.
std::string puzzle_line(const Puzzle& puzzle);

}  // namespace sambiki
