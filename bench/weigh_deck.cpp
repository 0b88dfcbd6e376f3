// Solves and plays mixes of the deck's cards, and prints the weights that best account for them.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "cli/threads.hpp"
#include "lab/missions/deck.hpp"
#include "lab/missions/ease.hpp"
#include "lab/missions/inventor.hpp"
#include "lab/missions/playtest.hpp"

namespace sambiki {
namespace {

/// A bracket is far cheaper than games.
constexpr std::size_t kBracketedForEachPlayed = 4;
constexpr std::size_t kGamesForEachMix = 120;
constexpr std::size_t kFolds = 10;
/// A card's weight is drawn towards 0 as if by this many mixes in which it made no difference.
constexpr double kGuessRidge = 1;
constexpr double kForecastRidge = 6;

struct Sample {
  Mix mix;
  Bracket eases;  ///< What the slopes multiply.
  double ease = 0;
};

/// Ridge regression, by coordinate descent.
struct Fit {
  double usual = 0;
  Bracket slopes;
  std::vector<double> cards = std::vector<double>(deck().cards.size());

  Fit(std::span<const Sample> samples, double ridge) {
    constexpr int kSweeps = 200;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      improve(usual, samples, 0, [](const Sample&) { return 1.0; });
      for (const auto end : {&Bracket::beginner, &Bracket::ceiling}) {
        improve(slopes.*end, samples, 1e-9,
                [&](const Sample& sample) { return sample.eases.*end; });
      }
      for (std::size_t card = 0; card < cards.size(); ++card) {
        improve(cards[card], samples, ridge, [&](const Sample& sample) {
          return static_cast<double>(std::count(sample.mix.begin(), sample.mix.end(), card));
        });
      }
    }
  }

  double miss(const Sample& sample) const {
    double ease =
        usual + slopes.beginner * sample.eases.beginner + slopes.ceiling * sample.eases.ceiling;
    for (const std::size_t card : sample.mix) ease += cards[card];
    return sample.ease - ease;
  }

  void improve(double& weight, std::span<const Sample> samples, double ridge, auto factor) const {
    double pull = -ridge * weight;
    double mass = ridge;
    for (const Sample& sample : samples) {
      const double x = factor(sample);
      if (x == 0) continue;
      pull += x * miss(sample);
      mass += x * x;
    }
    weight += pull / mass;
  }
};

/// The games that would tell as much as a forecast, judged on mixes that its fit has not seen.
double worth_in_games(const std::vector<Sample>& played) {
  double squares = 0;
  double of_one_game = 0;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    std::vector<Sample> others;
    for (std::size_t at = 0; at < played.size(); ++at) {
      if (at % kFolds != fold) others.push_back(played[at]);
    }
    const Fit fit(others, kForecastRidge);
    for (std::size_t at = fold; at < played.size(); at += kFolds) {
      squares += std::pow(fit.miss(played[at]), 2);
      of_one_game += (2 - std::pow(played[at].ease, 2)) / 4;
    }
  }
  // Part of each miss is the luck of the games played. The cap keeps real games decisive.
  const double own = squares - of_one_game / kGamesForEachMix;
  return of_one_game / std::max(own, of_one_game / 200);
}

struct Samples {
  std::vector<Sample> played;
  std::vector<Sample> bracketed;
};

/// Draws mixes until one is due to be played, and plays it.
Samples sample_mixes(std::uint64_t seed) {
  Samples found;
  for (Rng rng(seed); found.played.empty();) {
    const Mix mix = deck().draw(rng);
    const auto scenario = std::make_shared<const Scenario>(deck().scenario_of(mix));
    const auto bracket = bracket_of(scenario, kMaxBananas, kHardestMission);
    if (!bracket) continue;
    Sample sample{mix, {ease_of(bracket->beginner), ease_of(bracket->ceiling)}};
    found.bracketed.push_back(sample);
    if (found.bracketed.size() < kBracketedForEachPlayed) continue;
    const Share wins = wins_in(*scenario, {three(BotKind::partner), kGamesForEachMix, rng.next()});
    sample.ease = ease_of(wilson(wins).value);
    found.played.push_back(sample);
  }
  return found;
}

void weigh(std::size_t mixes) {
  std::vector<Samples> found(mixes);
  on_threads(static_cast<int>(std::thread::hardware_concurrency()))(
      mixes, [&](std::size_t at) { found[at] = sample_mixes(at); });
  Samples all;
  for (const Samples& some : found) {
    all.played.push_back(some.played.front());
    all.bracketed.insert(all.bracketed.end(), some.bracketed.begin(), some.bracketed.end());
  }
  const Fit forecast(all.played, kForecastRidge);
  // A guess is to foretell the forecast, without a bracket.
  for (Sample& sample : all.bracketed) sample = {sample.mix, {}, -forecast.miss(sample)};
  const Fit guess(all.bracketed, kGuessRidge);
  fmt::print("# Written by bench/deck, from {} mixes solved and {} played. See docs/missions.md.\n",
             all.bracketed.size(), mixes);
  fmt::print("slopes = [{:.3f}, {:.3f}]\nworth = {:.0f}\nusual = [{:.3f}, {:.3f}]\n\n[cards]\n",
             forecast.slopes.beginner, forecast.slopes.ceiling, worth_in_games(all.played),
             guess.usual, forecast.usual);
  for (std::size_t card = 0; card < deck().cards.size(); ++card) {
    fmt::print("\"{}\" = [{:.4f}, {:.4f}]\n", deck().cards[card].part.name.in(Language::english),
               guess.cards[card], forecast.cards[card]);
  }
}

}  // namespace
}  // namespace sambiki

int main(int argc, char** argv) {
  sambiki::weigh(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 400);
}
