#include <ctime>

#include "core/try.hpp"
#include "terminal/series.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

Result<int> ask_bananas_spent(const Console& console, const NextGame& plan) {
  const int most = spendable_bananas(plan);
  if (most == 0) return 0;
  std::vector<Choice> choices;
  for (int spent = 1; spent <= most; ++spent) choices.push_back({bananas_text(spent)});
  choices.push_back({phrase("terminal:pad.none"), verbatim("0")});
  return console.choose(phrase("terminal:pad.ask_bananas"), choices, choices.size() - 1)
      .map([&](std::size_t picked) { return static_cast<int>((picked + 1) % choices.size()); });
}

/// The key of the group's latest game, if that is the scorepad's to take back.
Result<std::optional<std::string>> undoable_game(const Party& party) {
  const Result<Group> group = party.group();
  SAMBIKI_TRY(group);
  return party.store->games(party.id, group->games + 1, 1).map([&](const auto& latest) {
    const bool undoable = !latest.empty() && can_undo(*group, latest[0]);
    return undoable ? std::optional(latest[0].game.key) : std::nullopt;
  });
}

Result<void> enter_result(const Console& console, const Party& party, const NextGame& plan,
                          bool won) {
  const Result<int> spent = ask_bananas_spent(console, plan);
  SAMBIKI_TRY(spent);
  Result<FinishedGame> game = scorepad_game(plan, fresh_id(), won, *spent);
  SAMBIKI_TRY(game);
  game->time = std::time(nullptr);
  const Result<Group> group = count_finished(console, party, *game);
  SAMBIKI_TRY(group);
  console.say(Lines{{}, heading(verdict(won))});
  console.say(draw_aftermath(party, *group, *game));
  return {};
}

}  // namespace

Result<PadEntry> ask_for_entry(const Console& console, const Party& party, const NextGame& plan) {
  const Result<std::optional<std::string>> latest = undoable_game(party);
  SAMBIKI_TRY(latest);
  std::vector<Choice> choices = {
      {phrase("terminal:finish")}, {phrase("terminal:pad.won")}, {phrase("terminal:pad.lost")}};
  if (*latest) choices.push_back({phrase("terminal:pad.undo")});
  console.say();
  const auto entry =
      static_cast<PadEntry>(console.choose(phrase("terminal:pad.ask"), choices).value_or(0));
  if (entry == PadEntry::undo) {
    SAMBIKI_TRY(party.store->undo(party.id, latest->value_or("")));
  } else if (entry != PadEntry::finish) {
    SAMBIKI_TRY(enter_result(console, party, plan, entry == PadEntry::won));
  }
  return entry;
}

Result<void> keep_score(Sitting& sitting, Party& party, const SeriesChoice& choice) {
  while (true) {
    const Result<NextGame> plan = plan_next(party, choice);
    SAMBIKI_TRY(plan);
    sitting.console.say(draw_opening(party, *plan, true));
    const Result<PadEntry> entry = ask_for_entry(sitting.console, party, *plan);
    SAMBIKI_TRY(entry);
    if (*entry == PadEntry::finish) return {};
  }
}

}  // namespace sambiki
