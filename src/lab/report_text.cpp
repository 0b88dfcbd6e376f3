#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lab/figures.hpp"
#include "lab/report.hpp"
#include "notation/spelling.hpp"
#include "notation/text.hpp"
#include "words/goals.hpp"

namespace sambiki {
namespace {

using TextRow = std::vector<std::string>;

/// Rows of plain ASCII, indented, with the first column to the left and the others to the right.
std::string aligned(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths;
  for (const TextRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const TextRow& row : rows) {
    text += fmt::format("  {:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column) {
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    }
    text += '\n';
  }
  return text;
}

std::string bananas_text(int bananas) {
  return fmt::format("{} banana{}", bananas, bananas == 1 ? "" : "s");
}

/// Pools past `spendable` all play alike, so they share the last column.
TextRow banana_headings(int spendable) {
  TextRow row{""};
  for (int bananas = 0; bananas < spendable; ++bananas) row.push_back(bananas_text(bananas));
  row.push_back(spendable == kMaxBananas ? bananas_text(kMaxBananas)
                                         : fmt::format("{} to {} bananas", spendable, kMaxBananas));
  return row;
}

/// A row for each bot and a column for each pool, from figures that have a `bot` and `bananas`.
template <class Figure, class Cell>
std::vector<TextRow> by_bot_and_bananas(const std::vector<Figure>& figures, int spendable,
                                        Cell cell) {
  std::map<BotKind, TextRow> by_bot;
  for (const Figure& figure : figures) {
    TextRow& row = by_bot[figure.bot];
    row.resize(spendable + 2, "-");
    row[0] = name_of(figure.bot);
    if (figure.bananas <= spendable) row[figure.bananas + 1] = cell(figure);
  }
  std::vector<TextRow> rows{banana_headings(spendable)};
  for (const auto& entry : by_bot) rows.push_back(entry.second);
  return rows;
}

std::string goal_numbers(std::vector<std::size_t> goals) {
  for (std::size_t& goal : goals) ++goal;
  return fmt::format("goal{} {}", goals.size() == 1 ? "" : "s", fmt::join(goals, ", "));
}

std::string subject_text(const Findings& found) {
  const Scenario& scenario = *found.scenario;
  std::string text = terminal_safe(scenario.name.in(Language::english)) + '\n';
  for (std::size_t goal = 0; goal < scenario.goals.size(); ++goal) {
    text += fmt::format("  Goal {}: {}\n", goal + 1,
                        goal_text(scenario.goals[goal]).in(Language::english));
  }
  std::vector<std::string> odds;
  for (const Pose pose : kPoses) {
    odds.push_back(fmt::format("{} {:.3g}%", keyword(pose), 100 * scenario.pose_chances()[pose]));
  }
  text += fmt::format("  Odds{}: {}\n", scenario.odds ? "" : " (assumed, not measured)",
                      fmt::join(odds, ", "));
  for (const Contradiction& goals : found.contradictions) {
    text += fmt::format("  Warning: no game can meet {}{}.\n", goal_numbers(goals),
                        goals.size() == 1 ? "" : " together");
  }
  return text;
}

std::string win_rates_text(const Findings& found) {
  const int spendable = found.scenario->bananas.spendable(kMaxBananas);
  auto rows = by_bot_and_bananas(found.win_rates, spendable,
                                 [](const WinRate& rate) { return rate_text(rate.wins); });
  TextRow& ceilings = rows.emplace_back(spendable + 2, "-");
  ceilings[0] = "ceiling";
  for (int bananas = 0; bananas <= spendable; ++bananas) {
    const auto& ceiling = found.ceilings[bananas];
    if (!ceiling) continue;
    const bool open = ceiling->kind == CeilingKind::open_hand_bound;
    ceilings[bananas + 1] = fmt::format("{:.1f}% ({})", 100 * ceiling->chance,
                                        open ? "hands open" : name_of(ceiling->kind));
  }
  return "\nGames won by three of each bot\n" + aligned(rows);
}

std::string losses_text(const Study& study, const Losses& losses) {
  if (losses.lost.hits == 0) return fmt::format("\n{} lost no game.\n", name_of(losses.bot));
  std::vector<TextRow> rows{{"round", "start", "1", "2", "3", "4", "5", "6", "any"}};
  for (const GoalFailures& goal : losses.goals) {
    TextRow& row = rows.emplace_back(1, fmt::format("goal {}", rows.size()));
    for (const std::uint64_t games : goal.first_in_round) row.push_back(std::to_string(games));
    row.push_back(std::to_string(goal.first()));
  }
  return fmt::format("\nWhich goal failed first, in the {} games that {} lost with {}\n{}",
                     losses.lost.hits, name_of(losses.bot), bananas_text(study.bananas),
                     aligned(rows));
}

std::string seats_text(const Study& study, const std::vector<SeatSkill>& seats) {
  if (seats.empty()) return "";
  std::vector<TextRow> rows{{"", "games won", "change in points"}};
  for (const SeatSkill& seat : seats) {
    rows.push_back({fmt::format("{} as {}", name_of(seat.stand_in), keyword(seat.place)),
                    rate_text(seat.wins), change_text(seat.pairs)});
  }
  return fmt::format("\nHow much each seat matters: a simpler bot beside two of {}\n{}",
                     name_of(study.reference()), aligned(rows));
}

std::string lost_games_text(const std::vector<LostGame>& games) {
  std::string text = games.empty() ? "" : "\nLost games\n";
  for (const LostGame& lost : games) {
    const int round = lost.failure.round;
    text +=
        fmt::format("  Game {}: {} failed {}.\n", lost.number + 1, goal_numbers(lost.failure.first),
                    round == 0 ? "before the first trick" : fmt::format("in round {}", round));
  }
  return text;
}

std::string differences_text(const Report& report) {
  int spendable = 0;
  for (const Findings& found : report.versions) {
    spendable = std::max(spendable, found.scenario->bananas.spendable(kMaxBananas));
  }
  const auto cell = [](const Difference& difference) { return change_text(difference.pairs); };
  return "Version 2 less version 1, in points, on the same deals and rolls\n" +
         aligned(by_bot_and_bananas(report.differences, spendable, cell)) + '\n';
}

}  // namespace

std::string report_to_text(const Report& report) {
  const Study& study = report.study;
  const bool compared = report.versions.size() > 1;
  std::string text;
  for (std::size_t version = 0; version < report.versions.size(); ++version) {
    const Findings& found = report.versions[version];
    if (compared) text += fmt::format("Version {}: ", version + 1);
    text += subject_text(found) + win_rates_text(found);
    for (const Losses& losses : found.losses) {
      if (losses.bot == study.reference()) text += losses_text(study, losses);
    }
    text += seats_text(study, found.seats) + lost_games_text(found.lost_games) + '\n';
  }
  if (compared) text += differences_text(report);
  text +=
      fmt::format("Measured with bots: {} games a figure, seed {}, 95% intervals in brackets.\n",
                  study.games, study.seed);
  if (study.bots.contains(BotKind::team) && study.effort < 100) {
    text += fmt::format(
        "team made {}% of its usual preparation, and may win more with all of it.\n", study.effort);
  }
  if (!report.complete) text += "Stopped early: some figures are missing or rest on fewer games.\n";
  return text;
}

}  // namespace sambiki
