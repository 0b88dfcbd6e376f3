#include "solver/alphabet.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "rules/progress.hpp"

namespace sambiki {
namespace {

std::vector<Outline> legal_outlines(const Scenario& scenario) {
  const bool trumps = scenario.bananas.uses.contains(BananaUse::trump);
  std::vector<Outline> outlines;
  for (int id = 0; id < Outline::kCount; ++id) {
    const Outline outline = Outline::of_id(id);
    const auto may_trump = [&](int turn) {
      return trumps && scenario.table.plays.may_trump(outline.colours[turn], outline.colours[0]);
    };
    if ((outline.second_trumps && !may_trump(1)) || (outline.third_trumps && !may_trump(2)))
      continue;
    outlines.push_back(outline);
  }
  return outlines;
}

/// Followers mostly hold the led colour, and seldom trump.
double outline_weight(const Outline& outline) {
  const auto weight = [&](int turn, bool trumps) {
    if (outline.colours[turn] == outline.colours[0]) return 1.0;
    return trumps ? 0.05 : 0.15;
  };
  return weight(1, outline.second_trumps) * weight(2, outline.third_trumps);
}

/// All that the goals see of a trick.
std::string meaning(const std::vector<Clause>& clauses, const Trick& trick) {
  std::string seen(1, static_cast<char>(index(trick.winner)));
  for (const Clause& clause : clauses) {
    for (const auto gain : clause.gains(trick)) seen += static_cast<char>(gain);
  }
  return seen;
}

}  // namespace

Alphabet::Alphabet(const Scenario& scenario) {
  const ByPose<double> chances = scenario.pose_chances();
  std::vector<Clause> clauses = clauses_of(scenario);
  // The parts of a goal for each see the same.
  const auto alike = [](const Clause& a, const Clause& b) { return a.measures == b.measures; };
  clauses.erase(std::unique(clauses.begin(), clauses.end(), alike), clauses.end());
  std::map<std::string, int> known;
  double total = 0;
  for (const Outline& outline : legal_outlines(scenario)) {
    auto& spellings = spellings_[outline.id()];
    for (int way = 0; way < 64; ++way) {
      const std::array poses{kPoses[way / 16], kPoses[way / 4 % 4], kPoses[way % 4]};
      const Trick trick =
          Trick::decide(Seat::zero,
                        {Play{{outline.colours[0], poses[0]}},
                         Play{{outline.colours[1], poses[1]}, outline.second_trumps},
                         Play{{outline.colours[2], poses[2]}, outline.third_trumps}},
                        scenario.table.inverted.full());
      const int letter = known.try_emplace(meaning(clauses, trick), size()).first->second;
      if (letter == size()) letters_.push_back({index(trick.winner), trick});
      const double weight =
          outline_weight(outline) * chances[poses[0]] * chances[poses[1]] * chances[poses[2]];
      letters_[letter].chance += weight;
      total += weight;

      auto spelling = std::find_if(spellings.begin(), spellings.end(),
                                   [&](const Spelling& each) { return each.letter == letter; });
      if (spelling == spellings.end()) spelling = spellings.insert(spelling, {letter});
      spelling->poses |= PoseCube{1} << cube_bit(poses[0], poses[1], poses[2]);
    }
  }
  for (Letter& letter : letters_) letter.chance /= total;
}

int Alphabet::letter_of(const Trick& trick) const {
  const auto& [first, second, third] = trick.plays;
  const Outline outline{
      {first.monkey.colour, second.monkey.colour, third.monkey.colour}, second.trump, third.trump};
  const int bit = cube_bit(first.monkey.pose, second.monkey.pose, third.monkey.pose);
  for (const Spelling& spelling : spellings(outline)) {
    if ((spelling.poses >> bit & 1) != 0) return spelling.letter;
  }
  return 0;
}

}  // namespace sambiki
