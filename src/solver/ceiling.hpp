#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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
  /// The goals are past the solver's budget together, so they were solved in parts. Each deal
  /// counts
  /// for what its hardest part allows, which gives an upper bound.
  estimate,
};

std::string_view name_of(CeilingKind kind);

struct Ceiling {
  double chance = 0;
  CeilingKind kind = CeilingKind::exact;
};

/// In `Solver::work`: at most 100 MB, and about 30 s of one core.
inline constexpr std::size_t kFullSolving = 25'000'000;

/// Works out how well a scenario could be played with a pool of `bananas`, in short steps. The
/// answer depends neither on the number of threads nor on the order of the goals.
class CeilingSearch {
 public:
  /// Making it can take a second.
  CeilingSearch(const Scenario& scenario, int bananas, std::size_t solving = kFullSolving);
  CeilingSearch(const CeilingSearch&) = delete;
  CeilingSearch& operator=(const CeilingSearch&) = delete;
  ~CeilingSearch();

  /// About a tenth of a second's work. `parallel` may throw, which leaves the step to do again.
  void step(const Parallel& parallel);
  double progress() const;
  /// Nothing until the last step.
  std::optional<Ceiling> result() const;
  /// The same for a pool that is no larger, which comes for free. Also nothing if a search of its
  /// own could give a better kind of answer.
  std::optional<Ceiling> result_with(int bananas) const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

/// The same at one go.
Ceiling solve(const Scenario& scenario, int bananas, const Parallel& parallel = in_turn,
              const Progress& progress = {});

}  // namespace sambiki
