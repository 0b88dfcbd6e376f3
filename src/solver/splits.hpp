#pragma once

#include <array>

#include "core/hand.hpp"
#include "solver/goal_graph.hpp"

namespace sambiki {

/// The colours in the three hands at the start of a round, in the order of play.
using Splits = std::array<Split, kSeatCount>;

/// How many splits a hand of `size` monkeys can have.
constexpr int split_count(int size) { return (size + 1) * (size + 2) / 2; }

/// A split's position among those of its size.
constexpr int split_id(Split split) {
  const int paler = split.count(Colour::white) + split.count(Colour::grey);
  return paler * (paler + 1) / 2 + split.count(Colour::grey);
}

/// The position of three splits among all those of their size.
constexpr int splits_id(const Splits& splits, int size) {
  const int count = split_count(size);
  return (split_id(splits[0]) * count + split_id(splits[1])) * count + split_id(splits[2]);
}

constexpr Splits recoloured(const Splits& splits, const Recolouring& names) {
  Splits renamed{};
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const auto count = [&](Colour colour) { return splits[turn].count(names[colour]); };
    renamed[turn] = Split(count(Colour::brown), count(Colour::white), count(Colour::grey));
  }
  return renamed;
}

/// The hands at the first roll, if each place passes this colour of those that it was dealt.
constexpr Splits after_pass(Splits splits, const std::array<Colour, kSeatCount>& colours,
                            Direction direction) {
  for (int from = 0; from < kSeatCount; ++from) {
    splits[from].remove(colours[from]);
    splits[(from + (direction == Direction::left ? 1 : 2)) % kSeatCount].add(colours[from]);
  }
  return splits;
}

/// What is left after a trick of these colours, from its winner on.
constexpr Splits after_trick(Splits splits, const std::array<Colour, kSeatCount>& colours,
                             int winner) {
  for (int turn = 0; turn < kSeatCount; ++turn) splits[turn].remove(colours[turn]);
  if (winner == 0) return splits;
  return winner == 1 ? Splits{splits[1], splits[2], splits[0]}
                     : Splits{splits[2], splits[0], splits[1]};
}

}  // namespace sambiki
