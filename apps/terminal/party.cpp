#include "terminal/party.hpp"

#include <filesystem>

#include "campaign/journey.hpp"
#include "terminal/drawing.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

const Chapter* chapter_opening_at(const Campaign& campaign, int number) {
  for (const Chapter& chapter : campaign.chapters) {
    if (chapter.starts_at == number) return &chapter;
  }
  return nullptr;
}

Text points_text(int points) { return phrase("names:points", {{"count", points}}); }

}  // namespace

Campaign lone_scenario(const std::string& file, const Scenario& scenario) {
  const std::string name = std::filesystem::path(file).filename().string();
  const std::string key = file_key(name);
  Campaign campaign{.id = std::string(Party::kLoneFile) + key};
  campaign.scenarios.push_back({1, key, name, scenario, rules_digest(scenario)});
  return campaign;
}

Result<Campaign> own_campaign_of(GroupStore& store, const std::string& id) {
  return store.files(id).and_then([](const std::vector<CampaignFile>& files) {
    return read_campaign(std::string(kOwnCampaign), files);
  });
}

Mode latest_run(const Group& group) { return continues(group.mode) ? group.mode : Mode::sequence; }

Text mode_name(Mode mode) { return phrase(subkey("terminal:mode", mode_word(mode))); }

Text scenario_title(int number, const Text& name) {
  return phrase("terminal:scenario", {{"number", number}, {"name", users_text(name)}});
}

Text draw_tally(WinsAndLosses tally) {
  return phrase("terminal:wins", {{"count", tally.wins}}) + verbatim(", ") +
         phrase("terminal:losses", {{"count", tally.losses}});
}

Text draw_run(const Group& group, const Campaign& campaign, Mode mode) {
  const CampaignRun run = group.standing(campaign.id).run(mode);
  const int reached = Journey(group, campaign).reached(mode);
  std::vector<Text> facts = {
      reached > campaign.size()
          ? phrase("terminal:all_won")
          : phrase("terminal:scenario_of", {{"number", reached}, {"total", campaign.size()}}),
      bananas_text(run.bananas)};
  if (way_of(mode).scores) {
    facts.push_back(points_text(run.points) + verbatim(" ") +
                    phrase("terminal:best_points", {{"best", run.best_points}}));
  } else if (run.best_streak > 0) {
    facts.push_back(phrase("terminal:best_run", {{"best", run.best_streak}}));
  }
  return joined(facts, " · ");
}

Lines draw_opening(const Party& party, const NextGame& plan, bool with_pieces) {
  Lines lines(1);
  const Chapter* chapter = chapter_opening_at(party.campaign, plan.slot.number);
  if (chapter != nullptr && continues(plan.slot.mode)) {
    lines.push_back(paint(Style::accent, users_text(chapter->title)));
    if (!chapter->story.empty()) lines.push_back(users_text(chapter->story));
    lines.emplace_back();
  }
  lines.push_back(heading(party.numbered() ? scenario_title(plan.slot.number, plan.slot.name)
                                           : users_text(plan.slot.name)));
  append(lines, draw_briefing(plan.scenario, with_pieces || !refereeable(plan.scenario)));
  if (!plan.scenario.bananas.uses.empty() || spendable_bananas(plan) > 0) {
    lines.push_back(phrase("terminal:team_has", {{"bananas", bananas_text(plan.slot.bananas)}}));
  }
  return lines;
}

Lines draw_aftermath(const Party& party, const Group& group, const FinishedGame& game) {
  const Mode mode = game.slot.mode;
  const Journey journey(group, party.campaign);
  const auto counted = party.store->game(party.id, game.key).value_or(std::nullopt);
  const bool as_planned = counted && counted->run_before &&
                          (game.slot.new_run || counted->run_before->bananas == game.slot.bananas);
  Lines lines;
  if (!party.guests) {
    lines.push_back(
        phrase("terminal:this_scenario", {{"tally", draw_tally(journey.tally(game.slot.number))}}));
  }
  if (!continues(mode)) return lines;
  const Text standing = mode_name(mode) + verbatim(": ") + draw_run(group, party.campaign, mode);
  // Another table may have played for the group meanwhile, and then the usual sums would be untrue.
  if (!as_planned) {
    lines.push_back(standing);
    return lines;
  }
  if (way_of(mode).scores) {
    lines.push_back(game.won ? phrase("terminal:gain",
                                      {{"points", points_text(points_for(true, game.bananas_left))},
                                       {"unused", game.bananas_left}})
                             : phrase("terminal:lose_point"));
  }
  if (way_of(mode).loss_restarts && !game.won) {
    lines.push_back(phrase("terminal:marathon_over"));
  } else if (game.bananas_left < kMaxBananas) {
    lines.push_back(phrase("terminal:banana_back"));
  }
  if (journey.finished(mode)) {
    lines.push_back(paint(Style::good, phrase("terminal:won_all")));
  } else if (const auto end = end_reached(journey, party.campaign, mode);
             game.won && end && end->scenario == game.slot.number) {
    lines.push_back(paint(Style::good, phrase("terminal:won_journey")));
  }
  lines.push_back(standing);
  return lines;
}

Lines draw_map(const Group& group, const Campaign& campaign) {
  constexpr int kTallyColumn = 44;
  const Journey journey(group, campaign);
  const int reached = journey.reached(latest_run(group));
  Lines lines;
  for (const CampaignScenario& entry : campaign.scenarios) {
    if (const Chapter* chapter = chapter_opening_at(campaign, entry.number)) {
      lines.push_back(paint(Style::bold, users_text(chapter->title)));
    }
    const WinsAndLosses tally = journey.tally(entry.number);
    Text mark = tally.wins > 0 ? paint(Style::good, verbatim("✓")) : verbatim("·");
    if (entry.number == reached) mark = paint(Style::accent, verbatim("▶"));
    const Text line =
        verbatim("  ") +
        joined({mark, padded(numeral(entry.number), 2), users_text(entry.scenario.name)}, " ") +
        verbatim(" ") +
        (refereeable(entry.scenario) ? Text{} : phrase("terminal:pad.on_map") + verbatim(" "));
    lines.push_back(tally == WinsAndLosses{} ? line
                                             : padded(line, kTallyColumn) + draw_tally(tally));
  }
  lines.emplace_back();
  for (const Mode mode : kModes) {
    if (continues(mode))
      lines.push_back(mode_name(mode) + verbatim(": ") + draw_run(group, campaign, mode));
  }
  return lines;
}

}  // namespace sambiki
