#include "solver/guesses.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {

Guesses guesses_of(const Automaton& automaton, int draws) {
  Guesses guesses;
  guesses.fill({0, 1});
  std::vector<std::pair<float, double>> tricks;
  for (int round = kRounds - 1; round >= 0; --round) {
    const Alphabet& alphabet = *automaton.alphabets[round];
    for (Node node = kFirstOpenNode; node < automaton.machine.nodes(round); ++node) {
      tricks.clear();
      for (int letter = 0; letter < alphabet.size(); ++letter) {
        tricks.emplace_back(guesses[round + 1][automaton.machine.next(round, node, letter)],
                            alphabet[letter].chance);
      }
      std::sort(tricks.begin(), tricks.end());
      double guess = 0;
      double no_better = 0;
      double all_worse = 0;
      for (const auto& [value, chance] : tricks) {
        no_better += chance;
        double none_better = 1;
        for (int draw = 0; draw < draws; ++draw) none_better *= no_better;
        guess += value * (none_better - all_worse);
        all_worse = none_better;
      }
      guesses[round].push_back(static_cast<float>(guess));
    }
  }
  return guesses;
}

}  // namespace sambiki
