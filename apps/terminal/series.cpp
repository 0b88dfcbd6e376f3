#include "terminal/series.hpp"

#include <ctime>

#include "campaign/journey.hpp"
#include "core/try.hpp"
#include "system/terminal.hpp"
#include "terminal/coaching.hpp"
#include "terminal/one_game.hpp"
#include "terminal/prompts.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

Result<Seat> ask_who_tripped(Sitting& sitting) {
  const Result<std::size_t> picked =
      sitting.console.choose(phrase("terminal:first.ask"), {{phrase("terminal:first.me")},
                                                            {phrase("terminal:first.left")},
                                                            {phrase("terminal:first.right")},
                                                            {phrase("terminal:first.lots")}});
  SAMBIKI_TRY(picked);
  return after(kPlayer, *picked < kSeatCount ? static_cast<int>(*picked)
                                             : sitting.dice.next().below(kSeatCount));
}

Result<Seat> first_player(Sitting& sitting, const Party& party, const NextGame& plan) {
  const bool casual = party.guests && !continues(plan.slot.mode);
  if (!plan.first && !casual) return ask_who_tripped(sitting);
  if (!rule_texts(plan.scenario).empty()) SAMBIKI_TRY(sitting.console.wait_for_enter());
  return plan.first.value_or(kPlayer);
}

/// Whether to play another. "Finish" is choice 1, so that a stream of ones comes to an end.
Result<bool> ask_what_next(Sitting& sitting, const Party& party, const FinishedGame& game,
                           const Room& room, SeriesChoice& choice) {
  enum Next : std::uint8_t { finish, go_on, save, look_back, every_move };
  const Result<Group> group = party.group();
  SAMBIKI_TRY(group);
  const Mode mode = game.slot.mode;
  const bool more_to_play = continues(mode)
                                ? !Journey(*group, party.campaign).finished(mode)
                                : picks_scenario(mode) && game.slot.number < party.campaign.size();
  const bool moves_on = game.won && more_to_play;
  Console::forget_typing();
  const std::vector<Choice> choices = {
      {phrase("terminal:finish")},
      {moves_on ? phrase("terminal:next_scenario") : phrase("terminal:play_again")},
      {phrase("terminal:save_this_record")},
      {phrase("terminal:review.ask")},
      {phrase("coach:sheet.every_move")}};
  while (true) {
    sitting.console.say();
    const Result<std::size_t> picked =
        sitting.console.choose(phrase("terminal:what_next"), choices, go_on);
    if (!picked || *picked == finish) return false;
    if (*picked == go_on) break;
    if (*picked == save) SAMBIKI_TRY(offer_to_save(sitting.console, game.record + "\n"));
    if (*picked < look_back) continue;
    const auto tell = *picked == every_move ? tell_every_move : tell_review;
    SAMBIKI_TRY(
        tell(sitting, room.record(), cast_names(), room.seating.driven_by(BotKind::partner)));
  }
  choice.number = game.slot.number + (moves_on ? 1 : 0);
  return true;
}

/// A scenario that only people can referee goes on the scorepad. Whether to play another.
Result<bool> score_instead(const Console& console, const Party& party, const NextGame& plan,
                           const Error& why, SeriesChoice& choice) {
  // Guests keep no score of a lone file.
  if (party.guests && !party.numbered()) return fail(why);
  console.say(Lines{{}, phrase("terminal:pad.house_rules")});
  const Result<PadEntry> entry = ask_for_entry(console, party, plan);
  SAMBIKI_TRY(entry);
  if (*entry == PadEntry::finish) return false;
  const bool moves_on = *entry == PadEntry::won && plan.slot.number < party.campaign.size();
  choice.number = plan.slot.number + (moves_on ? 1 : 0);
  console.say();
  return console.choose(phrase("terminal:what_next"),
                        {{phrase("terminal:finish")}, {phrase("terminal:pad.go_on")}},
                        1) == std::size_t{1};
}

}  // namespace

Result<void> play_series(Sitting& sitting, Party& party, const SeriesChoice& first_choice) {
  const Console& console = sitting.console;
  for (SeriesChoice choice = first_choice;;) {
    const Result<NextGame> plan = plan_next(party, choice);
    SAMBIKI_TRY(plan);
    console.say(draw_opening(party, *plan));
    if (const Result<void> playable = refereeable(plan->scenario); !playable) {
      const Result<bool> goes_on = score_instead(console, party, *plan, playable.error(), choice);
      SAMBIKI_TRY(goes_on);
      if (*goes_on) continue;
      return {};
    }
    if (plan->slot.number == 1 && party.numbered()) console.say(draw_basic_rules());
    console.say();
    const Result<Seat> first = first_player(sitting, party, *plan);
    SAMBIKI_TRY(first);

    GamePlan planned = plan_for_group(*plan, *first);
    planned.terms.id = fresh_id();
    const Result<GameLeft> left = play_one_game(sitting, planned);
    SAMBIKI_TRY(left);
    const auto& [room, input] = *left;
    const auto finished = game_to_count(room, planned.terms, std::time(nullptr));
    if (!finished) {
      console.say(phrase("terminal:left_game"));
      return input;
    }

    const FinishedGame& game = *finished;
    const Result<Group> group = count_finished(console, party, game);
    console.say(Lines{{}, heading(verdict(game.won))});
    console.say(draw_goals(room.table(), cast_names()));
    if (group) console.say(draw_aftermath(party, *group, game));
    release_interrupts();
    SAMBIKI_TRY(group);
    SAMBIKI_TRY(input);
    const Result<bool> more = ask_what_next(sitting, party, game, room, choice);
    SAMBIKI_TRY(more);
    if (!*more) return {};
  }
}

Result<NextGame> plan_next(Party& party, const SeriesChoice& choice) {
  Result<Group> group = party.group();
  if (group && continues(choice.mode) && group->mode != choice.mode) {
    group = party.store->update(party.id, [&](Group& changed) -> Result<void> {
      changed.mode = choice.mode;
      return {};
    });
  }
  SAMBIKI_TRY(group);
  if (party.campaign.id == kOwnCampaign) {
    // A browser may have edited it since the last game.
    SAMBIKI_TRY(own_campaign_of(*party.store, party.id).map([&](Campaign own) {
      party.campaign = std::move(own);
    }));
  }
  Result<NextGame> plan = next_game(*group, party.campaign, choice.mode, choice.number);
  if (plan && choice.bananas && !continues(choice.mode)) plan->slot.bananas = *choice.bananas;
  return plan;
}

Result<Group> count_finished(const Console& console, const Party& party, const FinishedGame& game) {
  while (true) {
    Result<Group> group = party.store->count(party.id, game, &party.campaign);
    if (group) return group;
    tell_refusal(console, group.error());
    const Result<std::size_t> picked =
        console.choose(phrase("terminal:not_saved"),
                       {{phrase("terminal:give_up_saving")}, {phrase("terminal:try_again")}}, 1);
    if (picked != std::size_t{1}) return group;
  }
}

}  // namespace sambiki
