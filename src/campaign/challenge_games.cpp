#include "campaign/challenge_games.hpp"

#include <algorithm>
#include <string_view>

#include "notation/spelling.hpp"

namespace sambiki {
namespace {

void count_mission(MissionRun& run, Challenge kind, const FinishedGame& game) {
  const GameSlot& slot = game.slot;
  const int left = run.bananas - (slot.bananas - game.bananas_left);
  if (!run.next || rules_digest(run.next->scenario) != slot.scenario ||
      run.won + 1 != slot.number || left < 0) {
    return;
  }
  if (kind == Challenge::tower) run.bananas = bananas_after(left);
  if (!game.won) return;
  run.best = std::max(run.best, ++run.won);
  run.next.reset();
}

}  // namespace

std::optional<Challenge> challenge_of(const GameSlot& slot) {
  constexpr auto kWords = keywords(Challenge{});
  const auto found = std::find(kWords.begin(), kWords.end(), slot.campaign);
  if (found == kWords.end()) return std::nullopt;
  return static_cast<Challenge>(found - kWords.begin());
}

DayResult day_result(const FinishedGame& game) {
  if (game.conduct.abandoned) return {.ending = DayEnding::left};
  if (game.won) return {.ending = DayEnding::won, .spent = game.slot.bananas - game.bananas_left};
  return {.ending = DayEnding::lost, .rounds = game.conduct.rounds_alive};
}

void note_daily_begun(Group& group, Date date, const std::string& room) {
  auto& begun = group.challenges.begun;
  if (group.challenges.calendar.on(date)) return;
  if (begun.size() >= kMostDaysBegun && !begun.contains(date)) begun.erase(begun.begin());
  begun[date] = room;
}

double rate_due(const Challenges& challenges, Challenge kind) {
  if (kind != Challenge::tower) return challenges.missions.asked / 100.0;
  // 95% at the foot, half on floor 11 and a quarter on floor 25. It never stops falling.
  const double floors = challenges.tower.won;
  return 0.08 + 0.87 / (1 + floors / 16 + floors * floors / 220);
}

Result<NextGame> mission_game(const Group& group, Challenge kind) {
  const MissionRun& run = group.challenges.run(kind);
  if (!run.next) return fail("mission_due");
  const bool climbs = kind == Challenge::tower;
  const Mode mode = climbs ? Mode::sequence : Mode::single;
  NextGame plan{.slot = {.campaign = std::string(keyword(kind)),
                         .mode = mode,
                         .scenario = rules_digest(run.next->scenario),
                         .number = run.won + 1,
                         .bananas = run.bananas},
                .scenario = run.next->scenario,
                .first = group.first,
                .banana_price = way_of(mode).banana_price};
  Text& name = plan.scenario.name;
  if (climbs) name = phrase("challenges:floor", {{"number", plan.slot.number}, {"name", name}});
  plan.slot.name = name;
  return plan;
}

bool second_try(const Group& group, const FinishedGame& game) {
  if (challenge_of(game.slot) != Challenge::daily) return false;
  const auto date = read_date(game.slot.scenario);
  return date && group.challenges.calendar.on(*date);
}

void count_challenge(Group& group, Challenge kind, const FinishedGame& game) {
  if (kind != Challenge::daily) {
    count_mission(group.challenges.run(kind), kind, game);
  } else if (const auto date = read_date(game.slot.scenario)) {
    group.challenges.calendar.note(*date, day_result(game));
    group.challenges.begun.erase(*date);
  }
}

}  // namespace sambiki
