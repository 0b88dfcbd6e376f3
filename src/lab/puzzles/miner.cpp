#include "lab/puzzles/miner.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "bots/partner.hpp"
#include "lab/puzzles/explanation.hpp"
#include "lab/puzzles/proof.hpp"
#include "referee/set_luck.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kPuzzlesPerShelf = 20;
/// Clear of the promised margin, so that a search by sampling agrees too.
constexpr double kMinedMargin = kLeastPuzzleMargin + 0.02;
/// A puzzle is played out, which should usually end well.
constexpr double kLeastAnswerChance = 0.5;

class Prospector {
 public:
  explicit Prospector(std::string key)
      : key_(std::move(key)),
        scenario_(*puzzle_scenarios().at(key_)),
        partner_(scenario_, kMaxBananas, {}),
        beginner_(scenario_),
        oracle_(scenario_) {}

  /// The first in the game of this seed.
  std::optional<Puzzle> dig(int seed) {
    Record record{puzzle_setup(key_, seed), {}};
    Game game(record.setup);
    while (puzzle_level(game.table().round()) >= 1) {
      if (game.chance_due()) {
        record.events.push_back(draw_set(game, seed));
        continue;
      }
      const SeatView view = game.view(game.table().to_move());
      const std::vector<RatedMove> rated = partner_.rate(view);
      if (auto puzzle = assay(view, rated)) {
        puzzle->id = key_ + "-" + std::to_string(seed);
        puzzle->record = std::move(record);
        return puzzle;
      }
      Rng rng = set_rng(game.table(), seed);
      record.events.push_back(game.make(rated.front().move, rng).value());
    }
    return std::nullopt;
  }

 private:
  std::optional<Puzzle> assay(const SeatView& view, const std::vector<RatedMove>& rated) {
    const int level = puzzle_level(view.table.round());
    if (view.viewer != kPuzzleSeat || level > kPuzzleLevels || rated.size() < 2 ||
        rated[0].chance - rated[1].chance < kLeastPuzzleMargin) {
      return std::nullopt;
    }
    const Move answer = rated.front().move;
    const std::optional<Move> obvious = newcomers_move(view, answer);
    if (!obvious) return std::nullopt;

    const std::vector<Upshot> options = oracle_.rate(view);
    const Upshot& best = options.front();
    const double margin = best.chance - options[1].chance;
    if (best.move != answer || margin < kMinedMargin || best.chance < kLeastAnswerChance) {
      return std::nullopt;
    }
    const auto tempting = std::find_if(options.begin(), options.end(),
                                       [&](const Upshot& each) { return each.move == obvious; });
    const auto idea = idea_between(view, best, *tempting);
    constexpr double kAgreement = 1e-6;
    if (!idea || std::abs(proof_.chance_after(view, answer) - best.chance) > kAgreement) {
      return std::nullopt;
    }
    return Puzzle{
        .idea = *idea, .level = level, .answer = answer, .obvious = *obvious, .margin = margin};
  }

  /// None if it may hit on the answer.
  [[nodiscard]] std::optional<Move> newcomers_move(const SeatView& view, const Move& answer) const {
    constexpr int kTries = 32;
    Rng rng(1);
    Move move;
    for (int tried = 0; tried < kTries; ++tried) {
      move = beginner_.choose(view, rng);
      if (move == answer) return std::nullopt;
    }
    return move;
  }

  std::string key_;
  const Scenario& scenario_;
  Partner partner_;
  Beginner beginner_;
  Oracle oracle_;
  Proof proof_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(int games) {
  // For each idea and level, the finds with their places among those of the same scenario.
  std::map<std::pair<Idea, int>, std::multimap<std::size_t, Puzzle>> shelves;
  for (const auto& listed : puzzle_scenarios()) {
    Prospector prospector(listed.first);
    std::map<std::pair<Idea, int>, std::size_t> found;
    for (int seed = 1; seed <= games; ++seed) {
      if (auto puzzle = prospector.dig(seed)) {
        const std::pair shelf(puzzle->idea, puzzle->level);
        shelves[shelf].emplace(found[shelf]++, std::move(*puzzle));
      }
    }
  }
  std::vector<Puzzle> kept;
  for (const auto& shelf : shelves) {
    const std::size_t full = kept.size() + kPuzzlesPerShelf;
    for (const auto& find : shelf.second) {
      if (kept.size() < full) kept.push_back(find.second);
    }
  }
  return kept;
}

}  // namespace sambiki
