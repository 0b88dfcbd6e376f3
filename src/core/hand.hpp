#pragma once

#include <cstdint>
#include <vector>

#include "core/monkey.hpp"

namespace sambiki {

/// How many monkeys of each colour: what lasts of a hand from one roll to the next.
class Split {
 public:
  constexpr Split() = default;
  constexpr Split(int brown, int white, int grey)
      : counts_(static_cast<std::uint32_t>(brown | white << 8 | grey << 16)) {}

  constexpr int count(Colour colour) const {
    return static_cast<int>(counts_ >> shift(colour) & 0xFF);
  }
  constexpr bool has(Colour colour) const { return count(colour) > 0; }
  constexpr int size() const { return static_cast<int>(counts_ * 0x010101U >> 16 & 0xFF); }
  constexpr ColourSet present() const {
    return ColourSet::from_bits((has(Colour::brown) ? 1U : 0U) | (has(Colour::white) ? 2U : 0U) |
                                (has(Colour::grey) ? 4U : 0U));
  }
  /// Whether `part` could be taken out of this.
  constexpr bool covers(Split part) const {
    return (((counts_ | 0x808080U) - part.counts_) & 0x808080U) == 0x808080U;
  }

  constexpr void add(Colour colour) { counts_ += 1U << shift(colour); }
  constexpr void remove(Colour colour) { counts_ -= 1U << shift(colour); }

  friend constexpr Split operator+(Split a, Split b) { return Split(a.counts_ + b.counts_); }
  friend constexpr Split operator-(Split a, Split b) { return Split(a.counts_ - b.counts_); }
  friend constexpr bool operator==(Split, Split) = default;

 private:
  constexpr explicit Split(std::uint32_t counts) : counts_(counts) {}
  static constexpr int shift(Colour colour) { return 8 * index(colour); }

  std::uint32_t counts_ = 0;
};

inline constexpr Split kAllMonkeys{kMonkeysPerColour, kMonkeysPerColour, kMonkeysPerColour};

/// Monkeys as they lie: twelve counts of four bits. It holds at most seven of a colour.
class Hand {
 public:
  /// These colours, all on their backs.
  static constexpr Hand lying(Split split) {
    Hand hand;
    for (const Colour colour : kColours) {
      hand.counts_ |= static_cast<std::uint64_t>(split.count(colour))
                      << shift({colour, Pose::back});
    }
    return hand;
  }

  constexpr int count(Monkey monkey) const {
    return static_cast<int>(counts_ >> shift(monkey) & 0xF);
  }
  constexpr bool has(Monkey monkey) const { return count(monkey) > 0; }
  constexpr int size() const { return split().size(); }

  constexpr Split split() const {
    std::uint64_t sums = counts_ + (counts_ >> 4);
    sums = (sums + (sums >> 8)) & 0x000F000F000FULL;
    return {static_cast<int>(sums & 0xF), static_cast<int>(sums >> 16 & 0xF),
            static_cast<int>(sums >> 32)};
  }

  /// One bit for each `Monkey::kind` in hand.
  constexpr unsigned kinds() const {
    std::uint64_t bits = (counts_ | counts_ >> 1 | counts_ >> 2) & 0x111111111111ULL;
    bits = (bits | bits >> 3) & 0x030303030303ULL;
    bits = (bits | bits >> 6) & 0x000F000F000FULL;
    return static_cast<unsigned>((bits | bits >> 12 | bits >> 24) & 0xFFF);
  }
  constexpr PoseSet poses(Colour colour) const {
    return PoseSet::from_bits(kinds() >> (kPoseCount * index(colour)));
  }

  /// Sorted by colour, then by pose.
  std::vector<Monkey> monkeys() const;

  constexpr void add(Monkey monkey) { counts_ += 1ULL << shift(monkey); }
  constexpr void remove(Monkey monkey) { counts_ -= 1ULL << shift(monkey); }

  friend constexpr bool operator==(Hand, Hand) = default;

 private:
  static constexpr int shift(Monkey monkey) { return 4 * monkey.kind(); }

  std::uint64_t counts_ = 0;
};

}  // namespace sambiki
