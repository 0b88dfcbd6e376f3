#include "terminal/coaching.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "coach/review.hpp"
#include "coach/team_plan.hpp"
#include "core/try.hpp"
#include "rules/forced.hpp"
#include "rules/progress.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

Text signed_points(double change) {
  const long points = std::lround(100 * change);
  return verbatim(points == 0 ? "0" : fmt::format("{:+}", points));
}

Text chance_row(const Text& label, double chance) {
  constexpr int kCells = 20;
  std::string bar;
  for (int cell = 0; cell < kCells; ++cell) bar += cell + 0.5 < chance * kCells ? "█" : "░";
  return verbatim("  ") + padded(label, 10) + verbatim(bar + " ") + padded(percentage(chance), 6);
}

/// The chance after each round, and what moved it in that round.
Lines draw_chances(const Review& review) {
  Lines lines = {chance_row(phrase("terminal:review.start"), review.start)};
  for (auto step = review.steps.begin(); step != review.steps.end();) {
    const int round = step->round;
    double luck = 0;
    double moves = 0;
    for (; step != review.steps.end() && step->round == round; ++step) {
      (step->move ? moves : luck) += step->change;
    }
    lines.push_back(
        chance_row(phrase("terminal:round", {{"number", round + 1}}), std::prev(step)->chance) +
        padded(phrase("terminal:review.luck", {{"points", signed_points(luck)}}) + verbatim(" "),
               11) +
        phrase("terminal:review.moves", {{"points", signed_points(moves)}}));
  }
  return lines;
}

Lines draw_credit(const Review& review, const Names& names) {
  Lines lines;
  for (const Seat seat : kSeats) {
    const Credit& credit = review.credit[seat];
    if (!credit.accuracy) continue;
    if (lines.empty()) lines.push_back(paint(Style::bold, phrase("coach:sheet.accuracy")));
    lines.push_back(
        verbatim("  ") + padded(names[seat], 10) + padded(percentage(*credit.accuracy), 6) +
        phrase("coach:sheet.sound", {{"sound", credit.sound}, {"choices", credit.choices}}));
  }
  if (const std::optional<Find>& find = review.best_find) {
    append(lines,
           {paint(Style::bold, phrase("coach:sheet.find", {{"round", find->round + 1},
                                                           {"name", names[find->move.seat]}})),
            verbatim("  ") + phrase("terminal:review.chosen", {{"move", move_text(find->move)}}),
            verbatim("  ") + find->why});
  }
  return lines;
}

Lines draw_costliest(const ReviewStep* step, const Names& names) {
  if (step == nullptr || !step->verdict) return {phrase("terminal:review.no_mistake")};
  const Move& made = step->verdict->made.move;
  const Move& better = step->verdict->best.move;
  return {paint(Style::bold, phrase("terminal:review.costliest",
                                    {{"round", step->round + 1}, {"name", names[made.seat]}})),
          verbatim("  ") + phrase("terminal:review.chosen", {{"move", move_text(made)}}),
          verbatim("  ") + phrase("terminal:review.better", {{"move", move_text(better)}}),
          verbatim("  ") + step->why};
}

Lines draw_note(const Verdict& verdict, const Text& why, const Names& names) {
  const Move& made = verdict.made.move;
  const Text better = phrase("coach:sheet.better", {{"move", move_text(verdict.best.move)}});
  return {names[made.seat] + verbatim(": ") + move_text(made),
          verbatim("  ") + (verdict.cost() > 0 ? paint(Style::bold, better) + verbatim(" ") + why
                                               : paint(Style::faint, why))};
}

}  // namespace

Move tell_hint(Sitting& sitting, const GameSetup& setup, const SeatView& view,
               double banana_price) {
  prepared_bot(sitting, BotKind::partner, setup, banana_price);
  const Hint advice = hint(sitting.bots, setup, view, banana_price);
  sitting.console.say(Lines{
      paint(Style::bold, phrase("terminal:hint", {{"move", move_text(advice.move)}})),
      verbatim("  ") + advice.why,
      verbatim("  ") +
          paint(Style::faint, phrase("terminal:chance", {{"chance", percentage(advice.chance)}}))});
  return advice.move;
}

Lines draw_plan(const SeatView& common, const Names& names) {
  const Table& table = common.table;
  if (table.phase() < Phase::roll || doomed(table) || safe(table)) return {};
  const TeamPlan plan = team_plan(common);
  return {paint(plan.hopeless ? Style::bad : Style::faint, plan_text(plan, names))};
}

Result<void> tell_review(Sitting& sitting, const Record& record, const Names& names,
                         SeatSet partners) {
  prepared_bot(sitting, BotKind::partner, record.setup, 0);
  const Result<Review> found = review(sitting.bots, record, partners);
  SAMBIKI_TRY(found);
  const Console& console = sitting.console;
  console.say(Lines{{}, heading(phrase("terminal:review.title")), found->summary(), {}});
  console.say(draw_chances(*found));
  console.say();
  console.say(draw_credit(*found, names));
  console.say(draw_costliest(found->costliest(), names));
  console.say(paint(Style::faint, phrase("terminal:review.caveat")));
  return {};
}

Result<void> tell_every_move(Sitting& sitting, const Record& record, const Names& names,
                             SeatSet partners) {
  prepared_bot(sitting, BotKind::partner, record.setup, 0);
  const Result<Review> found = review(sitting.bots, record, partners);
  SAMBIKI_TRY(found);
  int round = -1;
  for (const ReviewStep& step : found->steps) {
    if (!step.verdict) continue;
    if (std::exchange(round, step.round) != step.round) {
      sitting.console.say(Lines{{}, heading(phrase("terminal:round", {{"number", round + 1}}))});
    }
    sitting.console.say(draw_note(*step.verdict, step.why, names));
  }
  return {};
}

}  // namespace sambiki
