// A review in a few sentences.

#include <algorithm>
#include <array>
#include <cmath>

#include "coach/reason_words.hpp"
#include "coach/review.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

Text opening_text(const Review& review) {
  const char* key = !review.decided        ? "coach:began_and_stands"
                    : *review.decided == 0 ? "coach:began_and_lost"
                                           : "coach:began_and_won";
  const double now = review.steps.empty() ? review.start : review.steps.back().chance;
  return phrase(key, {{"start", percentage(review.start)}, {"now", percentage(now)}});
}

Text moves_text(const Review& review) {
  const auto slips =
      std::count_if(review.steps.begin(), review.steps.end(),
                    [](const ReviewStep& step) { return step.cost() >= kLeastMistake; });
  return slips == 0 ? phrase("coach:moves_sound") : phrase("coach:moves_cost", {{"count", slips}});
}

/// A rough search takes its own errors for luck.
Text bad_luck_text(const Review& review) {
  const bool unlucky = review.luck <= -kLeastGap && review.luck <= 2 * review.moves;
  if (review.decided != 0.0 || !unlucky || review.rough) return {};
  std::array<double, kRounds> luck{};
  for (const ReviewStep& step : review.steps) {
    if (step.cause == Cause::luck) luck.at(step.round) += step.change;
  }
  const auto worst = std::min_element(luck.begin(), luck.end()) - luck.begin();
  return phrase("coach:bad_luck", {{"round", worst + 1}});
}

}  // namespace

Text Review::summary() const {
  const bool whole = withheld.empty();
  const Text skill =
      added >= kLeastMistake ? phrase("coach:added", {{"points", gap_text(added)}}) : Text{};
  return in_sequence({opening_text(*this), skill, whole ? moves_text(*this) : Text{},
                      whole ? bad_luck_text(*this) : Text{},
                      rough ? phrase("coach:rough_review") : Text{}});
}

}  // namespace sambiki
