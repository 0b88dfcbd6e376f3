#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lab/figures.hpp"
#include "lab/report.hpp"
#include "lab/text_table.hpp"
#include "notation/spelling.hpp"
#include "notation/text.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// Pools past `spendable` all play alike, so they share the last column.
TextRow banana_headings(int spendable) {
  TextRow row(1);
  for (int bananas = 0; bananas < spendable; ++bananas) row.push_back(bananas_text(bananas));
  row.push_back(spendable == kMaxBananas
                    ? bananas_text(kMaxBananas)
                    : phrase("analysis:pools", {{"least", spendable}, {"most", kMaxBananas}}));
  return row;
}

/// A row for each bot and a column for each pool, from figures that have a `bot` and `bananas`.
template <class Figure, class Cell>
std::vector<TextRow> by_bot_and_bananas(const std::vector<Figure>& figures, int spendable,
                                        Cell cell) {
  std::map<BotKind, TextRow> by_bot;
  for (const Figure& figure : figures) {
    TextRow& row = by_bot[figure.bot];
    row.resize(spendable + 2, verbatim("-"));
    row[0] = verbatim(name_of(figure.bot));
    if (figure.bananas <= spendable) row[figure.bananas + 1] = cell(figure);
  }
  std::vector<TextRow> rows{banana_headings(spendable)};
  for (const auto& entry : by_bot) rows.push_back(entry.second);
  return rows;
}

std::string goal_numbers(std::vector<std::size_t> goals) {
  for (std::size_t& goal : goals) ++goal;
  return fmt::format("{}", fmt::join(goals, ", "));
}

Text subject_text(const Findings& found) {
  const Scenario& scenario = *found.scenario;
  const auto safe = [](const Text& words) {
    return Text::each([&](Language language) { return terminal_safe(words.in(language)); });
  };
  Text text = line_of(safe(scenario.name));
  int number = 0;
  for (const Text& goal : numbered_goals(scenario)) {
    text =
        text + line_of(phrase("analysis:goal", {{"number", ++number}, {"goal", safe(goal)}}), "  ");
  }
  const auto chance = [&](Pose pose) {
    return fmt::format("{:.3g}", 100 * scenario.pose_chances()[pose]);
  };
  const Text odds = phrase("analysis:chances", {{"back", chance(Pose::back)},
                                                {"standing", chance(Pose::standing)},
                                                {"side", chance(Pose::side)},
                                                {"upside_down", chance(Pose::upside_down)}});
  text = text + line_of(phrase(scenario.odds ? "analysis:odds" : "analysis:assumed_odds",
                               {{"odds", odds}}),
                        "  ");
  for (const Contradiction& goals : found.contradictions) {
    text = text + line_of(phrase("analysis:impossible",
                                 {{"goals", goal_numbers(goals)}, {"count", goals.size()}}),
                          "  ");
  }
  return text;
}

Text win_rates_text(const Findings& found) {
  const int spendable = found.scenario->bananas.spendable(kMaxBananas);
  auto rows = by_bot_and_bananas(found.win_rates, spendable,
                                 [](const WinRate& rate) { return rate_text(rate.wins); });
  TextRow& ceilings = rows.emplace_back(spendable + 2, verbatim("-"));
  ceilings[0] = phrase("analysis:ceiling");
  for (int bananas = 0; bananas <= spendable; ++bananas) {
    const auto& ceiling = found.ceilings[bananas];
    if (!ceiling) continue;
    ceilings[bananas + 1] = phrase(subkey("analysis:ceiling", name_of(ceiling->kind)),
                                   {{"value", fmt::format("{:.1f}", 100 * ceiling->chance)}});
  }
  return line_of(phrase("analysis:win_rates"), "\n") + aligned(rows);
}

