#include "campaign/past_game.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "campaign/challenge_games.hpp"
#include "campaign/stars.hpp"

namespace sambiki {
namespace {

void add_to_tally(CampaignStanding& standing, const FinishedGame& game, int change) {
  const std::string key = tally_key(game.slot.scenario, game.slot.edition);
  WinsAndLosses& tally = standing.tallies[key];
  int& count = game.won ? tally.wins : tally.losses;
  count = std::max(0, count + change);
  if (tally == WinsAndLosses{}) standing.tallies.erase(key);
}

void set_run(CampaignStanding& standing, Mode mode, const CampaignRun& run) {
  if (run == CampaignRun{}) {
    standing.runs.erase(mode);
  } else {
    standing.runs[mode] = run;
  }
}

/// The bananas come out of the pool as it is now, which another table may have changed.
int pool_left(const CampaignRun& run, const FinishedGame& game) {
  return (game.slot.new_run ? kMaxBananas : run.bananas) - (game.slot.bananas - game.bananas_left);
}

bool moves_run(const CampaignStanding& standing, const FinishedGame& game) {
  const GameSlot& slot = game.slot;
  const CampaignRun run = standing.run(slot.mode);
  return continues(slot.mode) && run.cleared == slot.follows && pool_left(run, game) >= 0 &&
         standing.still_has(slot.scenario, slot.edition);
}

bool resets_run(const FinishedGame& game) {
  return game.slot.new_run || (!game.won && way_of(game.slot.mode).loss_restarts);
}

CampaignRun run_after(const CampaignRun& before, const FinishedGame& game) {
  const GameSlot& slot = game.slot;
  const CampaignRun run = slot.new_run ? started_over(before) : before;
  const int left = pool_left(before, game);
  return game.won ? after_win(run, slot.mode, slot.scenario, slot.number, left)
                  : after_loss(run, slot.mode, left);
}

void count_in_campaign(CampaignStanding& standing, const FinishedGame& game, PastGame& past) {
  add_to_tally(standing, game, 1);
  if (!moves_run(standing, game)) return;
  const Mode mode = game.slot.mode;
  past.run_before = standing.run(mode);
  set_run(standing, mode, run_after(*past.run_before, game));
  if (way_of(mode).scores) past.points = standing.run(mode).points;
  if (!past.on_scorepad || !resets_run(game)) past.run_before->passed.clear();
}

}  // namespace

Result<void> check_game(const FinishedGame& game) {
  constexpr std::string_view kKeyLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  if (game.key.empty() || game.key.size() > kMaxGameKeyLength ||
      game.key.find_first_not_of(kKeyLetters) != std::string::npos) {
    return fail("bad_key", {{"limit", kMaxGameKeyLength}});
  }
  if (game.bananas_left < 0 || game.bananas_left > game.slot.bananas) {
    return fail("bad_bananas.left", {{"began", game.slot.bananas}, {"left", game.bananas_left}});
  }
  return {};
}

Result<PastGame> count_game(Group& group, FinishedGame game) {
  if (auto checked = check_game(game); !checked) return fail(checked.error());

  PastGame past;
  past.serial = ++group.games;
  past.on_scorepad = game.record.empty();
  past.first_before = group.first;
  const auto challenge = challenge_of(game.slot);
  if (game.last_winner && challenge != Challenge::daily) group.first = game.last_winner;
  if (challenge) {
    count_challenge(group, *challenge, game);
  } else {
    count_in_campaign(group.standings[game.slot.campaign], game, past);
  }
  log_game(group, game);
  past.game = std::move(game);
  return past;
}

bool can_undo(const Group& group, const PastGame& past) {
  if (!past.on_scorepad || past.serial != group.games) return false;
  if (!past.run_before) return true;
  const CampaignRun now = group.standing(past.game.slot.campaign).run(past.game.slot.mode);
  CampaignRun left = run_after(*past.run_before, past.game);
  left.passed = now.passed;
  return left == now;
}

Result<void> undo_game(Group& group, const PastGame& past) {
  if (!can_undo(group, past)) {
    return fail("cannot_undo");
  }
  const GameSlot& slot = past.game.slot;
  CampaignStanding& standing = group.standings[slot.campaign];
  add_to_tally(standing, past.game, -1);
  if (std::optional<CampaignRun> run = past.run_before) {
    if (!resets_run(past.game)) {
      run->passed = standing.run(slot.mode).passed;
      if (past.game.won) std::erase(run->passed, slot.scenario);
    }
    set_run(standing, slot.mode, *run);
  }
  if (standing == CampaignStanding{}) group.standings.erase(slot.campaign);
  if (past.game.last_winner) group.first = past.first_before;
  --group.games;
  return {};
}

Result<FinishedGame> scorepad_game(const NextGame& plan, std::string key, bool won,
                                   int bananas_spent) {
  const int most = spendable_bananas(plan);
  if (bananas_spent < 0 || bananas_spent > most) {
    return fail("bad_bananas.spent", {{"most", most}, {"spent", bananas_spent}});
  }
  return FinishedGame{.key = std::move(key),
                      .slot = plan.slot,
                      .won = won,
                      .bananas_left = plan.slot.bananas - bananas_spent};
}

}  // namespace sambiki
