#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "rules/progress.hpp"
#include "rules/seen.hpp"

// How the formats spell things. Each list is in the order of its enumeration.

namespace sambiki {

template <std::size_t N>
using Keywords = std::array<std::string_view, N>;

constexpr Keywords<3> keywords(Colour) { return {"brown", "white", "grey"}; }
constexpr Keywords<4> keywords(Pose) { return {"back", "standing", "side", "upside-down"}; }
constexpr Keywords<3> keywords(Place) { return {"first", "second", "third"}; }
constexpr Keywords<7> keywords(Who) {
  return {"first", "second", "third", "each", "any", "team", "taker"};
}
constexpr Keywords<6> keywords(Count) {
  return {"tricks", "monkeys", "streak", "colours", "poses", "leads"};
}
constexpr Keywords<4> keywords(BananaUse) { return {"trump", "reroll", "show", "turn"}; }
constexpr Keywords<3> keywords(Turn) { return {"none", "up", "down"}; }
constexpr Keywords<2> keywords(Direction) { return {"left", "right"}; }
constexpr Keywords<3> keywords(Signal) { return {"want", "avoid", "nothing"}; }
constexpr Keywords<3> keywords(Status) { return {"open", "met", "failed"}; }
constexpr Keywords<3> keywords(Outcome) { return {"unfinished", "won", "lost"}; }
constexpr Keywords<4> keywords(WinReason) { return {"trump", "colour", "pose", "tie"}; }
constexpr Keywords<8> keywords(Phase) {
  return {"deal", "pass", "draft", "bid", "roll", "talk", "play", "over"};
}

/// The canonical word for a value: `keyword(Pose::side)` is "side".
template <class E>
constexpr std::string_view keyword(E value) {
  return keywords(value)[index(value)];
}

/// The members of a set, lowest first.
template <class E, int N>
std::vector<E> members(EnumSet<E, N> set) {
  std::vector<E> list;
  for (; !set.empty(); set.erase(set.front())) list.push_back(set.front());
  return list;
}

/// The keys of `[table]` that name places.
struct Trait {
  std::string_view key;
  PlaceSet TableRules::*places;
};

inline constexpr std::array<Trait, 6> kTraits = {{{"open", &TableRules::open},
                                                  {"open_colours", &TableRules::open_colours},
                                                  {"blind", &TableRules::blind},
                                                  {"deaf", &TableRules::deaf},
                                                  {"mute", &TableRules::mute},
                                                  {"box", &TableRules::box}}};

/// The keys of a goal that compare its count.
struct ComparisonKey {
  std::string_view key;
  Comparison Goal::*member;
};

inline constexpr std::array<ComparisonKey, 3> kComparisonKeys = {{{"more_than", &Goal::more_than},
                                                                  {"fewer_than", &Goal::fewer_than},
                                                                  {"same_as", &Goal::same_as}}};

inline constexpr std::string_view kColourLetters = "bwg";

/// "b", "w" or "g".
constexpr std::string_view colour_code(Colour colour) {
  return kColourLetters.substr(index(colour), 1);
}

/// "b3", or "b?" with no pose.
std::string monkey_code(Colour colour, std::optional<Pose> pose);
inline std::string monkey_code(Monkey monkey) { return monkey_code(monkey.colour, monkey.pose); }

/// One code for each monkey, sorted: "b3", "b?" or "??".
std::vector<std::string> monkey_codes(const SeenHand& hand);

}  // namespace sambiki
