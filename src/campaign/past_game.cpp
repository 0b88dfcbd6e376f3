#include "campaign/past_game.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace sambiki {
namespace {

void add_to_tally(CampaignStanding& standing, const FinishedGame& game, int change) {
  WinsAndLosses& tally = standing.tallies[game.slot.scenario];
  int& count = game.won ? tally.wins : tally.losses;
  count = std::max(0, count + change);
  if (tally == WinsAndLosses{}) standing.tallies.erase(game.slot.scenario);
}

void set_run(CampaignStanding& standing, Mode mode, const CampaignRun& run) {
  if (run == CampaignRun{}) {
    standing.runs.erase(mode);
  } else {
    standing.runs[mode] = run;
  }
}

CampaignRun run_after(const CampaignRun& before, const FinishedGame& game) {
  const GameSlot& slot = game.slot;
  const CampaignRun run = slot.new_run ? started_over(before) : before;
  return game.won ? after_win(run, slot.mode, slot.scenario, slot.number, game.bananas_left)
                  : after_loss(run, slot.mode, game.bananas_left);
}

}  // namespace

Result<void> check_game(const FinishedGame& game) {
  constexpr std::string_view kKeyLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  if (game.key.empty() || game.key.size() > kMaxGameKeyLength ||
      game.key.find_first_not_of(kKeyLetters) != std::string::npos) {
    return fail("bad_key",
                fmt::format("a game's key is 1 to {} letters, digits, - and _", kMaxGameKeyLength));
  }
  if (game.bananas_left < 0 || game.bananas_left > game.slot.bananas) {
    return fail("bad_bananas", fmt::format("a game that began with {} bananas cannot end with {}",
                                           game.slot.bananas, game.bananas_left));
  }
  return {};
}

Result<PastGame> count_game(Group& group, FinishedGame game) {
  if (auto checked = check_game(game); !checked) return fail(checked.error());

  PastGame past;
  past.serial = ++group.games;
  past.on_scorepad = game.record.empty();
  past.first_before = group.first;
  if (game.last_winner) group.first = game.last_winner;

  CampaignStanding& standing = group.standings[game.slot.campaign];
  add_to_tally(standing, game, 1);
  const Mode mode = game.slot.mode;
  if (const CampaignRun run = standing.run(mode);
      continues(mode) && run.cleared == game.slot.follows) {
    past.run_before = run;
    set_run(standing, mode, run_after(run, game));
    if (mode == Mode::points) past.points = standing.run(mode).points;
  }
  past.game = std::move(game);
  return past;
}

Result<void> undo_game(Group& group, const PastGame& past) {
  if (!past.on_scorepad || past.serial != group.games) {
    return fail("cannot_undo", "only the latest game can be undone, and only from the scorepad");
  }
  const GameSlot& slot = past.game.slot;
  CampaignStanding& standing = group.standings[slot.campaign];
  add_to_tally(standing, past.game, -1);
  if (past.run_before) set_run(standing, slot.mode, *past.run_before);
  if (standing == CampaignStanding{}) group.standings.erase(slot.campaign);
  group.first = past.first_before;
  --group.games;
  return {};
}

Result<FinishedGame> scorepad_game(const NextGame& plan, std::string key, bool won,
                                   int bananas_spent) {
  const int most = spendable_bananas(plan);
  if (bananas_spent < 0 || bananas_spent > most) {
    return fail("bad_bananas",
                fmt::format("the team could spend at most {} in this game, not {} bananas", most,
                            bananas_spent));
  }
  return FinishedGame{.key = std::move(key),
                      .slot = plan.slot,
                      .won = won,
                      .bananas_left = plan.slot.bananas - bananas_spent};
}

}  // namespace sambiki
