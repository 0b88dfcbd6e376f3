// Solves and plays mixes of the deck's cards, and prints the weights that best account for them.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "lab/missions/deck.hpp"
#include "lab/missions/ease.hpp"
#include "lab/missions/inventor.hpp"
#include "lab/missions/playtest.hpp"

namespace sambiki {
namespace {

/// Solving is far cheaper than playing.
constexpr std::size_t kSolvedForEachPlayed = 4;
constexpr std::size_t kGamesForEachMix = 120;
constexpr std::size_t kFolds = 10;
/// A card's weight is drawn towards 0 as if by this many mixes in which it made no difference.
constexpr double kCeilingRidge = 1;
constexpr double kPartnerRidge = 6;

struct Sample {
  Mix mix;
  double given = 0;  ///< What the slope multiplies.
  double ease = 0;
};

/// Ridge regression, by coordinate descent.
struct Fit {
  double usual = 0;
  double slope = 0;
  std::vector<double> cards = std::vector<double>(deck().cards.size());

  Fit(std::span<const Sample> samples, double ridge) {
    constexpr int kSweeps = 200;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      improve(usual, samples, 0, [](const Sample&) { return 1.0; });
      improve(slope, samples, 1e-9, [](const Sample& sample) { return sample.given; });
      for (std::size_t card = 0; card < cards.size(); ++card) {
        improve(cards[card], samples, ridge, [&](const Sample& sample) {
          return static_cast<double>(std::count(sample.mix.begin(), sample.mix.end(), card));
        });
      }
    }
  }

  double miss(const Sample& sample) const {
    double ease = usual + slope * sample.given;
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
    const Fit fit(others, kPartnerRidge);
    for (std::size_t at = fold; at < played.size(); at += kFolds) {
      squares += std::pow(fit.miss(played[at]), 2);
      of_one_game += (2 - std::pow(played[at].ease, 2)) / 4;
    }
  }
  // Part of each miss is the luck of the games played. The cap keeps real games decisive.
  const double own = squares - of_one_game / kGamesForEachMix;
  return of_one_game / std::max(own, of_one_game / 150);
}

void weigh(std::size_t mixes) {
  std::vector<Sample> solved;
  std::vector<Sample> played;
  for (Rng rng(1); played.size() < mixes;) {
    const Mix mix = deck().draw(rng);
    const auto scenario = std::make_shared<const Scenario>(deck().scenario_of(mix));
    const auto ceiling = quick_ceiling(*scenario, kMaxBananas);
    if (!ceiling) continue;
    solved.push_back({mix, 0, ease_of(*ceiling)});
    if (solved.size() % kSolvedForEachPlayed != 0) continue;
    const Share wins = wins_in(*scenario, {three(BotKind::partner), kGamesForEachMix, rng.next()});
    played.push_back({mix, ease_of(*ceiling), ease_of(wilson(wins).value)});
  }
  const Fit ceiling(solved, kCeilingRidge);
  const Fit partner(played, kPartnerRidge);
  fmt::print("# Written by bench/deck, from {} mixes solved and {} played. See docs/missions.md.\n",
             solved.size(), played.size());
  fmt::print("slope = {:.3f}\nworth = {:.0f}\nusual = [{:.3f}, {:.3f}]\n\n[cards]\n", partner.slope,
             worth_in_games(played), ceiling.usual, partner.usual);
  for (std::size_t card = 0; card < deck().cards.size(); ++card) {
    fmt::print("\"{}\" = [{:.3f}, {:.3f}]\n", deck().cards[card].part.name.in(Language::english),
               ceiling.cards[card], partner.cards[card]);
  }
}

}  // namespace
}  // namespace sambiki

int main(int argc, char** argv) {
  sambiki::weigh(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 400);
}
