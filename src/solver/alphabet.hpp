#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "rules/scenario.hpp"

namespace sambiki {

/// The colours of a trick in the order played, and the bananas that made trumps: all of it but the
/// poses. A trump by its colour alone is not marked.
struct Outline {
  std::array<Colour, kSeatCount> colours{};
  bool second_trumps = false;
  bool third_trumps = false;

  static constexpr int kColourings = kColourCount * kColourCount * kColourCount;
  static constexpr int kCount = kColourings * 4;

  constexpr int colouring() const {
    return (index(colours[0]) * kColourCount + index(colours[1])) * kColourCount +
           index(colours[2]);
  }
  constexpr int id() const {
    return colouring() * 4 + (second_trumps ? 2 : 0) + (third_trumps ? 1 : 0);
  }
  static constexpr Outline of_id(int id) {
    return {{kColours[id / 36], kColours[id / 12 % 3], kColours[id / 4 % 3]},
            (id & 2) != 0,
            (id & 1) != 0};
  }

  /// This outline with the monkey of one turn filled in.
  constexpr Outline with(int turn, Colour colour, bool trump) const {
    Outline filled = *this;
    filled.colours[turn] = colour;
    if (turn > 0) (turn == 1 ? filled.second_trumps : filled.third_trumps) = trump;
    return filled;
  }
};

/// The 64 ways to give an outline its poses, one bit each.
using PoseCube = std::uint64_t;

constexpr int cube_bit(Pose first, Pose second, Pose third) {
  return (index(second) * kPoseCount + index(first)) * kPoseCount + index(third);
}

/// Tricks that some goals cannot tell apart are one letter. Most scenarios have three, one for each
/// winner, and that is why the searches are small.
class Alphabet {
 public:
  struct Letter {
    int winner = 0;  ///< In turns after the leader.
    Trick sample;    ///< One trick that spells it, led by seat 0.
    std::uint32_t meaning = 0;
    double chance = 0;  ///< Roughly how often it comes up when nobody tries.
    /// The colours that it can be made of: bit 4b + w for b brown monkeys and w white ones.
    unsigned mixes = 0;
  };

  /// The poses that make an outline spell one letter.
  struct Spelling {
    int letter = 0;
    PoseCube poses = 0;

    friend bool operator==(const Spelling&, const Spelling&) = default;
  };

  /// All that the goals see of a trick besides who took it, as a number.
  using Meaning = std::function<std::uint32_t(const Trick&)>;

  Alphabet(const Scenario& scenario, bool inverted, const Meaning& meaning);

  int size() const { return static_cast<int>(letters_.size()); }
  const Letter& operator[](int letter) const { return letters_[letter]; }
  std::span<const Spelling> spellings(const Outline& outline) const {
    return spellings_[outline.id()];
  }
  /// For a trick as it counts on the table.
  int letter_of(const Trick& trick) const;

  /// For each letter, the one that it is in an alphabet that tells fewer tricks apart.
  std::vector<int> letters_in(const Alphabet& coarser) const;

  friend bool operator==(const Alphabet& a, const Alphabet& b) { return a.spelt_ == b.spelt_; }
  friend bool operator<(const Alphabet& a, const Alphabet& b) { return a.spelt_ < b.spelt_; }

 private:
  PlayRules plays_;
  std::vector<Letter> letters_;
  std::array<std::vector<Spelling>, Outline::kCount> spellings_;
  /// The letter of each outline and `cube_bit`.
  std::vector<std::uint16_t> spelt_;
};

}  // namespace sambiki
