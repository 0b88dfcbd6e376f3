#include "lab/puzzles/puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "notation/scenario.hpp"
#include "notation/spelling.hpp"
#include "referee/set_luck.hpp"

namespace sambiki {
namespace {

const std::initializer_list<std::pair<std::string_view, std::string_view>> kPuzzleFiles = {
#include "puzzle_files.inc"
};

/// A margin is written as a whole number of these parts.
constexpr double kMarginParts = 10'000;

/// "b2", "b2*" for a trump, or "r".
std::string move_token(const Move& move) {
  if (move.kind == MoveKind::reroll) return "r";
  return fmt::format("{}{}{}", keyword(move.colour).front(), index(*move.pose) + 1,
                     move.banana ? "*" : "");
}

Move move_named(const Game& game, std::string_view token) {
  for (const Move move : game.legal()) {
    if (move_token(move) == token) return move;
  }
  throw std::invalid_argument("a puzzle has an illegal move");
}

std::string_view cut_at(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

Puzzle read_puzzle_line(std::string_view line) {
  constexpr auto kIdeas = keywords(Idea{});
  const auto idea = std::find(kIdeas.begin(), kIdeas.end(), cut_at(line, ' ')) - kIdeas.begin();
  Puzzle puzzle{.id = std::string(cut_at(line, ' ')), .idea = static_cast<Idea>(idea)};
  puzzle.margin = std::stoi(std::string(cut_at(line, ' '))) / kMarginParts;
  const std::string_view answer = cut_at(line, ' ');
  const std::string_view obvious = cut_at(line, ' ');

  const std::size_t dash = puzzle.id.rfind('-');
  const int seed = std::stoi(puzzle.id.substr(dash + 1));
  puzzle.record.setup = puzzle_setup(puzzle.id.substr(0, dash), seed);
  Game game(puzzle.record.setup);
  while (game.chance_due() || !line.empty()) {
    Rng rng = set_rng(game.table(), seed);
    puzzle.record.events.push_back(game.chance_due()
                                       ? draw_set(game, seed)
                                       : *game.make(move_named(game, cut_at(line, ' ')), rng));
  }
  puzzle.level = puzzle_level(game.table().round());
  puzzle.answer = move_named(game, answer);
  puzzle.obvious = move_named(game, obvious);
  return puzzle;
}

}  // namespace

const std::map<std::string, std::shared_ptr<const Scenario>>& puzzle_scenarios() {
  static const auto scenarios = [] {
    std::map<std::string, std::shared_ptr<const Scenario>> read;
    for (const auto& [name, text] : kPuzzleFiles) {
      if (!name.ends_with(".toml")) continue;
      read.emplace(name.substr(0, name.find('.')),
                   std::make_shared<const Scenario>(read_scenario(text).value()));
    }
    return read;
  }();
  return scenarios;
}

GameSetup puzzle_setup(const std::string& key, int seed) {
  const auto& scenario = puzzle_scenarios().at(key);
  return {scenario, static_cast<Seat>(seed % kSeatCount), kMaxBananas};
}

const std::vector<Puzzle>& puzzles() {
  static const auto all = [] {
    std::vector<Puzzle> read;
    for (auto [name, text] : kPuzzleFiles) {
      while (name == "mined.txt" && !text.empty()) {
        read.push_back(read_puzzle_line(cut_at(text, '\n')));
      }
    }
    return read;
  }();
  return all;
}

Result<const Puzzle*> find_puzzle(std::string_view id) {
  for (const Puzzle& puzzle : puzzles()) {
    if (puzzle.id == id) return &puzzle;
  }
  return fail("no_such_puzzle");
}

std::string puzzle_line(const Puzzle& puzzle) {
  std::string line = fmt::format("{} {} {} {} {}", keyword(puzzle.idea), puzzle.id,
                                 std::lround(puzzle.margin * kMarginParts),
                                 move_token(puzzle.answer), move_token(puzzle.obvious));
  Game game(puzzle.record.setup);
  for (const Event& event : puzzle.record.events) {
    if (const auto move = move_of(game.table(), event)) line.append(" ").append(move_token(*move));
    if (!game.apply(event)) throw std::invalid_argument("a puzzle has an illegal event");
  }
  return line;
}

}  // namespace sambiki
