#include "solver/alphabet.hpp"

#include <algorithm>
#include <cstddef>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/hand.hpp"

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

unsigned mix_of(const Outline& outline) {
  Split split;
  for (const Colour colour : outline.colours) split.add(colour);
  return 1U << (4 * split.count(Colour::brown) + split.count(Colour::white));
}

constexpr int kCubeBits = 64;

}  // namespace

Alphabet::Alphabet(const Scenario& scenario, bool inverted, const Meaning& meaning)
    : plays_(scenario.table.plays), spelt_(std::size_t{Outline::kCount} * kCubeBits) {
  const ByPose<double> chances = scenario.pose_chances();
  boost::unordered_flat_map<std::uint64_t, int> known;
  double total = 0;
  for (const Outline& outline : legal_outlines(scenario)) {
    auto& spellings = spellings_[outline.id()];
    const double usual = outline_weight(outline);
    const unsigned mix = mix_of(outline);
    const auto& [led, second, third] = outline.colours;
    const bool second_trumps = outline.second_trumps || plays_.trumps_freely(second, led);
    const bool third_trumps = outline.third_trumps || plays_.trumps_freely(third, led);
    for (int way = 0; way < kCubeBits; ++way) {
      const std::array poses{kPoses[way / 16], kPoses[way / 4 % 4], kPoses[way % 4]};
      const Trick trick =
          Trick::decide(Seat::zero,
                        {Play{{led, poses[0]}}, Play{{second, poses[1]}, second_trumps},
                         Play{{third, poses[2]}, third_trumps}},
                        inverted);
      const std::uint32_t meant = meaning(trick);
      const std::uint64_t seen = std::uint64_t{meant} * kSeatCount + index(trick.winner);
      const int letter = known.try_emplace(seen, size()).first->second;
      if (letter == size()) letters_.push_back({index(trick.winner), trick, meant});
      const double weight = usual * chances[poses[0]] * chances[poses[1]] * chances[poses[2]];
      letters_[letter].chance += weight;
      letters_[letter].mixes |= mix;
      total += weight;

      auto spelling = std::find_if(spellings.begin(), spellings.end(),
                                   [&](const Spelling& each) { return each.letter == letter; });
      if (spelling == spellings.end()) spelling = spellings.insert(spelling, {letter});
      const int bit = cube_bit(poses[0], poses[1], poses[2]);
      spelling->poses |= PoseCube{1} << bit;
      spelt_[outline.id() * kCubeBits + bit] = static_cast<std::uint16_t>(letter);
    }
  }
  for (Letter& letter : letters_) letter.chance /= total;
}

int Alphabet::letter_of(const Trick& trick) const {
  const auto& [first, second, third] = trick.plays;
  const Outline outline{{first.monkey.colour, second.monkey.colour, third.monkey.colour},
                        plays_.paid_trump(second.monkey.colour, second.trump),
                        plays_.paid_trump(third.monkey.colour, third.trump)};
  return spelt_[outline.id() * kCubeBits +
                cube_bit(first.monkey.pose, second.monkey.pose, third.monkey.pose)];
}

std::vector<int> Alphabet::letters_in(const Alphabet& coarser) const {
  std::vector<int> letters;
  letters.reserve(letters_.size());
  for (const Letter& letter : letters_) letters.push_back(coarser.letter_of(letter.sample));
  return letters;
}

}  // namespace sambiki