Text losses_text(const Study& study, const Losses& losses) {
  const std::string_view bot = name_of(losses.bot);
  if (losses.lost.hits == 0) return line_of(phrase("analysis:no_losses", {{"bot", bot}}), "\n");
  TextRow headings = {phrase("analysis:round"), phrase("analysis:start")};
  for (int round = 1; round <= kRounds; ++round) headings.push_back(numeral(round));
  headings.push_back(phrase("analysis:any_round"));
  std::vector<TextRow> rows{headings};
  for (const GoalFailures& goal : losses.goals) {
    TextRow& row = rows.emplace_back(1, phrase("analysis:goal_row", {{"number", rows.size()}}));
    for (const std::uint64_t games : goal.first_in_round)
      row.push_back(verbatim(std::to_string(games)));
    row.push_back(verbatim(std::to_string(goal.first())));
  }
  const Text title =
      phrase("analysis:losses",
             {{"games", losses.lost.hits}, {"bot", bot}, {"bananas", bananas_text(study.bananas)}});
  return line_of(title, "\n") + aligned(rows);
}

Text seats_text(const Study& study, const std::vector<SeatSkill>& seats) {
  if (seats.empty()) return {};
  std::vector<TextRow> rows{
      {Text{}, phrase("analysis:games_won"), phrase("analysis:points_change")}};
  for (const SeatSkill& seat : seats) {
    rows.push_back(
        {phrase(subkey("analysis:seated", keyword(seat.place)), {{"bot", name_of(seat.stand_in)}}),
         rate_text(seat.wins), change_text(seat.pairs)});
  }
  return line_of(phrase("analysis:seats", {{"bot", name_of(study.reference())}}), "\n") +
         aligned(rows);
}

Text lost_games_text(const std::vector<LostGame>& games) {
  Text text = games.empty() ? Text{} : line_of(phrase("analysis:lost_games"), "\n");
  for (const LostGame& lost : games) {
    const Failure& failure = lost.failure;
    const Text game =
        phrase(failure.round == 0 ? "analysis:lost_at_start" : "analysis:lost_in_round",
               {{"game", lost.number + 1},
                {"goals", goal_numbers(failure.first)},
                {"count", failure.first.size()},
                {"round", failure.round}});
    text = text + line_of(game, "  ");
  }
  return text;
}

Text differences_text(const Report& report) {
  int spendable = 0;
  for (const Findings& found : report.versions) {
    spendable = std::max(spendable, found.scenario->bananas.spendable(kMaxBananas));
  }
  const auto cell = [](const Difference& difference) { return change_text(difference.pairs); };
  return line_of(phrase("analysis:differences")) +
         line_of(aligned(by_bot_and_bananas(report.differences, spendable, cell)));
}

}  // namespace

Text report_to_text(const Report& report) {
  const Study& study = report.study;
  const bool compared = report.versions.size() > 1;
  Text text;
  for (std::size_t version = 0; version < report.versions.size(); ++version) {
    const Findings& found = report.versions[version];
    if (compared)
      text = text + phrase("analysis:version", {{"number", version + 1}}) + verbatim(" ");
    text = text + subject_text(found) + win_rates_text(found);
    for (const Losses& losses : found.losses) {
      if (losses.bot == study.reference()) text = text + losses_text(study, losses);
    }
    text = text + seats_text(study, found.seats) + line_of(lost_games_text(found.lost_games));
  }
  if (compared) text = text + differences_text(report);
  return text + method_text(study, report.complete);
}

Text method_text(const Study& study, bool complete) {
  Text text = line_of(phrase("analysis:method", {{"games", study.games}, {"seed", study.seed}}));
  if (study.sampled_less()) {
    text = text + line_of(phrase("analysis:sampled_less", {{"usual", kUsualReportGames}}));
  }
  if (study.bots.contains(BotKind::team) && study.effort < 100) {
    text = text + line_of(phrase("analysis:effort", {{"effort", study.effort}}));
  }
  return complete ? text : text + line_of(phrase("analysis:stopped"));
}

}  // namespace sambiki
