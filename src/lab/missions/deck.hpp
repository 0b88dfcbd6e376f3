#pragma once

#include <cstddef>
#include <vector>

#include "core/rng.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// What a card adds to the ease of a mix, as `bench/deck` measured it.
struct CardWeight {
  double ceiling = 0;
  double partner = 0;  ///< Beyond what the ceiling's ease accounts for.
};

struct Card {
  /// Its name, and the rules that it brings. A task's card has that one task.
  Scenario part;
  CardWeight weight;
};

/// Positions in `Deck::cards`: one to three tasks, a twist, and a rule for bananas.
using Mix = std::vector<std::size_t>;

/// The cards that missions are mixed from.
struct Deck {
  std::vector<Card> cards;  ///< The tasks, then the twists, then the rules for bananas.
  std::size_t tasks = 0;
  std::size_t twists = 0;

  CardWeight usual;  ///< Before any card.
  double slope = 1;  ///< Of `partner`'s ease against the ceiling's.
  /// A forecast is as good a guide to the win rate as this many games.
  double worth = 0;

  Mix draw(Rng& rng) const;
  Scenario scenario_of(const Mix& mix) const;

  /// How often three `partner`s would win, going by the weights alone.
  double guess(const Mix& mix) const;
  /// The same, and far surer, given the mix's ceiling.
  double forecast(const Mix& mix, double ceiling) const;
};

/// The files of `missions/`, embedded at build time.
const Deck& deck();

}  // namespace sambiki
