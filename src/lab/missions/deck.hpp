#pragma once

#include <cstddef>
#include <vector>

#include "core/rng.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// What a card adds to the ease of a mix for three `partner`s, as `bench/deck` measured it.
struct CardWeight {
  double guess = 0;
  double forecast = 0;  ///< Beyond what the mix's `Bracket` accounts for.
};

/// Two win rates that are quick to find. `partner`'s lies between them, as a rule.
struct Bracket {
  double beginner = 0;
  double ceiling = 0;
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
  Bracket slopes;    ///< Of `partner`'s ease against each of those eases.
  /// A forecast is as good a guide to the win rate as this many games.
  double worth = 0;

  Mix draw(Rng& rng) const;
  Scenario scenario_of(const Mix& mix) const;

  /// How often three `partner`s would win, going by the weights alone.
  double guess(const Mix& mix) const;
  /// The same, and far surer, given the mix's bracket.
  double forecast(const Mix& mix, Bracket bracket) const;
};

/// The files of `missions/`, embedded at build time.
const Deck& deck();

}  // namespace sambiki
