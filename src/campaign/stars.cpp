#include "campaign/stars.hpp"

#include <algorithm>

#include "campaign/challenge_games.hpp"

namespace sambiki {
namespace {

void award_stars(Group& group, const FinishedGame& game, const LoggedGame& logged) {
  const int earned = stars_of(game, logged);
  if (earned < kUnaidedStars) return;
  const std::string key = tally_key(game.slot.scenario, game.slot.edition);
  int& stars = group.standings[game.slot.campaign].more_stars[key];
  stars = std::max(stars, earned);
}

}  // namespace

int stars_of(const FinishedGame& game, const LoggedGame& logged) {
  if (!game.won || challenge_of(game.slot)) return 0;
  if (!logged.unaided) return 1;
  // A deal that offers no choice must not withhold the star.
  const bool accurate = logged.reviewed && logged.accuracy.value_or(100) >= kStarAccuracy;
  return accurate ? kAccurateStars : kUnaidedStars;
}

void log_game(Group& group, const FinishedGame& game) {
  if (game.conduct.people.empty()) return;
  auto& games = group.logbook.games;
  if (games.size() >= kMostLoggedGames) games.erase(games.begin());
  games.push_back({game.key, game.time, game.conduct.people, game.conduct.unaided});
  award_stars(group, game, games.back());
}

void log_review(Group& group, const FinishedGame& game, std::optional<int> accuracy,
                const std::vector<LoggedFind>& finds) {
  for (LoggedGame& logged : group.logbook.games) {
    if (logged.key != game.key || logged.reviewed) continue;
    logged.reviewed = true;
    logged.accuracy = accuracy;
    award_stars(group, game, logged);

    auto& best = group.logbook.finds;
    best.insert(best.begin(), finds.begin(), finds.end());
    std::stable_sort(best.begin(), best.end(),
                     [](const LoggedFind& a, const LoggedFind& b) { return a.points > b.points; });
    if (best.size() > kMostFinds) best.resize(kMostFinds);
  }
}

}  // namespace sambiki
