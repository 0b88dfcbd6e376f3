#pragma once

#include <cstdint>
#include <string_view>

#include "core/parallel.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

enum class CeilingKind : std::uint8_t {
  /// The team's best chance if colours were public and each seat saw only its own poses.
  exact,
  /// Talk or open hands can lift play above that, so this is the best chance if every hand were
  /// open: a sampled figure.
  open_hand_bound,
  /// Some goals were left out, past the solver's budget, which gives an upper bound; or it does not
  /// model one of the rules.
  estimate,
};

std::string_view name_of(CeilingKind kind);

struct Ceiling {
  double chance = 0;
  CeilingKind kind = CeilingKind::exact;
};

/// How well the scenario could be played with a pool of `bananas`. The answer does not depend on
/// the number of threads.
Ceiling solve(const Scenario& scenario, int bananas, const Parallel& parallel = in_turn,
              const Progress& progress = {});

}  // namespace sambiki
