#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "rules/draft.hpp"
#include "rules/goal.hpp"
#include "rules/move.hpp"
#include "rules/plays.hpp"

namespace sambiki {

using BananaUses = EnumSet<BananaUse, 4>;

struct BananaRules {
  BananaUses uses;
  int limit = kMaxBananas;     ///< The most that may be spent in the scenario.
  bool by_house_rule = false;  ///< They may be spent with no `uses`, on what a house rule says.

  /// How many of a pool of `pool` a game could spend.
  constexpr int spendable(int pool) const {
    if (uses.empty() && !by_house_rule) return 0;
    return pool < limit ? pool : limit;
  }

  friend bool operator==(const BananaRules&, const BananaRules&) = default;
};

/// Left is the next seat clockwise.
enum class Direction : std::uint8_t { left, right };

inline constexpr int kMaxTells = 3;

struct TableRules {
  // The traits, as they are in the first round.
  PlaceSet open;
  PlaceSet open_colours;
  PlaceSet blind;
  PlaceSet deaf;
  PlaceSet mute;
  PlaceSet box;

  RoundSet signals;
  RoundSet inverted;
  PlayRules plays;
  bool rotate = false;  ///< The traits move one place clockwise after each round.
  std::optional<Direction> pass;
  int tells = 0;  ///< For each seat.

  /// Who has one of the traits in a round.
  constexpr PlaceSet in_round(PlaceSet trait, int round) const {
    const unsigned moved = trait.bits() << (rotate ? round % kSeatCount : 0);
    return PlaceSet::from_bits(moved | moved >> kSeatCount);
  }

  friend bool operator==(const TableRules&, const TableRules&) = default;
};

/// How often each pose lands. The defaults are an assumption: the rulebook gives no odds.
struct Odds {
  /// As written: finite, none negative and not all zero.
  ByPose<double> weights{{50, 20, 22, 8}};

  /// The weights scaled to sum to 1.
  ByPose<double> chances() const;

  friend bool operator==(const Odds&, const Odds&) = default;
};

/// Goals that become those of whoever takes them in the draft.
struct Task {
  Text name;  ///< Empty when there is none.
  std::vector<Goal> goals;

  friend bool operator==(const Task&, const Task&) = default;
};

struct Scenario {
  Text name;
  Text story;  ///< Empty when there is none.
  BananaRules bananas;
  TableRules table;
  std::optional<Odds> odds;  ///< Only when the scenario states its own.
  std::vector<Goal> goals;
  std::vector<Task> tasks;
  std::vector<Text> house_rules;  ///< In plain words, which only people can follow.

  ByPose<double> pose_chances() const { return odds.value_or(Odds{}).chances(); }

  /// The goals, and then those of the tasks that are taken, in order of task.
  std::vector<Goal> goals_with(const Takers& takers) const;
  /// The same scenario with those goals, and no tasks.
  Scenario drafted(const Takers& takers) const;

  /// The places that announce a bid.
  PlaceSet bidders(const Takers& takers = {}) const;

  /// Whether any goal, or any task's, has an `order`.
  bool ordered() const;

  /// Whether only names and the story differ.
  bool plays_like(const Scenario& other) const;

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// Refuses a scenario that can only be played at a real table.
Result<void> refereeable(const Scenario& scenario);

}  // namespace sambiki
