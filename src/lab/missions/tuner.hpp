#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lab/missions/changes.hpp"
#include "lab/simulation.hpp"

namespace sambiki {

enum class Aim : std::uint8_t { easier, harder, rate };

struct Wish {
  Aim aim = Aim::easier;
  double win_rate = 0.5;  ///< For `Aim::rate`.
  Lineup lineup = three(BotKind::partner);
  int bananas = kMaxBananas;
  std::uint64_t seed = 1;
  std::size_t games = 300;  ///< For each version, all on the same deals and rolls.
};

struct Tweak {
  Text words;
  Scenario scenario;
  Share wins;
};

/// Looks for small changes that make a scenario easier, harder or won as often as wished. Three
/// `beginner`s, who are quick, try every change; the wished table then measures the likeliest. If
/// no one change comes near a wished rate, the best is changed once more.
class Tuner {
 public:
  /// The scenario must be one that can be refereed.
  Tuner(Scenario scenario, Wish wish);

  bool complete() const { return complete_; }
  /// Measures one version, or tries a few. `parallel` may throw, to give up.
  void step(const Parallel& parallel = in_turn);
  double progress() const;

  /// No games before the first step.
  Share as_it_is() const { return original_.wins; }
  /// The few best so far, of those that go the wished way and can be won.
  std::vector<Tweak> tweaks() const;
  /// Once complete, why the tweaks fall short of the wish, if they do.
  Text caveat() const;

 private:
  struct Lead {
    Change change;
    double forecast = 0;
  };

  Share play(const Scenario& scenario, Lineup lineup, const Parallel& parallel) const;
  void branch_from(const Tweak& base, const Parallel& parallel);
  void try_a_few(const Parallel& parallel);
  void measure_likeliest(const Parallel& parallel);
  double miss(double rate) const;
  bool falls_short() const;

  Wish wish_;
  Tweak original_;
  Tweak base_;        ///< What is being changed.
  double lift_ = 0;   ///< The ease of the base for the wished table, less that for `beginner`s.
  int branches_ = 0;  ///< How many bases there have been.
  int to_measure_ = 0;
  std::vector<Change> untried_;
  std::vector<Lead> leads_;
  std::vector<Tweak> measured_;
  bool complete_ = false;
};

}  // namespace sambiki
