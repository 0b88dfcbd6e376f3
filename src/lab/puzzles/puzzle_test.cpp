#include "lab/puzzles/puzzle.hpp"

#include <cmath>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "bots/beginner.hpp"
#include "lab/puzzles/explanation.hpp"
#include "lab/puzzles/proof.hpp"
#include "words/names.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

SeatView view_of_puzzle(const Puzzle& puzzle) { return replay(puzzle.record)->view(kPuzzleSeat); }

TEST(Puzzles, ThereAreEnoughOfEachIdeaAndLevel) {
  std::set<std::string> ids;
  std::map<std::pair<Idea, int>, int> shelves;
  for (const Puzzle& puzzle : puzzles()) {
    ids.insert(puzzle.id);
    ++shelves[{puzzle.idea, puzzle.level}];
  }
  EXPECT_GE(ids.size(), 200U);
  EXPECT_EQ(ids.size(), puzzles().size());
  EXPECT_EQ(shelves.size(), keywords(Idea{}).size() * kPuzzleLevels);
}

TEST(Puzzles, ASeparateSearchToTheEndConfirmsEveryAnswerAndMargin) {
  std::map<const Scenario*, Proof> proofs;
  for (const Puzzle& puzzle : puzzles()) {
    const SeatView view = view_of_puzzle(puzzle);
    ASSERT_TRUE(view.legal().contains(puzzle.answer)) << puzzle.id;
    Proof& proof = proofs[puzzle.record.setup.scenario.get()];
    double next_best = 0;
    for (const Move move : view.legal()) {
      if (move != puzzle.answer) next_best = std::fmax(next_best, proof.chance_after(view, move));
    }
    EXPECT_NEAR(proof.chance_after(view, puzzle.answer) - next_best, puzzle.margin, 1e-4)
        << puzzle.id;
    EXPECT_GE(puzzle.margin, kLeastPuzzleMargin) << puzzle.id;
  }
}

TEST(Puzzles, NoAnswerIsObviousAndEachShowsItsIdea) {
  for (const auto& listed : puzzle_scenarios()) {
    const Oracle oracle(*listed.second);
    const Beginner beginner(*listed.second);
    for (const Puzzle& puzzle : puzzles()) {
      if (puzzle.record.setup.scenario != listed.second) continue;
      const SeatView view = view_of_puzzle(puzzle);
      Rng rng(2);
      EXPECT_NE(beginner.choose(view, rng), puzzle.answer) << puzzle.id;
      const auto options = oracle.rate(view);
      EXPECT_EQ(options.front().move, puzzle.answer) << puzzle.id;
      for (const Upshot& option : options) {
        if (option.move != puzzle.obvious) continue;
        EXPECT_EQ(idea_between(view, options.front(), option), puzzle.idea) << puzzle.id;
      }
    }
  }
}

TEST(Puzzles, AnExplanationWeighsTheAnswerAgainstTheObviousMove) {
  const Puzzle& puzzle = puzzles().front();
  const std::string why = explain(puzzle).why.in(Language::english);
  for (const Move& move : {puzzle.answer, puzzle.obvious}) {
    const double chance = Proof().chance_after(view_of_puzzle(puzzle), move);
    EXPECT_THAT(why, testing::HasSubstr(move_text(move).in(Language::english)));
    EXPECT_THAT(why, testing::HasSubstr(percentage(chance).in(Language::english)));
  }
}

}  // namespace
}  // namespace sambiki
