#pragma once

#include <optional>
#include <vector>

#include "core/text.hpp"
#include "rules/goal.hpp"
#include "rules/move.hpp"
#include "rules/plays.hpp"

namespace sambiki {

using BananaUses = EnumSet<BananaUse, 3>;

struct BananaRules {
  BananaUses uses;
  int limit = kMaxBananas;  ///< The most that may be spent in the scenario.

  /// How many of a pool of `pool` a game could spend.
  constexpr int spendable(int pool) const {
    if (uses.empty()) return 0;
    return pool < limit ? pool : limit;
  }

  friend bool operator==(const BananaRules&, const BananaRules&) = default;
};

struct TableRules {
  PlaceSet open;
  PlaceSet open_colours;
  PlaceSet blind;
  PlaceSet deaf;
  PlaceSet mute;
  PlaceSet box;
  bool signals = false;
  bool inverted = false;
  PlayRules plays;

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

struct Scenario {
  Text name;
  Text story;  ///< Empty when there is none.
  BananaRules bananas;
  TableRules table;
  std::optional<Odds> odds;  ///< Only when the scenario states its own.
  std::vector<Goal> goals;

  ByPose<double> pose_chances() const { return odds.value_or(Odds{}).chances(); }

  /// The places that announce a bid.
  PlaceSet bidders() const;

  /// Whether any goal has an `order`.
  bool ordered() const;

  /// Whether only the name and story differ.
  bool plays_like(const Scenario& other) const;

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

}  // namespace sambiki
